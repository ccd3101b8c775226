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

std::span<const std::uint32_t> Tracker::follow(std::span<const Trace> traces) {
  std::vector<std::uint32_t> numbers(traces.size(), kUnknown);
  // Most things stay in their rows. The rest are paired off in the order of their traces.
  std::vector<std::pair<double, std::size_t>> sought;
  std::vector<std::pair<double, std::uint32_t>> lost;
  for (std::size_t row = 0; row < std::max(traces.size(), numbers_.size()); ++row) {
    const bool is = row < traces.size();
    const bool was = row < numbers_.size();
    if (is && was && std::abs(traces[row].before - last_traces_[row]) < kNear) {
      numbers[row] = numbers_[row];
      continue;
    }
    if (is) sought.emplace_back(traces[row].before, row);
    if (was) lost.emplace_back(last_traces_[row], numbers_[row]);
  }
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
  last_traces_.clear();
  for (const Trace& trace : traces) last_traces_.push_back(trace.now);
  return numbers_ = std::move(numbers);
}

}  // namespace wingmate::replay
