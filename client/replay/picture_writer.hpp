// Turns the frames of one stretch into its part of the picture track.
#pragma once

#include <map>
#include <optional>

#include "client/replay/column.hpp"
#include "client/replay/frame.hpp"
#include "client/replay/tracker.hpp"

namespace wingmate::replay {

class PictureWriter {
 public:
  /// Takes the frame of the next tick, and may reorder its lists.
  void add(Frame& frame);
  /// How many numbers it holds, which is what its memory goes by.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// After the last frame, works through about so many of those numbers. Gives the bytes once it has done
  /// all.
  [[nodiscard]] std::optional<Bytes> write(std::size_t allowance);

 private:
  class Sampler;

  struct Thing {
    Life life;
    std::vector<double> samples;  ///< Each frame's in turn.
  };
  struct List {
    Tracker tracker;
    std::vector<Thing> things;
    std::vector<Tolerance> tolerances;  ///< One for each column, once there is a thing.
    std::vector<Column> columns;
    std::size_t things_fitted = 0;
    std::size_t columns_written = 0;
  };

  template <class T>
  void add_list(List& list, std::span<T> things, std::size_t second_begins, const auto&... how);
  static void fit(Thing& thing, List& list);
  /// False if `allowance` ran out first.
  bool write_list(List& list, std::size_t& allowance);

  std::vector<List> lists_;
  std::map<std::string, std::size_t, std::less<>> words_{{"", 0}};
  Tick frames_ = 0;
  std::size_t size_ = 0;

  Bytes bytes_;
  std::size_t lists_written_ = 0;
};

}  // namespace wingmate::replay
