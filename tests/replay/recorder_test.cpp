#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

struct Growth {
  Bytes file;
  std::vector<Tick> ticks;  ///< On which it grew.
};

Growth growth_of_recording(bool spreads_work, Tick ticks) {
  Recorder recorder(support::proving_ground(),
                    {.effort = protocol::Effort::Quick, .spreads_work = spreads_work}, {});
  Growth growth;
  for (Tick tick = 1; tick <= ticks; ++tick) {
    sim::TickInput input{{{{sim::button::kFire, sim::Presence::Flying}}}};
    if (tick == 1) input.start.emplace();
    tick < ticks ? recorder.step(input) : recorder.finish();
    const Bytes bytes = recorder.take_bytes();
    growth.file.insert(growth.file.end(), bytes.begin(), bytes.end());
    if (!bytes.empty()) growth.ticks.push_back(tick);
  }
  return growth;
}

TEST(Recorder, SpreadingItsWorkDelaysAStretchByHalfOfTheNextAtMostAndChangesNoByte) {
  constexpr Tick kEnd = 2 * kStretchTicks + 3;
  const Growth at_once = growth_of_recording(false, kEnd);
  const Growth spread = growth_of_recording(true, kEnd);
  EXPECT_EQ(spread.file, at_once.file);
  EXPECT_THAT(at_once.ticks, testing::ElementsAre(1, kStretchTicks, 2 * kStretchTicks, kEnd));
  const auto a_little_later =
      testing::AllOf(testing::Gt(kStretchTicks + 5), testing::Le(kStretchTicks * 3 / 2));
  EXPECT_THAT(spread.ticks, testing::ElementsAre(1, a_little_later, kEnd));
}

}  // namespace
}  // namespace wingmate::replay
