// Random streams that are the same on every machine, and small enough for each bullet to carry one.
#pragma once

#include <cstdint>

namespace wingmate {

/// Scatters the bits of `value`, one to one. This is the finaliser of MurmurHash3.
constexpr std::uint32_t scramble(std::uint32_t value) {
  value = (value ^ (value >> 16)) * 0x85ebca6bU;
  value = (value ^ (value >> 13)) * 0xc2b2ae35U;
  return value ^ (value >> 16);
}

/// An odd number near 2^32 over the golden ratio: its multiples spread evenly.
inline constexpr std::uint32_t kGoldenStride = 0x9e3779b9;

/// The seed of stream `b` within the family `a`.
constexpr std::uint32_t mix_seed(std::uint32_t a, std::uint32_t b) {
  return scramble(scramble(a + kGoldenStride) + b);
}

class Random {
 public:
  Random() = default;
  explicit Random(std::uint32_t seed) : state_(seed) {}

  std::uint32_t next() { return scramble(state_ += kGoldenStride); }
  /// From 0 up to, but never, 1.
  float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }
  /// From 0 up to, but never, `limit`; 0 if that is 0.
  std::uint32_t below(std::uint32_t limit) { return (std::uint64_t{next()} * limit) >> 32; }

  friend bool operator==(Random, Random) = default;
  void serialize(auto& archive) { archive(state_); }

 private:
  std::uint32_t state_ = 0;
};

}  // namespace wingmate
