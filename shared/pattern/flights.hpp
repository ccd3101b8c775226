// Bullets as things that fly straight: position, velocity and look, laid out for vector code.
#pragma once

#include <array>
#include <cmath>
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

/// Short columns in one array make a small scene one run of memory, and a bullet two cache lines.
struct alignas(64) FlightBlock {
  static constexpr bool kBulk = true;

  std::array<float, kBlockSize> x, y, vx, vy;

  friend bool operator==(const FlightBlock&, const FlightBlock&) = default;
};

class Flights {
 public:
  [[nodiscard]] std::size_t size() const { return looks_.size(); }
  [[nodiscard]] LookId look(std::size_t i) const { return looks_[i]; }

  [[nodiscard]] Vec2 position(std::size_t i) const {
    const FlightBlock& block = blocks_[i / kBlockSize];
    return {block.x[i % kBlockSize], block.y[i % kBlockSize]};
  }

  [[nodiscard]] Vec2 velocity(std::size_t i) const {
    const FlightBlock& block = blocks_[i / kBlockSize];
    return {block.vx[i % kBlockSize], block.vy[i % kBlockSize]};
  }

  void set_position(std::size_t i, Vec2 position) {
    blocks_[i / kBlockSize].x[i % kBlockSize] = position.x;
    blocks_[i / kBlockSize].y[i % kBlockSize] = position.y;
  }

  void set_velocity(std::size_t i, Vec2 velocity) {
    blocks_[i / kBlockSize].vx[i % kBlockSize] = velocity.x;
    blocks_[i / kBlockSize].vy[i % kBlockSize] = velocity.y;
  }

  void push(Vec2 position, Vec2 velocity, LookId look) {
    const std::size_t i = size();
    if (i % kBlockSize == 0) blocks_.emplace_back();
    looks_.push_back(look);
    set_position(i, position);
    set_velocity(i, velocity);
  }

  /// The last bullet takes its place.
  void remove(std::size_t i) {
    const std::size_t last = size() - 1;
    set_position(i, position(last));
    set_velocity(i, velocity(last));
    looks_[i] = looks_[last];
    set_position(last, {});
    set_velocity(last, {});
    looks_.pop_back();
    if (last % kBlockSize == 0) blocks_.pop_back();
  }

  void clear() {
    blocks_.clear();
    looks_.clear();
  }

  [[nodiscard]] FlightBlock* blocks() { return blocks_.data(); }
  [[nodiscard]] const FlightBlock* blocks() const { return blocks_.data(); }

  [[nodiscard]] bool is_valid(std::size_t look_count) const;
  friend bool operator==(const Flights&, const Flights&) = default;
  void serialize(auto& archive) { archive(blocks_, looks_); }

 private:
  std::vector<FlightBlock> blocks_;  ///< The spare places in the last are zero.
  std::vector<LookId> looks_;
};

}  // namespace wingmate::pattern
