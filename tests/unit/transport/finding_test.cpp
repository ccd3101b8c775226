// Finding a server: typed addresses, the status query and the LAN search.
#include <gmock/gmock.h>

#include <limits>

#include "shared/transport/status_poller.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

TEST(Address, StraySpacesAndLetterCaseDoNotMatter) {
  EXPECT_EQ(parse_address("play.example"), (Address{"play.example", protocol::kDefaultPort, ""}));
  EXPECT_EQ(parse_address("\u00a0Play.Example : 7000 / ab cd\r\n"), (Address{"play.example", 7000, "ABCD"}));
  EXPECT_EQ(to_string(parse_address("10.0.0.1/").value()), "10.0.0.1:24680");
  EXPECT_EQ(to_string(parse_address("10.0.0.1/k7").value()), "10.0.0.1:24680/K7");
}

TEST(Address, AnIpv6AddressHasOneSpellingAndNeedsBracketsOnlyBeforeAPort) {
  EXPECT_EQ(parse_address(" [2001:DB8:0::1] :7000/ab"), (Address{"2001:db8::1", 7000, "AB"}));
  EXPECT_EQ(to_string(parse_address("[::1]").value()), "[::1]:24680");
  EXPECT_EQ(to_string(parse_address("2001:db8::1/k7").value()), "[2001:db8::1]:24680/K7");
}

TEST(Address, AMistakeIsNamed) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{{" ", "no host"},
                                                                      {":80", "no host"},
                                                                      {"a:", "not a port"},
                                                                      {"a:0", "not a port"},
                                                                      {"a:65536", "not a port"},
                                                                      {"a:80x", "\"80x\" is not a port"},
                                                                      {"[::1:80", "not an IPv6 address"},
                                                                      {"[a.example]", "not an IPv6 address"},
                                                                      {"[::1]80", "not an IPv6 address"},
                                                                      {"[::1]:x", "not a port"},
                                                                      {"http://a", "web link"},
                                                                      {"a b\x1b", "\"a b\" is not a host"},
                                                                      {"a/b/c", "not a room code"}}) {
    EXPECT_THAT(parse_address(text).error(), ::testing::HasSubstr(cause)) << text;
  }
}

TEST(Status, TheLargestReplyIsNoLargerThanTheQuery) {
  std::string wide;
  for (int count = 0; count < 500; ++count) wide += "🚀";
  constexpr auto kMost = std::numeric_limits<std::uint32_t>::max();
  EXPECT_LE(status_reply({~0ULL, {wide, wide, 0xFFFF, kMost, kMost, true}}).size(), status_query(1).size());

  Bytes shortened = status_query(1);
  shortened.pop_back();
  EXPECT_FALSE(read_status_query(shortened));
}

TEST(Status, AServerIsListedWithItsPingWhileItAnswers) {
  Rig rig{{.name = "Zoë's\x1b server", .password = "x"}};
  rig.server->advertise(3, 5);
  StatusPoller poller = StatusPoller::create().value();
  poller.ask({"127.0.0.1", rig.port, "CODE"});
  poller.poll(rig.now);
  rig.step();
  poller.poll(rig.now + std::chrono::milliseconds(30));

  ASSERT_EQ(poller.found_servers().size(), 1);
  const FoundServer seen = poller.found_servers()[0];
  EXPECT_EQ(seen.status, (Status{.name = "Zoë's server", .rooms = 3, .players = 5, .needs_password = true}));
  EXPECT_EQ(seen.ping, std::chrono::milliseconds(30));
  EXPECT_EQ(seen.address.code, "CODE");
  poller.poll(rig.now + std::chrono::seconds(5));
  EXPECT_TRUE(poller.found_servers().empty());
}

}  // namespace
}  // namespace wingmate::transport
