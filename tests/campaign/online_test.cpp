#include <gtest/gtest.h>

#include "tests/support/fairness.hpp"

namespace wingmate::support {
namespace {

TEST(Online, TwoAutopilotsFlyTheWholeCampaignAt200MsWithNoDesyncAndNoUnseenHit) {
  VirtualNetwork network{content::load_files(content::campaign_files()).value()};
  Machine& first = network.add_player(kHomeLink);
  Machine& second = network.add_player(kHomeLink);
  first.pilot = client::Autopilot{1};
  second.pilot = client::Autopilot{2};
  network.run(3);
  ASSERT_TRUE(
      network.run_until([&] { return network.scene_of(first).run.phase == sim::Phase::Ending; }, 3600));
  EXPECT_GE(network.scene_of(first).run.stage, 5);
  for (const Machine* machine : {&first, &second}) {
    EXPECT_EQ(machine->report().desyncs, 0);
    EXPECT_EQ(machine->report().unseen_hits, 0);
    EXPECT_EQ(machine->report().full_snapshots, 1);
  }
}

}  // namespace
}  // namespace wingmate::support
