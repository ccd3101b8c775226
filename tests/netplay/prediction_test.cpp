#include <map>

#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

Vec2 drawn_ship(const Machine& machine, Seat seat) { return machine.picture.ships[seat].centre; }

TEST(Prediction, TheShipAnswersOnTheNextFrameAtAnyPingUpTo400) {
  for (const double rtt : {0, 100, 250, 400}) {
    Pair pair{{.rtt_ms = rtt}};
    pair.first.pilot = holding(0);
    pair.network.run(2);
    const Vec2 before = drawn_ship(pair.first, 0);
    pair.first.pilot = holding(before.x > 240 ? button::kLeft : button::kRight);
    pair.network.run_until(
        [&, frames = pair.first.report().inputs] { return pair.first.report().inputs > frames; }, 1);
    EXPECT_NE(drawn_ship(pair.first, 0), before) << rtt;
    EXPECT_EQ(pair.first.report().stalls, 0) << rtt;
  }
}

TEST(Prediction, DuplicatedAndReorderedPacketsCauseNoDesync) {
  Pair pair{{.rtt_ms = 150, .jitter_ms = 140, .loss = 0.25, .duplicate = 0.2}, {}};
  pair.network.run(200);
  for (const Machine* machine : {&pair.first, &pair.second}) {
    EXPECT_EQ(machine->report().desyncs, 0);
    EXPECT_EQ(machine->report().full_snapshots, 1);
    EXPECT_GT(machine->report().ticks, 195 * kTicksPerSecond);
  }
}

TEST(Prediction, ACorruptedSceneIsNoticedAndRepaired) {
  Pair pair{kHomeLink};
  const_cast<sim::Scene&>(pair.first.shown_scene().confirmed).score.points += 1;
  pair.network.run(10);
  EXPECT_EQ(pair.first.report().desyncs, 1);
  EXPECT_EQ(pair.first.report().full_snapshots, 2);
  EXPECT_EQ(pair.network.server().counters().desyncs, 1);
  EXPECT_EQ(pair.second.report().desyncs, 0);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
}

TEST(Prediction, ThePartnersShipGlides) {
  Pair pair{kHomeLink};
  float longest_drawn = 0;
  float longest_true = 0;
  pair.first.after_frame = [&, drawn = drawn_ship(pair.first, 1),
                            guessed = pair.first.shown_scene().scene.ships[1].position]() mutable {
    const Vec2 centre = drawn_ship(pair.first, 1);
    longest_drawn = std::max(longest_drawn, length(centre - std::exchange(drawn, centre)));
    const Vec2 position = pair.first.shown_scene().scene.ships[1].position;
    longest_true = std::max(longest_true, length(position - std::exchange(guessed, position)));
  };
  pair.network.run(60);
  EXPECT_LT(longest_drawn, 4 * content::Speeds{}.free);
  EXPECT_GT(longest_true, 15 * content::Speeds{}.free);
}

TEST(Prediction, TwoPlayersAtOneComputerSeeEachOtherWithoutGuessing) {
  Pair pair;
  pair.first.session().flight().sit_beside(pair.second.session().flight());
  pair.first.frames_per_second = pair.second.frames_per_second = 240;
  pair.first.link.rtt_ms = pair.second.link.rtt_ms = 200;
  pair.network.run(3);
  float farthest = 0;
  pair.first.after_frame = [&] {
    farthest = std::max(farthest, length(drawn_ship(pair.first, 1) - drawn_ship(pair.second, 1)));
  };
  pair.network.run(10);
  EXPECT_LT(farthest, 4 * content::Speeds{}.free);
}

TEST(Cues, EachKillPlaysOnceAndALostLifeOnlyWhenConfirmed) {
  Pair pair{kHomeLink, {}};
  std::map<std::uint32_t, std::vector<Tick>> kills;
  int lives_lost = 0;
  int hits_cued_early = 0;
  pair.first.after_frame = [&] {
    const Tick confirmed = pair.first.shown_scene().confirmed.tick;
    for (const sim::Event& event : pair.first.picture.events) {
      if (event.kind == sim::EventKind::EnemyDestroyed) kills[event.source].push_back(event.tick);
      if (event.kind == sim::EventKind::ShipHit && event.source == 0 && event.tick > confirmed)
        ++hits_cued_early;
      if (event.kind != sim::EventKind::LifeLost) continue;
      ++lives_lost;
      EXPECT_LT(event.tick, confirmed);
    }
  };
  pair.network.run(50);
  EXPECT_GT(lives_lost, 0);
  EXPECT_GT(hits_cued_early, 0);
  EXPECT_GT(kills.size(), 10);
  for (const auto& [enemy, ticks] : kills) EXPECT_EQ(ticks.size(), 1) << "enemy " << enemy;
}

/// Follows how fast a machine's picture runs, as a share of real time.
struct PaceWatcher {
  explicit PaceWatcher(Machine& machine) {
    const auto time_shown = [&machine] {
      return double{machine.shown_scene().between} + machine.shown_scene().scene.tick;
    };
    machine.after_frame = [this, &machine, time_shown, before = time_shown()]() mutable {
      const double pace =
          (time_shown() - std::exchange(before, time_shown())) * machine.frames_per_second / kTicksPerSecond;
      most_off = std::max(most_off, std::abs(pace - 1));
    };
  }
  double most_off = 0;
};

TEST(Clock, FollowsAPingThatJumpsUpAndBackWithinTwoSecondsAndWithoutAJolt) {
  Pair pair{{.rtt_ms = 30}};
  const PaceWatcher pace{pair.first};
  const Tick depth_before = pair.first.session().flight().health().depth;
  pair.first.link.rtt_ms = 250;
  pair.network.run(2);
  const std::uint64_t late = pair.first.report().late_inputs;
  pair.network.run(5);
  EXPECT_EQ(pair.first.report().late_inputs, late);
  pair.first.link.rtt_ms = 30;
  pair.network.run(2);
  EXPECT_LE(pair.first.session().flight().health().depth, depth_before + 2);
  EXPECT_LT(pace.most_off, client::kMostSlew + 0.01);
}

TEST(Clock, FollowsDriftAndRunsTheSameAtAnyFrameRate) {
  for (const auto& [rate, frames] : {std::pair{1.005, 60.0}, {0.995, 60.0}, {1.0, 144.0}, {1.0, 30.0}}) {
    Pair pair{{.rtt_ms = 100}};
    pair.first.clock_rate = rate;
    pair.first.frames_per_second = frames;
    pair.network.run(2);
    const client::Report before = pair.first.report();
    const PaceWatcher pace{pair.first};
    pair.network.run(60);
    EXPECT_EQ(pair.first.report().late_inputs, before.late_inputs) << rate << " " << frames;
    EXPECT_NEAR(pair.first.report().inputs - before.inputs, 60 * kTicksPerSecond, 3);
    EXPECT_LT(pace.most_off, client::kMostSlew + 0.01);
  }
}

}  // namespace
}  // namespace wingmate::support
