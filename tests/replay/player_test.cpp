#include "client/replay/player.hpp"

#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

TEST(Player, SkipsToEachDeathInTimeToSeeItAndToEachAttack) {
  const auto sit = [](Tick /*tick*/, sim::TickInput& input) {
    input.seats[0].buttons = input.seats[1].buttons = 0;
  };
  const support::Flown flown =
      support::record(support::proving_ground(), 30 * kTicksPerSecond, {.drill = sim::Drill{}}, sit);
  Player player(projected(flown.file));
  ASSERT_TRUE(player.skip_death(1));
  const auto death = static_cast<std::size_t>(player.projector().time()) + 3 * std::size_t{kTicksPerSecond};
  EXPECT_EQ(std::ranges::count(flown.events[death], sim::EventKind::LifeLost, &sim::Event::kind), 1);
  EXPECT_FALSE(player.skip_death(-1));

  player.seek(0);
  ASSERT_TRUE(player.skip_part(1));
  const std::span marks = player.projector().replay().marks();
  const Mark& attack = *std::ranges::find(marks, Mark::Kind::Attack, &Mark::kind);
  EXPECT_EQ(player.projector().time(), attack.frame);
  EXPECT_EQ(attack.name, player.projector().frame().picture.hud.boss.value().attack.value().name);
  ASSERT_TRUE(player.skip_part(-1));
  EXPECT_EQ(player.projector().time(), 0);
}

TEST(Player, KeepsItsSpeedStepsByFramesAndStopsAtTheEnd) {
  Player player(projected(short_run().file));
  player.change_speed(-1);
  player.advance(5 * kTickDuration);
  EXPECT_NEAR(player.projector().time(), 2.5, 1e-6);
  player.step(1);
  player.advance(5 * kTickDuration);
  EXPECT_EQ(player.projector().time(), 4);
  player.seek(1e9);
  player.toggle_pause();
  EXPECT_EQ(player.projector().time(), 0);
  player.seek(player.projector().last() - 1);
  player.advance(5 * kTickDuration);
  EXPECT_TRUE(player.at_end() && player.paused());
}

TEST(Player, AStallOfTheProgramSkipsLittleOfTheReplay) {
  Player player(projected(short_run().file));
  player.advance(std::chrono::seconds(10));
  EXPECT_THAT(player.projector().time(), testing::AllOf(testing::Gt(0), testing::Lt(kTicksPerSecond / 4)));
}

}  // namespace
}  // namespace wingmate::replay
