#include "client/replay/column.hpp"

#include <algorithm>

namespace wingmate::replay {
namespace {

constexpr unsigned kShapeCount = 4;

double bounded(double value) { return std::clamp(value, -2 * kLargestValue, 2 * kLargestValue); }

void write_whole(Writer& writer, double value) { writer(static_cast<std::int64_t>(value)); }

double read_whole_number(Reader& reader) {
  std::int64_t value = 0;
  reader(value);
  return bounded(static_cast<double>(value));
}

}  // namespace

void Column::add(std::span<const double> samples, Tolerance tolerance) {
  const auto first = static_cast<std::uint32_t>(pieces_.size());
  fit_curve(samples, tolerance, pieces_);
  curves_.push_back({std::round(samples.front()), first, static_cast<std::uint32_t>(pieces_.size()) - first});
}

double Column::value(std::size_t thing, double age) const {
  const auto& [start, first, count] = curves_[thing];
  return count == 0 ? start : value_at(std::span(pieces_).subspan(first, count), age);
}

/// A curve tends to go on as it was going, and to set out as the last thing's did.
void Column::for_each_rise(auto& column, const auto& visit) {
  double opening_slope = 0;
  for (const Curve& curve : column.curves_) {
    double slope = opening_slope;
    for (std::uint32_t i = 0; i < curve.piece_count; ++i) {
      auto& piece = column.pieces_[curve.first_piece + i];
      if (piece.shape == Piece::Shape::Jump) visit(piece, 0);
      if (piece.shape < Piece::Shape::Line) continue;
      visit(piece, bounded(std::round(slope * piece.length - piece.lead())));
      slope = piece.last_slope();
      if (i == 0) opening_slope = (piece.rise + piece.lead()) / piece.length;
    }
  }
}

/// Numbers of one kind lie together, which is what lets zstd shrink them.
void Column::write(Writer& writer) const {
  double last_start = 0;
  for (const Curve& curve : curves_)
    write_whole(writer, curve.start - std::exchange(last_start, curve.start));
  for (const Curve& curve : curves_) {
    for (std::uint32_t i = 0; i < curve.piece_count; ++i) {
      const Piece& piece = pieces_[curve.first_piece + i];
      const Tick length = i + 1 < curve.piece_count ? piece.length : 0;
      writer.write_varint(length * kShapeCount + static_cast<unsigned>(piece.shape));
    }
  }
  for (const Piece& piece : pieces_) {
    if (piece.shape != Piece::Shape::Bend) continue;
    write_whole(writer, piece.bow);
    write_whole(writer, piece.twist);
  }
  for_each_rise(*this, [&](const Piece& piece, double guess) { write_whole(writer, piece.rise - guess); });
}

Column Column::read(Reader& reader, std::span<const Life> lives, std::size_t& allowance) {
  const auto spend = [&allowance] { Reader::require(allowance-- > 0, "it has too much in it"); };
  Column column;
  double last_start = 0;
  for (std::size_t thing = 0; thing < lives.size(); ++thing) {
    spend();
    column.curves_.push_back({last_start = bounded(last_start + read_whole_number(reader))});
  }
  for (std::size_t thing = 0; thing < lives.size(); ++thing) {
    Curve& curve = column.curves_[thing];
    curve.first_piece = column.pieces_.size();
    for (Tick age = 0, last = lives[thing].frames - 1; age < last; age += column.pieces_.back().length) {
      spend();
      const std::uint64_t head = reader.read_varint((last - age + 1) * kShapeCount - 1);
      const auto length = static_cast<Tick>(head / kShapeCount);
      column.pieces_.push_back(
          {static_cast<Piece::Shape>(head % kShapeCount), age, length > 0 ? length : last - age});
      ++curve.piece_count;
    }
  }
  for (Piece& piece : column.pieces_) {
    if (piece.shape != Piece::Shape::Bend) continue;
    piece.bow = read_whole_number(reader);
    piece.twist = read_whole_number(reader);
  }
  for_each_rise(column, [&](Piece& piece, double guess) { piece.rise = guess + read_whole_number(reader); });
  for (const Curve& curve : column.curves_) {
    double from = curve.start;
    for (Piece& piece : std::span(column.pieces_).subspan(curve.first_piece, curve.piece_count))
      piece.from = std::exchange(from, from + piece.rise);
  }
  return column;
}

}  // namespace wingmate::replay
