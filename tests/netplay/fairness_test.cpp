#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

constexpr std::uint64_t kHits = 200;
constexpr sim::Rules kLightStorm{.fixed_rank = 0.01F, .endless = true};

/// On the storm, and on a stage where the pilots bomb, die and rescue each other.
std::array<Fairness, 2> fly_both_ways(const PerSeat<LinkModel>& links) {
  const std::array results{measure_fairness(storm(), kLightStorm, links, kHits),
                           measure_fairness(proving_ground(), {}, links, kHits / 2)};
  for (const sim::EventKind kind : {sim::EventKind::Bomb, sim::EventKind::ShipDown, sim::EventKind::Revived})
    EXPECT_GT(results[1].count(kind), 0);
  for (const Fairness& result : results) {
    EXPECT_EQ(result.report.unseen_hits, 0);
    EXPECT_EQ(result.report.desyncs, 0);
    EXPECT_LE(result.down_bytes_per_second, 2900);
    EXPECT_LE(result.up_bytes_per_second, 4400);
  }
  return results;
}

TEST(Fairness, OnAHomeLinkEveryHitWasSeenWhileDrawingAtSnapshotTimeWouldHideMost) {
  for (const Fairness& result : fly_both_ways({kHomeLink, kHomeLink})) {
    EXPECT_GT(result.share_of_hits(result.unseen_at_snapshot_time), 0.5);
    EXPECT_EQ(result.report.late_inputs + result.report.stalls + result.report.covered_ticks, 0);
    EXPECT_NEAR(result.report.round_trip_ms_sum / result.report.round_trips, 200, 15);
  }
}

TEST(Fairness, WiFiFullQueuesAndUploadsCostNoCoverStallOrDelay) {
  for (const LinkModel& link : {kWiFi, kFullQueues, kBehindAnUpload}) {
    for (const LinkModel& partners : {link, LinkModel{.rtt_ms = 20}}) {
      for (const Fairness& result : fly_both_ways({link, partners})) {
        EXPECT_EQ(result.report.covered_ticks + result.report.stalls, 0);
        EXPECT_LE(result.report.input_delay(), 0.1);
      }
    }
  }
}

TEST(Fairness, TwoLinksThatSwellToThePredictionsEdgeDoNotBidEachOtherIntoADelay) {
  constexpr LinkModel kLink{.rtt_ms = 40, .upload_ms = {420, 3.11}};
  // Whether the peak passes the edge turns on how each seed's frames fall between the beats.
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    VirtualNetwork network{proving_ground(), {}, seed};
    const client::SessionOptions options{.code = "EDGE", .light = true};
    const std::array players{&network.add(options, kLink), &network.add(options, kLink)};
    network.run(90);
    for (const Machine* player : players)
      EXPECT_LE(player->session().flight().health().input_delay, 1) << "seed " << seed;
  }
}

TEST(Fairness, HoldsThroughCutsAndBurstsAndOnAFarLink) {
  for (const LinkModel& link : {kCutDownwards, kCutUpwards, kBurstyLink, kFarLink}) {
    for (const Fairness& result : fly_both_ways({link, in_another_home(link)}))
      EXPECT_LE(result.share_of_ticks(result.report.covered_ticks), 0.1);
  }
}

TEST(Fairness, HoldsOnAnyMixOfFaults) {
  Random random{12};
  const auto some = [&](float most) { return random.below(2) == 0 ? 0 : random.between(0, most); };
  for (std::uint32_t trial = 0; trial < 12; ++trial) {
    PerSeat<LinkModel> links;
    for (LinkModel& link : links) {
      link = {.rtt_ms = random.between(10, 150),
              .jitter_ms = some(10),
              .loss = some(0.05F),
              .burst = random.between(1, 4),
              .stall_every = 1 + some(4),
              .swing_ms = {some(150), random.between(2, 8)},
              .upload_ms = {some(150), random.between(2, 8)},
              .cut_down_seconds = {some(1), random.between(5, 15)},
              .cut_up_seconds = {some(1), random.between(5, 15)},
              .home = random.below(9)};
    }
    const client::Report report = measure_fairness(storm(), kLightStorm, links, kHits / 2, trial).report;
    EXPECT_EQ(report.unseen_hits + report.desyncs, 0) << "trial " << trial;
  }
}

TEST(Fairness, JoiningAStormOverASlowLinkHidesNoHit) {
  for (const double kbit : {256, 64}) {
    VirtualNetwork network{storm(), endless(0.1F)};
    const Machine& first = network.add_player();
    network.run(8);
    ASSERT_GT(network.scene_of(first).barrage.size(), 2000);
    const Machine& second = network.add_player({.rtt_ms = 30, .kbit_per_second = kbit});
    ASSERT_TRUE(network.run_until([&] { return is_flying(network, second); }, 640 / kbit)) << kbit;
    network.run(20);
    EXPECT_GT(second.report().hits, 10);
    EXPECT_EQ(second.report().unseen_hits + second.report().covered_ticks + first.report().stalls, 0) << kbit;
  }
}

TEST(Fairness, ASlowFrameSkipsNoTickAndCostsNothing) {
  Pair pair{{.rtt_ms = 50}, endless(0.01F), storm()};
  for (int hitch = 0; hitch < 20; ++hitch) {
    pair.first.frozen = true;
    pair.network.run(0.25);
    pair.first.frozen = false;
    pair.network.run(3);
  }
  const client::Report report = pair.first.report();
  EXPECT_GT(report.hits, 20);
  EXPECT_EQ(report.unseen_hits + report.covered_ticks + report.returned_bullets + pair.second.report().stalls,
            0);
}

TEST(Fairness, APlayerWhoIsAlwaysLateNeverStopsThePartnersPicture) {
  Pair pair{{.rtt_ms = 50}};
  pair.first.tamper_up = [&](protocol::ClientMessage&) {
    return pair.network.now().time_since_epoch() % std::chrono::seconds(1) < kTickDuration;
  };
  pair.network.run(20);
  EXPECT_GT(pair.first.report().covered_ticks, 0);
  EXPECT_EQ(pair.second.report().stalls + pair.second.report().covered_ticks, 0);
  EXPECT_LT(pair.second.report().input_delay(), 0.01);
}

TEST(Fairness, ADreadfulLinkIsSlowButAliveAndSaysSo) {
  Pair pair{kDreadfulLink};
  pair.network.run(120);
  EXPECT_TRUE(pair.first.session().flight().health().poor());
  EXPECT_GT(pair.first.session().flight().health().input_delay, 30);
  EXPECT_GT(pair.first.report().ticks, 110 * kTicksPerSecond);
  EXPECT_EQ(pair.first.report().desyncs + pair.first.report().reconnects, 0);
  EXPECT_FALSE(Pair{kHomeLink}.first.session().flight().health().poor());
}

TEST(Traffic, FitsItsBudgetHoweverManyBulletsThereAre) {
  std::vector<double> rates;
  for (const float rank : {0.F, 1.F}) {
    Pair pair{kHomeLink, endless(rank), storm()};
    pair.first.up = pair.first.down = {};
    pair.network.run(10);
    EXPECT_LE(pair.first.down.bytes / 10, 2900);
    EXPECT_LE(pair.first.up.bytes / 10, 4400);
    EXPECT_EQ(pair.first.down.bulk_bytes, 0);
    rates.push_back(static_cast<double>(pair.first.down.bytes));
  }
  EXPECT_NEAR(rates[1] / rates[0], 1, 0.1);
}

}  // namespace
}  // namespace wingmate::support
