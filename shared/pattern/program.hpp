// A BulletML pattern as flat, immutable bytecode.
//
// There is no call stack. BulletML has no conditions and a repeat runs at least once, so a recursive
// call never returns and is just a jump; every other call is inlined. Each parameter and loop counter
// therefore has a fixed register, and a script is a program counter and a few numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace wingmate::pattern {

using Register = std::uint8_t;

inline constexpr Register kZeroRegister = 0;
inline constexpr Register kRankRegister = 1;
/// Registers from here on belong to the running script. Those that outlast a wait are its slots.
inline constexpr Register kFirstSlot = 2;
inline constexpr std::size_t kMostSlots = 128;

/// Every number in a script stays within this, so that none becomes infinite.
inline constexpr double kLargestNumber = 1e9;
inline constexpr double kSmallestNumber = 1e-15;

[[nodiscard]] inline double bounded(double number) {
  if (std::abs(number) <= kLargestNumber) [[likely]]
    return number;
  return std::copysign(kLargestNumber, number);
}

/// Some processors take a hundred times as long over a denormal number, so none is allowed to arise.
[[nodiscard]] inline double tamed(double number) {
  return std::abs(number) < kSmallestNumber ? 0 : bounded(number);
}

[[nodiscard]] inline double quotient(double a, double b) { return b == 0 ? 0 : tamed(a / b); }

[[nodiscard]] inline double leftover(double a, double b) {
  return b == 0 ? 0 : bounded(a - b * static_cast<std::int32_t>(quotient(a, b)));
}

/// What a script can change gradually about its bullet. The drifts are BulletML's `accel`.
enum Control : std::uint8_t { Direction, Speed, DriftX, DriftY };
inline constexpr std::size_t kControlCount = 4;

/// Below, "value", "target" and "argument" are the instruction's.
enum class Op : std::uint8_t {
  // Arithmetic: target = target OP value.
  Load,
  Add,
  Multiply,
  Divide,
  Remainder,
  Rand,
  // These choose the direction and speed of the next shot or change, which `sequence` counts from.
  DirectionDefault,
  DirectionAim,
  DirectionAbsolute,
  DirectionRelative,
  DirectionSequence,
  SpeedAbsolute,
  SpeedRelative,
  SpeedSequence,
  // Only for bullets with no <fire> of their own, which fly as the last shot did. These copy the chosen
  // Control `argument` to `target`, or swap the two.
  Remember,
  Exchange,
  Fire,  ///< Shot number `argument`, whose parameters start at `target`.
  // These change the Control `argument`: the first two to what was chosen, over `value` ticks, and the
  // others by way of `value`, over `target` ticks.
  TurnToward,
  ReachSpeed,
  RampTo,
  RampBy,
  RampEachTick,
  Wait,
  Loop,  ///< Counts `target` down, and goes to `argument` while turns remain.
  Jump,
  Vanish,
  NextAction,  ///< Stands between a bullet's actions.
  End,
};

/// Its value is `offset + scale * source`. Most formulas have that shape, so cost no instruction.
struct Instruction {
  Op op = Op::End;
  Register target = kZeroRegister;
  Register source = kZeroRegister;
  std::uint32_t argument = 0;
  double offset = 0;
  double scale = 0;
};

/// What Exchange finds in its target before a script's first shot.
inline constexpr double kNoShotYet = -kLargestNumber;

/// Every program's first instruction is End. A script that is over, or was never there, points at it.
inline constexpr std::uint32_t kNoScript = 0;

struct Routine {
  std::uint32_t entry = kNoScript;
  std::uint8_t parameters = 0;
  std::uint8_t slots = 0;  ///< The parameters come first.
};

/// What one <bullet> element makes.
struct Shot {
  std::uint32_t label = 0;  ///< An index into `bullet_labels`.
  Routine routine;
};

struct Program {
  std::vector<Instruction> code{Instruction{}};
  std::vector<Routine> tops;
  std::vector<Shot> shots;
  /// The first is "", which stands for all unlabelled bullets.
  std::vector<std::string> bullet_labels{""};
  /// Its instructions, plus its commands with every reference written out. Memory and the time to
  /// compile both follow this.
  std::size_t weight = 0;
};

}  // namespace wingmate::pattern
