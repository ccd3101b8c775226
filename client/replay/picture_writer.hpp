// Turns the frames of one stretch into its part of the picture track.
#pragma once

#include <map>

#include "client/replay/column.hpp"
#include "client/replay/frame.hpp"
#include "client/replay/tracker.hpp"

namespace wingmate::replay {

class PictureWriter {
 public:
  /// Takes the frame of the next tick, and may reorder its lists.
  void add(Frame& frame);
  /// How many samples it holds, as a measure of its memory.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Bytes write() const;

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
  };

  template <class T>
  void add_list(List& list, std::span<T> things, std::size_t second_begins, const auto&... how);
  static void write_list(const List& list, Writer& writer);

  std::vector<List> lists_;
  std::map<std::string, std::size_t, std::less<>> words_{{"", 0}};
  Tick frames_ = 0;
  std::size_t size_ = 0;
};

}  // namespace wingmate::replay
