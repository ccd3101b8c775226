#include "shared/protocol/input_runs.hpp"

namespace wingmate::protocol {
namespace {

// From the lowest bit: 6 held buttons, the ship, 2 for presence (0 is flying), 7 taps. What is rare
// comes last, so that the varint of a usual input is one byte.
constexpr int kShipBit = 6;
constexpr int kPresenceBit = 7;
constexpr int kTapShift = 3;
constexpr int kPresenceMask = 3;
static_assert(static_cast<int>(sim::ShipKind::Count) == 2 && static_cast<int>(sim::Presence::Count) == 4);
static_assert(sim::button::kHeld < 1 << kShipBit && sim::button::kAll << kTapShift <= UINT16_MAX);

}  // namespace

std::uint16_t pack(sim::SeatInput input) {
  return (input.buttons & sim::button::kHeld) | static_cast<int>(input.ship) << kShipBit |
         (static_cast<int>(input.presence) ^ kPresenceMask) << kPresenceBit |
         (input.buttons & sim::button::kTaps) << kTapShift;
}

sim::SeatInput unpack(std::uint16_t packed) {
  return {
      static_cast<sim::Buttons>((packed & sim::button::kHeld) | (packed >> kTapShift & sim::button::kTaps)),
      static_cast<sim::Presence>(~packed >> kPresenceBit & kPresenceMask),
      static_cast<sim::ShipKind>(packed >> kShipBit & 1)};
}

void InputRuns::append(sim::SeatInput input) {
  const std::uint16_t packed = pack(input);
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
