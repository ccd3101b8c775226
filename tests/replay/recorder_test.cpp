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

TEST(Recorder, AtTheLimitOfAFileItSaysSoAndEndsTheFileWhole) {
  Recorder recorder(support::proving_ground(), {.effort = protocol::Effort::Quick}, {});
  recorder.step({{{{0, sim::Presence::Flying}}}, sim::Rules{}});
  // Each skip ends a stretch, and a tick in the lobby costs next to nothing.
  for (std::size_t stretch = 0; stretch < kMostStretches; ++stretch) {
    recorder.skip_to({});
    recorder.step({});
  }
  EXPECT_FALSE(recorder.full());
  recorder.skip_to({});
  EXPECT_TRUE(recorder.full());

  const Replay replay = opened(recorder.take_bytes());
  EXPECT_EQ(replay.stretches().size(), kMostStretches);
  EXPECT_EQ(replay.damage(), "");
  recorder.finish();
  EXPECT_THAT(recorder.take_bytes(), testing::IsEmpty());
}

}  // namespace
}  // namespace wingmate::replay
