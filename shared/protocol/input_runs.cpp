#include "shared/protocol/input_runs.hpp"

namespace wingmate::protocol {
namespace {

// From the lowest bit: 6 held buttons, 4 for the ship, 2 for presence (0 is flying), and the taps. What is
// rare comes last, so that the varint of a usual input is one or two bytes, and none is over three.
constexpr int kShipBit = 6;
constexpr int kShipMask = 15;
constexpr int kPresenceBit = 10;
constexpr int kPresenceMask = 3;
constexpr int kTapShift = 6;
static_assert(static_cast<int>(sim::ShipKind::Count) == kShipMask + 1);
static_assert(static_cast<int>(sim::Presence::Count) == kPresenceMask + 1);
static_assert(sim::button::kHeld < 1 << kShipBit && sim::button::kAll << kTapShift < 1 << 21);

}  // namespace

std::uint32_t pack(sim::SeatInput input) {
  return (input.buttons & sim::button::kHeld) | static_cast<int>(input.ship) << kShipBit |
         (static_cast<int>(input.presence) ^ kPresenceMask) << kPresenceBit |
         (input.buttons & sim::button::kTaps) << kTapShift;
}

sim::SeatInput unpack(std::uint32_t packed) {
  return {
      static_cast<sim::Buttons>((packed & sim::button::kHeld) | (packed >> kTapShift & sim::button::kTaps)),
      static_cast<sim::Presence>(~packed >> kPresenceBit & kPresenceMask),
      static_cast<sim::ShipKind>(packed >> kShipBit & kShipMask)};
}

void InputRuns::append(sim::SeatInput input) {
  const std::uint32_t packed = pack(input);
  if (runs.empty() || runs.back().packed != packed || runs.back().length == UINT8_MAX)
    runs.push_back({0, packed});
  ++runs.back().length;
}

Tick InputRuns::ticks() const {
  Tick total = 0;
  for (const InputRun& run : runs) total += run.length;
  return total;
}

}  // namespace wingmate::protocol
