#include "client/replay/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wingmate::replay {
namespace {

/// A place that is worked back from a velocity is off by its rounding.
constexpr double kNear = 0.002;
constexpr std::uint32_t kUnknown = UINT32_MAX;

}  // namespace

std::span<const std::uint32_t> Tracker::follow(std::span<const Trace> traces, std::size_t second_begins) {
  std::vector<std::uint32_t> numbers(traces.size(), kUnknown);
  // Most things stay in their rows. The rest are paired off in the order of their traces.
  std::vector<std::pair<double, std::size_t>> sought;
  std::vector<std::pair<double, std::uint32_t>> lost;
  const auto compare_rows = [&](std::size_t row, std::size_t end, std::size_t old_row, std::size_t old_end) {
    for (; row < end || old_row < old_end; ++row, ++old_row) {
      const bool is = row < end;
      const bool was = old_row < old_end;
      if (is && was && std::abs(traces[row].before - last_traces_[old_row]) < kNear) {
        numbers[row] = numbers_[old_row];
        continue;
      }
      if (is) sought.emplace_back(traces[row].before, row);
      if (was) lost.emplace_back(last_traces_[old_row], numbers_[old_row]);
    }
  };
  second_begins = std::min(second_begins, traces.size());
  compare_rows(0, second_begins, 0, second_began_);
  compare_rows(second_begins, traces.size(), second_began_, numbers_.size());
  second_began_ = second_begins;
  std::ranges::sort(sought);
  std::ranges::sort(lost);
  auto candidate = lost.begin();
  for (const auto& [trace, row] : sought) {
    while (candidate != lost.end() && candidate->first <= trace - kNear) ++candidate;
    if (candidate != lost.end() && candidate->first < trace + kNear) numbers[row] = candidate++->second;
  }
  for (std::uint32_t& number : numbers) {
    if (number == kUnknown) number = next_number_++;
  }
  last_traces_.resize(traces.size());
  std::ranges::transform(traces, last_traces_.begin(), &Trace::now);
  return numbers_ = std::move(numbers);
}

}  // namespace wingmate::replay
