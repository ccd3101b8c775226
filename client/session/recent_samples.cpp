#include "client/session/recent_samples.hpp"

#include <algorithm>

namespace wingmate::client {

void RecentSamples::keep_highest(std::vector<Sample>& samples, Sample added) const {
  constexpr std::size_t kMostSamples = 512;
  // A sample that two later ones outdo can never be among the highest two again.
  for (Sample& sample : samples) sample.outdone += added.value >= sample.value ? 1 : 0;
  std::erase_if(
      samples, [&](const Sample& sample) { return sample.outdone >= 2 || sample.time < added.time - span_; });
  samples.insert(
      std::ranges::find_if(samples, [&](const Sample& sample) { return sample.value <= added.value; }),
      added);
  if (samples.size() > kMostSamples) samples.pop_back();
}

void RecentSamples::add(double time, double value) {
  keep_highest(highs_, {time, value});
  keep_highest(negated_lows_, {time, -value});
}

void RecentSamples::clear() {
  highs_.clear();
  negated_lows_.clear();
}

}  // namespace wingmate::client
