// What an operator can do to a running server, and how players find a room on it.
#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using protocol::Intent;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

protocol::RoomList browse(VirtualNetwork& network) {
  protocol::RoomList list;
  Machine& visitor = network.add({.intent = Intent::Browse});
  visitor.tamper_down = [&](protocol::ServerMessage& message) {
    list = std::get<protocol::RoomList>(message);
    return false;
  };
  network.run(1);
  visitor.session().leave();
  return list;
}

TEST(Operator, KicksByNameAndMustSayWhichRoomWhereThatIsUnclear) {
  VirtualNetwork network{proving_ground()};
  const Machine& first = arrive(network, {.name = "Ann", .code = "ONE"});
  const Machine& second = arrive(network, {.name = "Ann", .code = "TWO"});
  EXPECT_THAT(network.server().kick("Bob", {}).error(), HasSubstr(R"(nobody here is called "Bob")"));
  EXPECT_THAT(network.server().kick("Ann", {}).error(), HasSubstr("in rooms 1, 2"));
  EXPECT_EQ(network.server().kick("Ann", 2), 1);
  network.run(1);
  EXPECT_FALSE(first.session().closure());
  EXPECT_EQ(second.session().closure(), Closure::Kicked);
}

TEST(Operator, ABanEmptiesAnAddressAndKeepsItOutUntilItIsLifted) {
  VirtualNetwork network{proving_ground()};
  const Machine& pest = arrive(network, {}, "pest");
  const Machine& partner = arrive(network, {}, "other");
  EXPECT_EQ(network.server().set_bans({"pest"}), 1);
  EXPECT_EQ(arrive(network, {}, "pest").session().closure(), Closure::Banned);
  EXPECT_EQ(pest.session().closure(), Closure::Banned);
  EXPECT_FALSE(partner.session().closure());
  network.server().set_bans({});
  EXPECT_FALSE(arrive(network, {}, "pest").session().closure());
}

TEST(Operator, APlayerWhoComesBackFromAnotherAddressIsListedAndBannedThere) {
  VirtualNetwork network{proving_ground()};
  Machine& before = arrive(network, {}, "home");
  before.frozen = true;
  const Machine& after = arrive(network, {.old_ticket = [&] { return before.session().ticket(); }}, "phone");
  EXPECT_THAT(network.server().report_rooms().at(0).members,
              ElementsAre(::testing::Field(&server::MemberReport::host, "phone")));
  EXPECT_EQ(network.server().set_bans({"phone"}), 1);
  network.run(1);
  EXPECT_EQ(after.session().closure(), Closure::Banned);
}

TEST(Operator, EveryoneHearsTheMessageOfTheDayOnceAndWhatIsSaid) {
  VirtualNetwork network{proving_ground(), {.motd = "Be kind"}};
  Machine& player = arrive(network, {});
  const Machine& spectator = arrive(network, {.intent = Intent::Watch});
  player.rebind();
  network.run(4);
  network.server().say("Tea at five");
  network.run(1);
  for (const Machine* machine : {&std::as_const(player), &spectator}) {
    ASSERT_EQ(machine->session().chat().size(), 2);
    EXPECT_EQ(machine->session().chat()[0].text, "Be kind");
    EXPECT_EQ(machine->session().chat()[1].text, "Tea at five");
  }
}

TEST(Operator, AfterAReloadEachRoomKeepsTheContentAndRulesThatItWasMadeWith) {
  VirtualNetwork network{proving_ground(), endless()};
  Machine& old = arrive(network, {.code = "OLD"});
  network.server().reconfigure(server::make_offer(storm()), {});
  const Machine& partner = arrive(network, {.code = "OLD", .always_ready = true});
  old.session().choose({}, true);
  const Machine& newcomer = arrive(network, {.code = "NEW", .always_ready = true});
  network.run(1);
  EXPECT_EQ(partner.session().content()->digest, proving_ground()->digest);
  EXPECT_TRUE(is_flying(network, partner) && network.scene_of(partner).rules.endless);
  EXPECT_EQ(newcomer.session().content()->digest, storm()->digest);
  EXPECT_FALSE(network.scene_of(newcomer).rules.endless);
}

TEST(Admission, ACrowdWaitsItsTurnAndIsToldIfThatDoesNotCome) {
  VirtualNetwork network{proving_ground()};
  network.server().set_headroom({.rooms = 0});
  const Machine& first = arrive(network, {.code = "ONE"});
  const Machine& partner = arrive(network, {.code = "ONE"});
  const Machine& last = arrive(network, {.code = "TWO"});
  EXPECT_EQ(first.session().standing(), Standing::Connecting);
  network.run_until(
      [&] {
        network.server().set_headroom({.rooms = 1});
        return last.session().closure().has_value();
      },
      20);
  EXPECT_EQ(first.session().standing(), Standing::Joined);
  EXPECT_EQ(partner.session().standing(), Standing::Joined);
  EXPECT_EQ(last.session().closure(), Closure::ServerFull);
}

TEST(Browsing, ListsOpenRoomsWithFreeSeatsFirstAndNoPrivateOne) {
  VirtualNetwork network{proving_ground()};
  arrive(network, {.intent = Intent::OpenRoom, .name = "Hermit"});
  for (const char* name : {"Ann", "Bob"}) arrive(network, {.name = name, .always_ready = true});
  const Machine& waiting = arrive(network, {.name = "Cy"});
  const protocol::RoomList list = browse(network);
  ASSERT_EQ(list.rooms.size(), 2);
  EXPECT_THAT(list.rooms[0].players, ElementsAre("Cy"));
  EXPECT_TRUE(list.rooms[0].in_lobby && list.rooms[0].may_play);
  EXPECT_THAT(list.rooms[1].players, ElementsAre("Ann", "Bob"));
  EXPECT_TRUE(!list.rooms[1].in_lobby && !list.rooms[1].may_play && list.rooms[1].may_watch);

  const Machine& joiner = arrive(network, {.listed_room = list.rooms[0].number});
  EXPECT_EQ(joiner.session().code(), waiting.session().code());
  const Machine& watcher = arrive(network, {.intent = Intent::Watch, .listed_room = list.rooms[1].number});
  EXPECT_EQ(watcher.session().room()->players[0]->name, "Ann");
  EXPECT_EQ(arrive(network, {.listed_room = 1}).session().closure(), Closure::RoomClosed);
}

TEST(QuickMatch, AnIdleOwnerHoldsItForAMinuteAtMostButMayWaitAloneForLonger) {
  VirtualNetwork network{proving_ground()};
  Machine& idler = network.add({.light = true});
  idler.pilot = holding(0);
  network.run(70);
  Machine& eager = arrive(network, {.light = true});
  network.run(30);
  EXPECT_EQ(eager.session().room()->owner, 0);
  eager.session().choose({}, true);
  network.run(30);
  EXPECT_EQ(eager.session().room()->owner, eager.seat());
  EXPECT_FALSE(eager.session().room()->in_lobby);
  EXPECT_FALSE(idler.session().closure());
}

}  // namespace
}  // namespace wingmate::support
