// Matches the things of a list with those of the tick before. A wrong match only makes the file larger.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wingmate::replay {

/// A number that stands for a thing: as it would have been a tick ago, and as it is now.
struct Trace {
  double before = 0;
  double now = 0;
};

class Tracker {
 public:
  /// Gives each thing its number. New things get the next free ones, in their order.
  /// If the list is two lists end to end, saying where the second begins saves time.
  std::span<const std::uint32_t> follow(std::span<const Trace> traces, std::size_t second_begins = 0);

 private:
  std::vector<double> last_traces_;
  std::vector<std::uint32_t> numbers_;
  std::size_t second_began_ = 0;
  std::uint32_t next_number_ = 0;
};

}  // namespace wingmate::replay
