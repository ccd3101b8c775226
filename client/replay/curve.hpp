// How one number changes over the life of a thing, as a few pieces that stay close to it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/core/time.hpp"

namespace wingmate::replay {

/// Values are whole numbers of a column's unit. Up to this size a double holds them exactly.
inline constexpr double kLargestValue = 1LL << 52;

/// It goes on from where the last piece ended.
struct Piece {
  enum class Shape : std::uint8_t { Hold, Jump, Line, Bend };

  Shape shape = Shape::Hold;
  Tick begins = 0;  ///< The thing's age at `from`.
  Tick length = 1;
  double from = 0;
  double rise = 0;
  double bow = 0;    ///< How far a bend's middle is from the straight line.
  double twist = 0;  ///< How much farther than that it is a quarter of the way along.

  [[nodiscard]] double at(double age) const;
  /// What the bend adds to the rise, if its first slope were kept up for its whole length.
  [[nodiscard]] double lead() const;
  /// The rise for each tick, at its end.
  [[nodiscard]] double last_slope() const;
};

struct Tolerance {
  double error = 0;  ///< At least a half, unless all the samples are whole numbers.
  bool bends = false;
};

/// Appends pieces that start from the first sample, rounded, and cover the rest of them.
void fit_curve(std::span<const double> samples, Tolerance tolerance, std::vector<Piece>& pieces);

/// `pieces` are those of one curve, and there is at least one.
[[nodiscard]] double value_at(std::span<const Piece> pieces, double age);

}  // namespace wingmate::replay
