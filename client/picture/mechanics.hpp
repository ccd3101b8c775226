// The rules that a player has to be told about.
#pragma once

#include <bitset>
#include <cstdint>

namespace wingmate::picture {

/// The most pressing come first.
enum class Mechanic : std::uint8_t {
  TogetherMarker,
  ApartMarker,
  Laser,
  OwnColour,
  Plating,
  Twins,
  Shield,
  Parts,
  Rescue,
  Overdrive,
  Answer,
  Chain,
  Gauge,
  Tether,
  Count
};

inline constexpr std::size_t kMechanicCount = static_cast<std::size_t>(Mechanic::Count);

class Mechanics {
 public:
  void add(Mechanic mechanic, bool present = true) {
    if (present) bits_.set(static_cast<std::size_t>(mechanic));
  }
  void add(Mechanics more) { bits_ |= more.bits_; }
  [[nodiscard]] bool has(Mechanic mechanic) const { return bits_[static_cast<std::size_t>(mechanic)]; }

 private:
  std::bitset<kMechanicCount> bits_;
};

}  // namespace wingmate::picture
