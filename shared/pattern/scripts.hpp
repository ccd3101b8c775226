// The state of running scripts, as plain data that can be copied, compared and sent.
#pragma once

#include <span>
#include <vector>

#include "shared/core/random.hpp"
#include "shared/pattern/growth.hpp"
#include "shared/pattern/library.hpp"
#include "shared/pattern/ramps.hpp"

namespace wingmate::pattern {

/// Stands for a direction or a speed that a script has not chosen yet. No formula gives it.
inline constexpr double kUnchosen = 1e12;

/// A mirrored script thinks as an ordinary one does; what it sees and does is flipped at the edge.
struct Script {
  static constexpr bool kBulk = true;

  Ramps ramps;
  // `direction` and `speed` are the last that it chose. Side by side, they would be read in one load, which
  // stalls behind their separate stores.
  double direction = kUnchosen;
  std::uint32_t pattern = 0;
  std::uint32_t next = kNoScript;  ///< The program counter.
  double speed = kUnchosen;
  Random random;
  /// A bullet's next action starts a tick late, and libbulletml takes that tick off later waits and terms.
  std::uint16_t lag = 0;
  Seat target : 1 = 0;
  Owner owner : kOwnerBits = 0;
  std::int8_t handedness = 1;  ///< -1 if mirrored.

  /// Where its target lies, as it sees things from `position`.
  [[nodiscard]] Vec2 sight(Vec2 position, const PerSeat<Vec2>& targets) const {
    const Vec2 offset = targets[target] - position;
    return {offset.x * handedness, offset.y};
  }

  friend bool operator==(const Script&, const Script&) = default;
};

static_assert(sizeof(Script) == 80, "bulk data has no padding");

/// Scripts and their slots. All have as many slots as the neediest, so that any can take another's place.
class Scripts {
 public:
  static constexpr std::size_t kMostSlotsInAll = 1 << 23;

  [[nodiscard]] std::size_t size() const { return scripts_.size(); }
  [[nodiscard]] Script& operator[](std::size_t i) { return scripts_[i]; }
  [[nodiscard]] const Script& operator[](std::size_t i) const { return scripts_[i]; }
  [[nodiscard]] std::span<double> slots(std::size_t i) { return {slots_.data() + i * stride_, stride_}; }

  [[nodiscard]] std::size_t bytes() const { return size() * sizeof(Script) + slots_.size() * sizeof(double); }

  /// Makes way for `count` more scripts with that many slots, unless it would take too much memory.
  [[nodiscard]] bool admit(std::size_t count, std::size_t slot_count) {
    if ((size() + count) * std::max<std::size_t>(stride_, slot_count) > kMostSlotsInAll) return false;
    if (slot_count > stride_) widen(slot_count);
    return true;
  }

  /// Adds a script that has been admitted, for the caller to fill in.
  Script& push(std::span<const double> parameters) {
    make_room(scripts_, 1);
    make_room(slots_, stride_);
    for (std::size_t i = 0; i < stride_; ++i) slots_.push_back(i < parameters.size() ? parameters[i] : 0);
    return scripts_.emplace_back();
  }

  void copy(std::size_t from, std::size_t to) {
    scripts_[to] = scripts_[from];
    for (std::size_t i = 0; i < stride_; ++i) slots_[to * stride_ + i] = slots_[from * stride_ + i];
  }

  void truncate(std::size_t count) {
    scripts_.erase(scripts_.begin() + count, scripts_.end());
    slots_.erase(slots_.begin() + count * stride_, slots_.end());
    if (count == 0) stride_ = 0;
  }

  [[nodiscard]] bool is_valid(Library library) const;
  friend bool operator==(const Scripts&, const Scripts&) = default;
  void serialize(auto& archive) { archive(scripts_, slots_, stride_); }

 private:
  void widen(std::size_t stride);

  std::vector<Script> scripts_;
  std::vector<double> slots_;
  std::uint32_t stride_ = 0;
};

}  // namespace wingmate::pattern
