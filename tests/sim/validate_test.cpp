#include "shared/sim/validate.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "tests/support/sortie.hpp"

namespace wingmate::sim {
namespace {

TEST(Validation, RefusesARunWhoseTicksCouldOverflowASum) {
  const content::SharedContent content = support::proving_ground();
  ASSERT_TRUE(is_valid(Scene{}, *content));
  for (Tick sim::Run::*field :
       {&sim::Run::began, &sim::Run::elapsed, &sim::Run::phase_age, &sim::Run::stage_age}) {
    for (const Tick wild : {std::numeric_limits<Tick>::min(), std::numeric_limits<Tick>::max()}) {
      Scene scene;
      scene.run.*field = wild;
      EXPECT_FALSE(is_valid(scene, *content)) << wild;
    }
  }
}

TEST(Validation, ABossThatTakesThePlaceOfAnotherInheritsNoParts) {
  const content::SharedContent content = support::proving_ground();
  const auto& attacks = content->bosses[0].attacks;
  const auto first_attack = [&](bool bare) -> std::uint32_t {
    return std::ranges::find(attacks, bare, [](const auto& attack) { return attack.parts.empty(); }) -
           attacks.begin();
  };
  ASSERT_LT(std::max(first_attack(true), first_attack(false)), attacks.size());
  Scene scene;
  const TickInput input;
  Events events;
  const Step step{scene, *content, input, events};
  spawn_boss(step, 1, 0, first_attack(false));
  ASSERT_FALSE(scene.enemies.empty());
  spawn_boss(step, 2, 0, first_attack(true));
  EXPECT_TRUE(scene.enemies.empty());
  EXPECT_TRUE(is_valid(scene, *content));
}

}  // namespace
}  // namespace wingmate::sim
