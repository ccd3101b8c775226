#include "client/replay/curve.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wingmate::replay {
namespace {

using Shape = Piece::Shape;

/// These make `bow` count once at a half, and `twist` once at a quarter.
constexpr double kBowWeight = 4;
constexpr double kTwistWeight = 32.0 / 3;
constexpr Tick kShortestBend = 4;
/// About how many bytes each shape takes.
constexpr std::array kShapeCosts{1.0, 2.0, 2.2, 4.0};

/// The samples from where a piece begins.
struct Remainder {
  std::span<const double> samples;
  Tick begins;
  double from;
  double error;

  [[nodiscard]] Tick most_ticks() const { return static_cast<Tick>(samples.size()) - 1; }

  [[nodiscard]] Piece draw(Shape shape, Tick length) const {
    Piece piece{shape, begins, length, from};
    if (shape != Shape::Hold) piece.rise = std::round(samples[shape == Shape::Jump ? 1 : length]) - from;
    if (shape != Shape::Bend) return piece;
    const Tick quarter = (length + 2) / 4;
    const double share = static_cast<double>(quarter) / length;
    const double early = samples[quarter] - (from + piece.rise * share);
    const double late = samples[length - quarter] - (from + piece.rise * (1 - share));
    const double swell = 2 * share * (1 - share);
    piece.bow = std::round((early + late) / (kBowWeight * swell));
    piece.twist = std::round((early - late) / (kTwistWeight * swell * (1 - 2 * share)));
    return piece;
  }

  /// For how many ticks the piece stays close.
  [[nodiscard]] Tick reach(const Piece& piece) const {
    Tick ticks = 0;
    while (ticks < piece.length && std::abs(piece.at(begins + ticks + 1) - samples[ticks + 1]) <= error)
      ++ticks;
    return ticks;
  }

  /// Its length is 0 if none fits.
  [[nodiscard]] Piece longest(Shape shape) const {
    if (shape == Shape::Hold || shape == Shape::Jump) {
      Piece piece = draw(shape, most_ticks());
      piece.length = reach(piece);
      return piece;
    }
    const auto fits = [&](Tick length) { return reach(draw(shape, length)) == length; };
    Tick good = shape == Shape::Bend ? kShortestBend : 1;
    Tick bad = most_ticks();
    if (bad < good || !fits(good)) return {.length = 0};
    if (fits(bad)) return draw(shape, bad);
    while (bad - good > 1) {
      const Tick length = std::min(2 * good, (good + bad) / 2);
      (fits(length) ? good : bad) = length;
    }
    return draw(shape, good);
  }
};

double ticks_per_byte(const Piece& piece) {
  return piece.length / kShapeCosts[static_cast<std::size_t>(piece.shape)];
}

}  // namespace

double Piece::at(double age) const {
  if (shape == Shape::Hold || shape == Shape::Jump) return age > begins ? from + rise : from;
  const double share = (age - begins) / length;
  return from + share * (rise + (1 - share) * (kBowWeight * bow + kTwistWeight * twist * (1 - 2 * share)));
}

double Piece::lead() const { return kBowWeight * bow + kTwistWeight * twist; }

double Piece::last_slope() const { return (rise - kBowWeight * bow + kTwistWeight * twist) / length; }

void fit_curve(std::span<const double> samples, Tolerance tolerance, std::vector<Piece>& pieces) {
  for (Remainder rest{samples, 0, std::round(samples.front()), tolerance.error}; rest.most_ticks() > 0;) {
    Piece best = rest.longest(Shape::Hold);
    for (const Shape shape : {Shape::Jump, Shape::Line, Shape::Bend}) {
      if (best.length == rest.most_ticks() || (shape == Shape::Bend && !tolerance.bends)) break;
      if (const Piece other = rest.longest(shape); ticks_per_byte(other) > ticks_per_byte(best)) best = other;
    }
    pieces.push_back(best);
    rest = {rest.samples.subspan(best.length), best.begins + best.length, best.from + best.rise, rest.error};
  }
}

double value_at(std::span<const Piece> pieces, double age) {
  return std::partition_point(pieces.begin(), pieces.end() - 1,
                              [age](const Piece& piece) { return piece.begins + piece.length < age; })
      ->at(age);
}

}  // namespace wingmate::replay
