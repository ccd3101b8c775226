#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

TEST(Recorder, ItsFileGrowsWithTheFirstFrameWithEachStretchAndAtTheEnd) {
  constexpr Tick kEnd = 2 * kStretchTicks + 3;
  Recorder recorder(support::proving_ground(), {.effort = protocol::Effort::Quick}, {});
  std::vector<Tick> grew_on;
  for (Tick tick = 1; tick <= kEnd; ++tick) {
    sim::TickInput input{{{{sim::button::kFire, sim::Presence::Flying}}}};
    if (tick == 1) input.start.emplace();
    tick < kEnd ? recorder.step(input) : recorder.finish();
    if (!recorder.take_bytes().empty()) grew_on.push_back(tick);
  }
  EXPECT_THAT(grew_on, testing::ElementsAre(1, kStretchTicks, 2 * kStretchTicks, kEnd));
  EXPECT_FALSE(recorder.full());
}

}  // namespace
}  // namespace wingmate::replay
