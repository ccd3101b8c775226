#include <gtest/gtest.h>

#include <numbers>
#include <set>

#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate {
namespace {

TEST(Trigonometry, IsAsAccurateAsAFloat) {
  for (int halves = -359; halves < 360; ++halves) {
    const float degrees = static_cast<float>(halves) / 2;
    const double radians = degrees * std::numbers::pi / 180;
    EXPECT_NEAR(sin_degrees(degrees + 360), std::sin(radians), 2e-7);
    EXPECT_NEAR(-heading(degrees - 720).y, std::cos(radians), 2e-7);
    EXPECT_NEAR(bearing(heading(degrees) * 30), degrees, 1e-4);
  }
}

TEST(Trigonometry, IsExactAtRightAnglesAndFiniteEverywhere) {
  EXPECT_EQ(heading(90), (Vec2{1, 0}));
  EXPECT_EQ(heading(-180), (Vec2{0, 1}));
  EXPECT_EQ(bearing({}), 0);
  EXPECT_NEAR(length(heading(1e30F)), 1, 1e-6);
}

TEST(Random, StaysInRangeAndCoversItEvenly) {
  Random random(7);
  std::array<int, 4> counts{};
  for (int i = 0; i < 4000; ++i) {
    ++counts.at(random.below(4));
    ++counts.at(static_cast<int>(random.between(2, 6)) - 2);
  }
  for (const int count : counts) EXPECT_NEAR(count, 2000, 150);
}

TEST(Random, NeighbouringSeedsGiveDifferentStreams) {
  std::set<std::uint32_t> firsts;
  for (std::uint32_t i = 0; i < 900; ++i) firsts.insert(Random(mix_seed(i / 30, i % 30)).next());
  EXPECT_EQ(firsts.size(), 900);
}

}  // namespace
}  // namespace wingmate
