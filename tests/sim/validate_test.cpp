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

}  // namespace
}  // namespace wingmate::sim
