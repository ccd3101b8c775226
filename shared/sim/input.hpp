// Everything that reaches a scene from outside on one tick.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/core/field.hpp"
#include "shared/sim/rules.hpp"

namespace wingmate::sim {

using Buttons = std::uint16_t;

namespace button {
// These count for as long as they are held.
inline constexpr Buttons kUp = 1 << 0;
inline constexpr Buttons kDown = 1 << 1;
inline constexpr Buttons kLeft = 1 << 2;
inline constexpr Buttons kRight = 1 << 3;
inline constexpr Buttons kFire = 1 << 4;
inline constexpr Buttons kFocus = 1 << 5;
inline constexpr Buttons kHeld = (1 << 6) - 1;

// These are taps: set for one tick, and never guessed.
inline constexpr Buttons kBomb = 1 << 6;
inline constexpr Buttons kPause = 1 << 7;
inline constexpr Buttons kConfirm = 1 << 8;  ///< Resumes, continues, drafts an upgrade, or leaves the ending.
inline constexpr Buttons kRetire = 1 << 9;   ///< Ends the run, from a pause or a game over.
inline constexpr Buttons kSignalHelp = 1 << 10;
inline constexpr Buttons kSignalBombing = 1 << 11;
inline constexpr Buttons kSignalThanks = 1 << 12;
inline constexpr Buttons kOverdrive = 1 << 13;
inline constexpr Buttons kRetry = 1 << 14;  ///< Starts afresh, from a pause, a game over or the ending.
inline constexpr Buttons kAll = (1 << 15) - 1;
inline constexpr Buttons kTaps = kAll & ~kHeld;
}  // namespace button

/// An index into the ships that a game offers. The game's own come first, and have names here.
enum class ShipKind : std::uint8_t { Spread, Lance, Seeker, Bulwark, Count = content::kMostShipsOffered };

/// What the server knows of the player in a seat.
enum class Presence : std::uint8_t {
  Empty,
  Away,     ///< Silent for a while: out of play, with the seat kept.
  Covered,  ///< Its player cannot see this tick as it is judged, so the ship can neither be hit nor fire.
  Flying,
  Count
};

struct SeatInput {
  Buttons buttons = 0;
  Presence presence = Presence::Empty;
  ShipKind ship = ShipKind::Spread;

  bool operator==(const SeatInput&) const = default;
  void serialize(auto& archive) { archive(buttons, presence, ship); }
};

struct TickInput {
  PerSeat<SeatInput> seats;
  std::optional<Rules> start;  ///< Begins a new run.

  bool operator==(const TickInput&) const = default;
};

}  // namespace wingmate::sim
