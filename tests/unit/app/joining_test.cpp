// Getting into a friend's game: codes, passwords, tickets and invites.
#include <gmock/gmock.h>

#include "client/app/screens/connecting.hpp"
#include "client/app/screens/invite.hpp"
#include "client/platform/owned.hpp"
#include "shared/core/text.hpp"
#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

TEST_F(Game, JoiningAsksForThePasswordAndTheCodeAndRemembersTheServer) {
  const transport::Address address = friend_hosts("open sesame");
  start({.venue = Venue::Remote, .address = {address.host, address.port}});
  ASSERT_TRUE(reaches("Password"));
  answer("open sesame");
  ASSERT_TRUE(reaches("Room code"));
  answer("wrong");
  ASSERT_TRUE(reaches("Cannot join"));
  choose("Enter the code");
  answer(" " + lowercase(address.code) + "\n");
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_THAT(Profile().recent_servers(), testing::ElementsAre(address));

  choose("Chat");
  answer("こんにちは");
  ASSERT_TRUE(until([&] { return friend_match->session().lines_heard() > 0; }));
  EXPECT_EQ(friend_match->session().chat().back().text, "こんにちは");
  choose("Copy address");
  const platform::Owned<char, SDL_free> copied(SDL_GetClipboardText());
  EXPECT_EQ(copied.get(), to_string(address));

  friend_match->session().remove_partner();
  ASSERT_TRUE(reaches("Disconnected"));
  EXPECT_THAT(menu().page().text, testing::HasSubstr("removed you"));
}

TEST_F(Game, TheLobbyHasALinkOnlyIfItsServerHasAPage) {
  const transport::Address pageless = friend_hosts();
  EXPECT_EQ(friend_match->link_for(pageless), "");

  friend_match =
      Match::start({.venue = Venue::Hosted,
                    .game = campaign(),
                    .network = {.bind = "127.0.0.1", .port = 0},
                    .offer_page = [](transport::ListenOptions&) { return protocol::WebPage{8080}; }})
          .value();
  const transport::Address address = friend_match->join_addresses().at(0);
  start({.venue = Venue::Remote, .address = address});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Copy link");
  const platform::Owned<char, SDL_free> copied(SDL_GetClipboardText());
  EXPECT_EQ(copied.get(), "http://127.0.0.1:8080/#" + address.code);
}

TEST_F(Game, ATicketIsShownOnlyToTheServerThatGaveIt) {
  const transport::Address address = friend_hosts();
  const std::filesystem::path seats = profile->seats.value();
  const transport::Key key = friend_match->endpoint()->server_key().value();
  for (const transport::Key& giver : {key, transport::Key{}}) {
    ASSERT_TRUE(SeatSlot::claim(seats, address, "Ana")->keep({{address}, "Ana", giver, {1, 2}}, {}));
    Match& match = start({.venue = Venue::Remote, .address = address, .name = "Ana", .seats_folder = seats});
    ASSERT_TRUE(reaches("Lobby"));
    EXPECT_EQ(match.session().old_seat_gone(), giver == key) << "only a ticket that was shown is refused";
    choose("Leave");
    EXPECT_THAT(abandoned_seats(seats), testing::IsEmpty());
    ASSERT_TRUE(until([&] { return !friend_match->partner(); }));
  }
}

TEST_F(Game, APlayerWhoIsNotReadySitsOutUntilTheyJoinIn) {
  const Match& match = start({.venue = Venue::Remote, .address = friend_hosts()});
  ASSERT_TRUE(reaches("Lobby"));
  friend_match->session().choose(sim::ShipKind::Spread, true);
  ASSERT_TRUE(until([&] { return match.room().starting_in_seconds.has_value(); }));
  friend_match->session().start_now();
  ASSERT_TRUE(until([&] { return top().name() == "Sitting out" && !scene(match).ships[1].present(); }));
  EXPECT_TRUE(
      repeat_until([this] { press(SDL_SCANCODE_RETURN); }, [&] { return scene(match).ships[1].present(); }));
}

TEST_F(Game, AHostsCodeLastsUntilItIsRenewed) {
  Plan plan = usual_plan(app->context(), Venue::Hosted, Company::Nobody).value();
  plan.network = {.bind = "127.0.0.1", .port = 0};
  Match& match = start(plan);
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_EQ(Profile().host_code(), match.session().code());
  choose("Room");
  choose("Renew the code");
  ASSERT_TRUE(until([&] { return match.session().code() != plan.address.code; }));
  EXPECT_EQ(Profile().host_code(), match.join_addresses().at(0).code);
  EXPECT_NE(Profile().host_code(), plan.address.code);
}

TEST_F(Game, AnInviteBringsTheCodeAndOutlastsThePasswordPrompt) {
  friend_hosts("open sesame");
  start(with_invite({.venue = Venue::Remote}, friend_invites()).value());
  ASSERT_TRUE(reaches("Password"));
  answer("open sesame");
  ASSERT_TRUE(reaches("Lobby"));
  choose("Copy the invite");
  EXPECT_TRUE(profile->recent_servers().empty());
}

