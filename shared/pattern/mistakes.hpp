// What is wrong with a pattern: mistakes that stop it from loading, and warnings that do not.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace wingmate::pattern {

/// Thrown from deep in the tree. `compile` turns it into a value.
struct Mistake {
  std::size_t line;
  std::string cause;
};

/// Keeps the first so many. The rest are not even worded, so a file full of them loads as fast as any.
class Warnings {
 public:
  explicit Warnings(std::size_t most) : most_(most) {}

  void add(std::size_t line, const auto& word_cause) {
    if (kept_.size() < most_) kept_.push_back({line, word_cause()});
  }

  [[nodiscard]] std::vector<Mistake> by_line() && {
    std::stable_sort(kept_.begin(), kept_.end(),
                     [](const Mistake& a, const Mistake& b) { return a.line < b.line; });
    return std::move(kept_);
  }

 private:
  std::size_t most_;
  std::vector<Mistake> kept_;
};

}  // namespace wingmate::pattern
