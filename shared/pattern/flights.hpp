// Bullets as things that fly straight: position, velocity and look, laid out for vector code.
#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "shared/pattern/library.hpp"

namespace wingmate::pattern {

/// No state that play can reach holds a larger number, and none this large can overflow a float.
inline constexpr double kLargestStored = 1e15;

[[nodiscard]] inline bool is_storable(double number) { return std::abs(number) <= kLargestStored; }
[[nodiscard]] inline bool is_storable(Vec2 v) { return is_storable(v.x) && is_storable(v.y); }

inline constexpr std::size_t kBlockSize = 8;

[[nodiscard]] constexpr std::size_t blocks_for(std::size_t bullets) {
  return (bullets + kBlockSize - 1) / kBlockSize;
}

/// A block of bullets along one axis: one cache line.
struct alignas(64) Track {
  static constexpr bool kBulk = true;

  std::array<float, kBlockSize> at, velocity;

  friend bool operator==(const Track&, const Track&) = default;
};

/// What vector code sees of Flights.
template <class T>
struct Axes {
  T* x;
  T* y;
};

class Flights {
 public:
  [[nodiscard]] std::size_t size() const { return badges_.size(); }
  [[nodiscard]] LookId look(std::size_t i) const { return badges_[i].look(); }
  [[nodiscard]] Badge badge(std::size_t i) const { return badges_[i]; }

  [[nodiscard]] Vec2 position(std::size_t i) const {
    return {x_[i / kBlockSize].at[i % kBlockSize], y_[i / kBlockSize].at[i % kBlockSize]};
  }

  [[nodiscard]] Vec2 velocity(std::size_t i) const {
    return {x_[i / kBlockSize].velocity[i % kBlockSize], y_[i / kBlockSize].velocity[i % kBlockSize]};
  }

  [[nodiscard]] Vec2 position_after(std::size_t i, int ticks) const {
    return position(i) + velocity(i) * static_cast<float>(ticks);
  }

  [[gnu::always_inline]] void push(Vec2 position, Vec2 velocity, Badge badge) {
    const std::size_t lane = size() % kBlockSize;
    if (lane == 0) [[unlikely]]
      add_block();
    set(x_.back(), y_.back(), lane, position, velocity);
    badges_.push_back(badge);
  }

  /// The last bullet takes its place.
  void remove(std::size_t i) {
    const std::size_t last = size() - 1;
    set(x_[i / kBlockSize], y_[i / kBlockSize], i % kBlockSize, position(last), velocity(last));
    set(x_.back(), y_.back(), last % kBlockSize, {}, {});
    badges_[i] = badges_.back();
    badges_.pop_back();
    if (last % kBlockSize == 0) {
      x_.pop_back();
      y_.pop_back();
    }
  }

  void clear() {
    x_.clear();
    y_.clear();
    badges_.clear();
  }

  [[nodiscard]] Axes<Track> axes() { return {x_.data(), y_.data()}; }
  [[nodiscard]] Axes<const Track> axes() const { return {x_.data(), y_.data()}; }

  [[nodiscard]] bool is_valid(std::size_t look_count) const;
  friend bool operator==(const Flights&, const Flights&) = default;
  void serialize(auto& archive) { archive(x_, y_, badges_); }

 private:
  void add_block();

  static void set(Track& x, Track& y, std::size_t lane, Vec2 position, Vec2 velocity) {
    x.at[lane] = position.x;
    y.at[lane] = position.y;
    x.velocity[lane] = velocity.x;
    y.velocity[lane] = velocity.y;
  }

  std::vector<Track> x_, y_;  ///< The spare places in the last block are zero.
  std::vector<Badge> badges_;
};

inline constexpr std::size_t kGroupSize = 32;

/// Flights as a search sees them.
struct Lines {
  const Flights& flights;
  int age = 0;  ///< A bullet is at its `position_after` this.
  /// For each of the first groups of bullets, a y that none of them is below. Whole blocks of them.
  std::span<const float> floors;
};

}  // namespace wingmate::pattern
