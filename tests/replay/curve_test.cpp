#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "client/replay/column.hpp"
#include "client/replay/tracker.hpp"
#include "shared/core/random.hpp"

namespace wingmate::replay {
namespace {

using Samples = std::vector<double>;

Samples sampled(int count, const auto& value_at_tick) {
  Samples samples(count);
  for (int tick = 0; tick < count; ++tick) samples[tick] = value_at_tick(tick);
  return samples;
}

std::size_t pieces_for(const Samples& samples) {
  std::vector<Piece> pieces;
  fit_curve(samples, {1, true}, pieces);
  return pieces.size();
}

/// It rests, drifts, swerves and jumps.
Samples wandering(Random& random, bool whole) {
  double value = random.between(-2000, 2000);
  double speed = 0;
  double push = 0;
  return sampled(1 + static_cast<int>(random.below(120)), [&](int /*tick*/) {
    const std::uint32_t whim = random.below(40);
    if (whim == 0) value = random.between(-4e9F, 4e9F);
    if (whim == 1) speed = random.between(-30, 30);
    if (whim == 2) push = random.between(-1, 1);
    if (whim == 3) speed = push = 0;
    value += speed += push;
    return whole ? std::round(value) : value;
  });
}

RC_GTEST_PROP(Column, ComesBackFromAFileWithinItsTolerance, (std::uint32_t seed, bool exact)) {
  const Tolerance tolerance = exact ? Tolerance{0.49} : Tolerance{1, true};
  Random random{seed};
  std::vector<Samples> things(4);
  std::vector<Life> lives;
  Column column;
  for (Samples& samples : things) {
    column.add(samples = wandering(random, exact), tolerance);
    lives.push_back({0, static_cast<Tick>(samples.size())});
  }
  Bytes bytes;
  Writer writer{bytes};
  column.write(writer);
  std::size_t allowance = 1000;
  RC_ASSERT(read_whole(bytes, [&](Reader& reader) {
              column = Column::read(reader, lives, allowance);
            }).has_value());
  for (std::size_t thing = 0; thing < things.size(); ++thing) {
    for (Tick age = 0; age < lives[thing].frames; ++age)
      RC_ASSERT(std::abs(column.value(thing, age) - things[thing][age]) <= tolerance.error);
  }
}

TEST(Curve, AStraightFlightIsOnePieceAndAHalfCircleAFew) {
  EXPECT_EQ(pieces_for(sampled(300, [](int tick) { return 17.3 + 5.71 * tick; })), 1);
  EXPECT_LE(pieces_for(sampled(180, [](int tick) { return 400 * std::sin(tick / 57.3); })), 4);
}

TEST(Curve, ALineGlidesBetweenTicksAndAJumpDoesNot) {
  std::vector<Piece> pieces;
  fit_curve(Samples{0, 10, 20, 30, 900, 900, 900}, {1, true}, pieces);
  EXPECT_DOUBLE_EQ(value_at(pieces, 1.5), 15);
  EXPECT_DOUBLE_EQ(value_at(pieces, 3.5), 900);
}

TEST(Column, OneWithMoreThanItsAllowanceIsRefused) {
  Column column;
  column.add(Samples{0, 50, 50, 9, 9, 70}, {0.49});
  Bytes bytes;
  Writer writer{bytes};
  column.write(writer);
  std::size_t allowance = 3;
  const std::array lives{Life{0, 6}};
  EXPECT_EQ(
      read_whole(bytes, [&](Reader& reader) { column = Column::read(reader, lives, allowance); }).error(),
      "it has too much in it");
}

TEST(Tracker, TheSecondOfTwoListsIsFollowedAsTheFirstGrows) {
  Tracker tracker;
  tracker.follow(std::array{Trace{0, 10}, Trace{0, 20}}, 1);
  const auto numbers = tracker.follow(std::array{Trace{10, 11}, Trace{77, 78}, Trace{20, 21}}, 2);
  EXPECT_EQ(std::vector(numbers.begin(), numbers.end()), (std::vector<std::uint32_t>{0, 2, 1}));
}

TEST(Tracker, AThingKeepsItsNumberWhenItsRowChanges) {
  Tracker tracker;
  tracker.follow(std::array{Trace{0, 10}, Trace{0, 20}, Trace{0, 30}});
  const auto numbers = tracker.follow(std::array{Trace{30.0001, 31}, Trace{20, 21}, Trace{77, 78}});
  EXPECT_EQ(std::vector(numbers.begin(), numbers.end()), (std::vector<std::uint32_t>{2, 1, 3}));
}

}  // namespace
}  // namespace wingmate::replay
