// One field's curves for all the things of a list, and their form in a file.
#pragma once

#include "client/replay/curve.hpp"
#include "shared/core/archive.hpp"

namespace wingmate::replay {

/// When a thing is in the picture, in frames from the start of its stretch.
struct Life {
  Tick born = 0;
  Tick frames = 1;
};

class Column {
 public:
  /// Adds the next thing, from one sample for each of its frames.
  void add(std::span<const double> samples, Tolerance tolerance);
  [[nodiscard]] double value(std::size_t thing, double age) const;

  void write(Writer& writer) const;
  /// Takes its things and pieces out of `allowance`, and throws as `reader` does if that is too little.
  [[nodiscard]] static Column read(Reader& reader, std::span<const Life> lives, std::size_t& allowance);

 private:
  struct Curve {
    double start = 0;
    std::uint32_t first_piece = 0;
    std::uint32_t piece_count = 0;
  };

  /// Calls `visit(piece, guess)` for each piece that rises, with what its neighbours suggest for that rise.
  static void for_each_rise(auto& column, const auto& visit);

  std::vector<Curve> curves_;
  std::vector<Piece> pieces_;
};

}  // namespace wingmate::replay
