#include "shared/reach/invite.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "shared/reach/diagnosis.hpp"
#include "shared/reach/survey.hpp"
#include "shared/reach/word.hpp"
#include "tests/unit/reach/examples.hpp"

namespace wingmate::reach {
namespace {

using testing::HasSubstr;

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error();
}

std::string wrapped(std::string word, std::size_t width, std::string_view between) {
  for (std::size_t end = width; end < word.size(); end += width + between.size()) word.insert(end, between);
  return word;
}

RC_GTEST_PROP(Invite, EveryMixOfAddressesComesBackWhole, (bool changes_ports, KeyPrint key)) {
  const auto any_of = [](const char* one, const char* other) -> std::optional<SocketAddress> {
    if (*rc::gen::arbitrary<bool>()) return std::nullopt;
    return at(*rc::gen::element(one, other), *rc::gen::element<std::uint16_t>(1, 24680, 65535));
  };
  const Contact contact{any_of("10.0.0.2", "203.0.113.7"), any_of("198.51.100.1", "203.0.113.7"),
                        any_of("198.51.100.1", "203.0.113.7"), any_of("2001:db8::2", "2001:db8:1::ffff"),
                        changes_ports};
  const Reply reply{contact, game_of(key)};
  RC_ASSERT(read_reply(to_word(reply)).value() == reply);
  RC_PRE(!contact.addresses().empty());
  const Invite invite{contact, key, *rc::gen::element<std::string>("", "K7F3XQ", std::string(32, 'Z'))};
  RC_ASSERT(read_invite(to_word(invite)).value() == invite);
}

TEST(Invite, IsOneShortWord) {
  Invite invite = usual_invite();
  invite.host.mapped = invite.host.seen;
  EXPECT_THAT(to_word(invite), testing::StartsWith("wminvite"));
  EXPECT_THAT(to_word(invite), testing::SizeIs(testing::AllOf(testing::Ge(58U), testing::Le(68U))));
  EXPECT_EQ(to_word(invite).find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz"), std::string::npos);
  invite.host.ipv6 = at("2001:db8:1234:5678:9abc:def0:1234:5678");
  EXPECT_LE(to_word(invite).size(), 92U);
  EXPECT_LE(to_word(Reply{{.seen = at("203.0.113.9")}, kGame}).size(), 33U);
}

TEST(Invite, SurvivesAChatProgram) {
  const std::string word = to_word(usual_invite());
  std::string shouted = word;
  std::ranges::transform(word, shouted.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
  for (const std::string& pasted :
       {shouted, '"' + word + "\".", "“" + word + "”", "```\n" + word + "\n```", "\ufeff" + word + "\r\n",
        "[20:15] Ann: my wminvite is " + word + " see you at 9", "> " + wrapped(word, 5, "\r\n> > "),
        wrapped(word, 20, "\u200b"), wrapped(word, 30, "-\n"), word + word}) {
    EXPECT_TRUE(looks_like_word(pasted)) << pasted;
    EXPECT_EQ(read_invite(pasted), usual_invite()) << pasted;
  }
}

TEST(Invite, LettersMisreadForDigitsAreMended) {
  std::string word = to_word(usual_invite());
  ASSERT_THAT(word, testing::AllOf(HasSubstr("0"), HasSubstr("1")));
  std::ranges::replace(word, '0', 'O');
  std::ranges::replace(word, '1', 'l');
  EXPECT_EQ(read_invite(word), usual_invite());
}

TEST(Invite, TheNewestInAConversationCounts) {
  Invite newer = usual_invite();
  newer.code = "NEWER";
  EXPECT_EQ(read_invite(to_word(usual_invite()) + "\nsorry, take this: " + to_word(newer)), newer);
}

TEST(Invite, AnyChangedOrMissingLetterIsCalledDamage) {
  const std::string word = to_word(usual_invite());
  for (std::size_t place = 0; place < word.size(); ++place) {
    std::vector<std::string> damaged{std::string(word).erase(place, 1),
                                     std::string(word).replace(place, 1, word[place] == 'x' ? "y" : "x")};
    if (place >= std::string_view("wminvite").size()) damaged.push_back(word.substr(0, place));
    for (const std::string& text : damaged) {
      EXPECT_TRUE(looks_like_word(text)) << text;
      EXPECT_THAT(error_of(read_invite(text)), HasSubstr("damaged")) << text;
    }
  }
}

TEST(Invite, AServersAddressIsNotTakenForOne) {
  for (const char* address : {"localhost", "192.168.1.20:24680/K7F3XQ", "[2001:db8::1]:5/CODE",
                              "invite.example.org", "wm.invite.example.org", "example.org/WMREPLY",
                              "averyveryveryveryveryveryveryverylongname.example.org"})
    EXPECT_FALSE(looks_like_word(address)) << address;
}

TEST(Invite, AWordInTheWrongPlaceSaysWhereItBelongs) {
  EXPECT_THAT(error_of(read_reply(to_word(usual_invite()))), HasSubstr("under Join"));
  EXPECT_THAT(error_of(read_invite(to_word(Reply{}))), HasSubstr("The host pastes it"));
  EXPECT_THAT(error_of(read_reply("hello")), HasSubstr("no reply here"));
}

TEST(Invite, AWholeWordWithUnfitContentsIsRefused) {
  EXPECT_THAT(error_of(read_invite(spell_word("wminvite", Bytes{0xFF, 0xFF, 0x7F}))), HasSubstr("version"));
  EXPECT_FALSE(read_invite(to_word(Invite{{}, kKey, "K7F3XQ"})));
  EXPECT_FALSE(read_invite(to_word(Invite{usual_invite().host, kKey, "\x1b[2J"})));
  for (const char* ip : {"255.255.255.255", "224.0.0.1", "0.0.0.0", "127.0.0.1", "169.254.1.1"})
    EXPECT_FALSE(read_reply(to_word(Reply{{.seen = at(ip)}}))) << ip;
  for (const char* ip : {"ff02::1", "::1", "fe80::1"})
    EXPECT_FALSE(read_reply(to_word(Reply{{.ipv6 = at(ip)}}))) << ip;
}

TEST(Diagnosis, NamesWhoseRouterIsInTheWay) {
  const Contact plain{.seen = at("203.0.113.1")};
  const Contact strict{.seen = at("203.0.113.2"), .changes_ports = true};
  const Contact other_strict{.seen = at("203.0.113.3"), .changes_ports = true};
  EXPECT_EQ(obstacle_between(strict, other_strict), Obstacle::BothChangePorts);
  EXPECT_EQ(obstacle_between(strict, plain), Obstacle::HostChangesPorts);
  EXPECT_EQ(obstacle_between(plain, strict), Obstacle::GuestChangesPorts);
  EXPECT_EQ(obstacle_between({}, plain), Obstacle::HostUnseen);
  EXPECT_EQ(obstacle_between(plain, {}), Obstacle::GuestUnseen);
  EXPECT_EQ(obstacle_between(plain, plain), Obstacle::SameRouter);
  EXPECT_THAT(explain(Obstacle::BothChangePorts),
              testing::AllOf(HasSubstr("Both routers change their ports"), HasSubstr("wingmate-server")));
}

TEST(Diagnosis, BlamesNoRouterWhereAWayShouldExist) {
  const Contact strict{.seen = at("203.0.113.2"), .ipv6 = at("2001:db8::2"), .changes_ports = true};
  EXPECT_EQ(obstacle_between({.seen = at("203.0.113.1")}, {.seen = at("203.0.113.2")}), Obstacle::Unknown);
  EXPECT_EQ(obstacle_between(strict, {.mapped = at("203.0.113.1")}), Obstacle::Unknown);
  EXPECT_EQ(obstacle_between(strict, {.ipv6 = at("2001:db8::1")}), Obstacle::Unknown);
}

TEST(StunSetting, ThePortIsStunsOwnUnlessGiven) {
  EXPECT_EQ(parse_stun_server("Stun.Example.org"), (transport::Address{"stun.example.org", 3478}));
  EXPECT_EQ(parse_stun_server("192.0.2.1:24680"), (transport::Address{"192.0.2.1", 24680}));
  for (const char* text : {"", "host:0", "host:port", "host/CODE"})
    EXPECT_FALSE(parse_stun_server(text)) << text;
}

}  // namespace
}  // namespace wingmate::reach