TEST_F(Game, RejoinGoesByTheInviteThatTheSeatWasKeptWith) {
  friend_hosts();
  const KeptSeat seat{{{"127.0.0.1", 1, "STALE"}}, "Ana", {}, {1, 2}, friend_invites()};
  ASSERT_TRUE(SeatSlot::claim(profile->seats.value(), seat.addresses[0], "Ana")->keep(seat, {}));
  ASSERT_TRUE(until([&] { return menu().page().rows[0].label == "Rejoin as Ana"; }));
  choose("Rejoin as Ana");
  EXPECT_TRUE(reaches("Lobby"));
}

TEST_F(Game, AnInviteFromBeforeTheCodeWasRenewedIsSaidToBeOutOfDate) {
  friend_hosts();
  const reach::Invite invite = friend_invites();
  friend_match->session().renew_code();
  ASSERT_TRUE(until([&] { return friend_match->session().code() != invite.code; }));
  Match& match = start(with_invite({.venue = Venue::Remote}, invite).value());
  ASSERT_TRUE(reaches("Cannot join"));
  EXPECT_THAT(problem_of(match), testing::HasSubstr("out of date"));
}

TEST(InviteScreen, PromisesNoMoreThanIsKnownOfTheHostsAddress) {
  const SocketAddress any;
  EXPECT_THAT(what_comes_next({.home = any, .mapped = any}), testing::HasSubstr("straight in"));
  EXPECT_THAT(what_comes_next({.home = any, .seen = any}), testing::HasSubstr("probably get a reply"));
  EXPECT_THAT(what_comes_next({.home = any}), testing::HasSubstr("only in your own home"));
}

TEST_F(Game, AHostCanPasteAReplyWithoutEndingTheRun) {
  Match& match =
      start({.venue = Venue::Hosted, .game = campaign(), .network = {.bind = "127.0.0.1", .port = 0}});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Invite a friend over the internet");
  const auto invite = [&] { return match.inviter()->invite(match.session().code()); };
  ASSERT_TRUE(until([&] { return invite().has_value(); }));
  choose("Back");
  EXPECT_EQ(value_of("Invite a friend over the internet"), "Open");
  choose("Fly");
  ASSERT_TRUE(until([&] { return match.in_flight() && scene(match).ships[0].present(); }));
  press(SDL_SCANCODE_ESCAPE);
  choose("Invite and replies");
  choose("Paste a reply");
  answer(to_word(reach::Reply{{}, reach::game_of(invite()->key)}));
  EXPECT_NE(match.inviter()->progress(), reach::Progress::NoReply);
  choose("Back");
  EXPECT_EQ(top().name(), "Paused");
}

TEST_F(Game, AFriendsArrivalPutsTheFocusOnReadyUnlessASettingHasIt) {
  Match& match =
      start({.venue = Venue::Hosted, .game = campaign(), .network = {.bind = "127.0.0.1", .port = 0}});
  ASSERT_TRUE(reaches("Lobby"));
  const auto focus_after_a_visit = [&] {
    friend_match = Match::start({.venue = Venue::Remote, .address = match.join_addresses().at(0)}).value();
    EXPECT_TRUE(until([&] { return match.partner().has_value(); }));
    std::string focus = menu().focus();
    friend_match.reset();
    EXPECT_TRUE(until([&] { return !match.partner(); }));
    return focus;
  };
  choose("Invite a friend over the internet");
  EXPECT_EQ(focus_after_a_visit(), "Ready");
  choose("Difficulty", SDL_SCANCODE_RIGHT);
  EXPECT_EQ(focus_after_a_visit(), "Difficulty");
}

TEST_F(Game, AHostWithoutTheInvitesKeyIsNotJoined) {
  friend_hosts();
  reach::Invite invite = friend_invites();
  ++invite.key.back();
  Match& match = start(with_invite({.venue = Venue::Remote}, invite).value());
  ASSERT_TRUE(reaches("Cannot join"));
  EXPECT_EQ(match.session().closure(), protocol::Closure::Impostor);
  EXPECT_FALSE(friend_match->partner());
}

TEST_F(Game, AnotherVersionEndsACommandWithItsCause) {
  const server::HostedServer newer =
      server::HostedServer::start({.bind = "127.0.0.1", .port = 0, .version = protocol::kVersion + 1},
                                  campaign())
          .value();
  open_room(app->context(),
            Match::start({.venue = Venue::Remote, .address = {"127.0.0.1", newer.port()}}).value(),
            StartedFrom::CommandLine);
  const std::optional<Result<>>& verdict = app->context().exit_with;
  ASSERT_TRUE(until([&] { return verdict && !*verdict; }));
  EXPECT_THAT(verdict.value().error(), testing::HasSubstr("another protocol version"));
}

TEST_F(Game, EscCancelsAConnection) {
  const transport::Address address = friend_hosts();
  friend_match.reset();
  start({.venue = Venue::Remote, .address = address});
  ASSERT_EQ(top().name(), "Connecting");
  app->draw();
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(top().name(), "");
}

}  // namespace
}  // namespace wingmate::app
