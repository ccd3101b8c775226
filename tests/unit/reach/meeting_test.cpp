// A real host and guest on loopback, with no router or STUN server to ask.
#include <gmock/gmock.h>

#include "shared/reach/invitee.hpp"
#include "shared/reach/inviter.hpp"

namespace wingmate::reach {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct Meeting : testing::Test {
  transport::ListenOptions network{.bind = "127.0.0.1", .port = 0};
  std::unique_ptr<Inviter> inviter = Inviter::share(network).value();
  Time now;

  Invite invite() {
    inviter->open({}, now);
    inviter->update(now += Survey::kLongestWait);
    return inviter->invite("K7F3XQ").value();
  }
};

TEST_F(Meeting, ThereIsNoInviteUntilTheHostAsksForOne) {
  inviter->update(now += 1min);
  EXPECT_FALSE(inviter->invite("K7F3XQ"));
  EXPECT_FALSE(inviter->take_reply(to_word(Reply{{}, game_of(print_of(network.key->public_key))}), now));
  EXPECT_EQ(invite().host.addresses(), std::vector{network.socket->address()});
}

TEST_F(Meeting, AReplyToAnotherGameIsRefused) {
  GameId other = game_of(invite().key);
  ++other[0];
  const Result<> taken = inviter->take_reply(to_word(Reply{{}, other}), now);
  ASSERT_FALSE(taken);
  EXPECT_THAT(taken.error(), HasSubstr("another game"));
  EXPECT_EQ(inviter->progress(), Progress::NoReply);
}

TEST_F(Meeting, EveryReplyToThisGameInOnePasteCounts) {
  const GameId game = game_of(invite().key);
  GameId other = game;
  ++other[0];
  const Contact ana{.changes_ports = true};
  const Contact bo{};
  const std::string chat = fmt::format("{}\n{}\n{}\n", to_word(Reply{ana, game}), to_word(Reply{bo, game}),
                                       to_word(Reply{bo, other}));
  EXPECT_EQ(guests_replying_to(game, chat), (std::vector{ana, bo}));
  EXPECT_TRUE(inviter->take_reply(chat, now));
}

TEST_F(Meeting, AHostWhoseKnocksAreNotAnsweredIsToldWhatWillWork) {
  ASSERT_TRUE(inviter->take_reply(to_word(Reply{{}, game_of(invite().key)}), now));
  inviter->update(now + 1s);
  EXPECT_EQ(inviter->progress(), Progress::Knocking);
  inviter->update(now + Inviter::kKnockingTime);
  EXPECT_THAT(inviter->news(), testing::AllOf(HasSubstr("no way"), HasSubstr("wingmate-server")));
}

TEST_F(Meeting, AGuestComesBackFromTheSamePortUnlessItIsTaken) {
  const auto socket_of_guest = [&] {
    return Invitee::accept(invite(), "Ana", {}).value()->client_options("").socket;
  };
  const std::uint16_t port = socket_of_guest()->address().port;
  const transport::SharedSocket again = socket_of_guest();
  EXPECT_EQ(again->address().port, port);
  EXPECT_NE(socket_of_guest()->address().port, port);
}

}  // namespace
}  // namespace wingmate::reach
