#include "client/session/autopilot.hpp"
#include "client/session/drafting.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

TEST(Retry, IsTheOwnersAloneAndBothFlyTheNewRunInStep) {
  Pair pair;
  const Tick began = pair.scene().run.began;
  const auto tap = [&](Machine& machine, sim::Buttons buttons) {
    machine.pilot = tapping(buttons);
    pair.network.run(0.5);
  };
  tap(pair.second, button::kPause);
  tap(pair.second, button::kRetry);
  EXPECT_EQ(pair.scene().run.began, began);
  tap(pair.first, button::kRetry);
  EXPECT_GT(pair.scene().run.began, began);
  EXPECT_TRUE(sim::in_motion(pair.scene()));
  EXPECT_EQ(pair.second.report().desyncs + pair.second.report().unseen_hits, 0);
}

std::uint32_t seed_flown_under(protocol::RoomSettings settings) {
  VirtualNetwork network{proving_ground()};
  Machine& owner = arrive(network, {});
  settings.mode = sim::Mode::Gauntlet;
  owner.session().configure(settings);
  owner.session().choose(sim::ShipKind::Spread, true);
  network.run(1);
  EXPECT_EQ(network.scene_of(owner).rules.mode, sim::Mode::Gauntlet);
  return network.scene_of(owner).rules.seed;
}

TEST(Gauntlet, HasTheOwnersSeedOrTheDaysOrAShortOne) {
  EXPECT_EQ(seed_flown_under({.seed = 4'000'000'000}), 4'000'000'000);
  EXPECT_LT(seed_flown_under({}), sim::kShortSeeds);
  const sim::Day day = sim::utc_today();
  const std::uint32_t daily = seed_flown_under({.seed = 1, .daily = true});
  EXPECT_TRUE(daily == sim::daily_seed(day) || daily == sim::daily_seed(day + 1));
}

TEST(Gauntlet, TwoAutopilotsDraftTheirBestCardsWithoutWaitingOutTheClock) {
  Pair pair{{}, {.rules = {.mode = sim::Mode::Gauntlet}}};
  pair.first.pilot = client::Autopilot{1};
  pair.second.pilot = client::Autopilot{2};
  pair.network.run_until([&] { return pair.scene().run.phase == sim::Phase::Draft; }, 90);
  const sim::Scene dealt = pair.scene();
  ASSERT_EQ(dealt.run.phase, sim::Phase::Draft);
  pair.network.run(2);
  EXPECT_EQ(pair.scene().gauntlet.fight, 1);
  for (const Seat seat : kSeats) {
    const std::size_t best = client::best_card(dealt, *proving_ground(), seat);
    EXPECT_TRUE(pair.scene().ships[seat].upgrades.has(dealt.gauntlet.hands[seat].cards[best]));
  }
  EXPECT_EQ(pair.first.report().desyncs + pair.second.report().desyncs, 0);
}

TEST(Modes, ARoomIsListedWithItsMode) {
  Pair pair{{}, {.rules = {.mode = sim::Mode::BossRush}}};
  EXPECT_EQ(pair.network.server().report_rooms().at(0).listing.mode, sim::Mode::BossRush);
}

}  // namespace
}  // namespace wingmate::support
