// Makes frames from the picture track. It runs no rule of the game, and trusts nothing in the track.
#pragma once

#include "client/replay/column.hpp"
#include "client/replay/frame.hpp"
#include "client/replay/legend.hpp"

namespace wingmate::replay {

/// The most curves and pieces in one stretch.
inline constexpr std::size_t kMostStretchParts = 5 << 20;

class PictureReader {
 public:
  explicit PictureReader(Legend legend);

  /// Takes the place of the last stretch, whose frames borrowed their words from it.
  [[nodiscard]] Result<> load(ByteView stretch, Tick frames);
  /// `time` is in frames from the stretch's first, above -1, and may lie between two. The events stay as they
  /// are.
  void show(double time, Frame& frame) const;
  /// Appends those of one frame.
  void add_events(Tick frame, sim::Events& events) const;

 private:
  class Filler;

  /// Where a file has one of this release's columns.
  struct Source {
    std::optional<std::size_t> column;
    std::vector<std::optional<std::size_t>> choices;  ///< This release's for each of the file's.
  };
  struct ListSource {
    std::optional<std::size_t> list;
    std::vector<Source> columns;
  };
  struct List {
    std::vector<Life> lives;
    std::vector<Column> columns;
  };

  template <class T>
  void fill_list(std::size_t index, double time, std::vector<T>& things, std::size_t most,
                 const auto&... how) const;

  Legend legend_;
  std::vector<ListSource> sources_;
  std::vector<std::string> words_;
  std::vector<List> lists_;
};

}  // namespace wingmate::replay
