// The extremes of a measurement over the last so many ticks, or samples.
#pragma once

#include <vector>

namespace wingmate::client {

class RecentSamples {
 public:
  explicit RecentSamples(double span) : span_(span) {}

  void add(double time, double value);
  void clear();

  [[nodiscard]] bool empty() const { return highs_.empty(); }
  [[nodiscard]] double lowest() const { return -negated_lows_[0].value; }
  /// The second highest: what happened once says little of what will.
  [[nodiscard]] double high() const { return highs_[highs_.size() > 1 ? 1 : 0].value; }

 private:
  struct Sample {
    double time;
    double value;
    int outdone = 0;
  };

  void keep_highest(std::vector<Sample>& samples, Sample added) const;

  double span_;
  std::vector<Sample> highs_;  ///< Highest first, as is the next.
  std::vector<Sample> negated_lows_;
};

}  // namespace wingmate::client
