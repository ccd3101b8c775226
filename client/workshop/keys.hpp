// The workshop's keys. They are places on the keyboard, and none of them flies the ship.
#pragma once

#include <SDL_scancode.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace wingmate::workshop {

enum class Command : std::uint8_t {
  Pause,
  Step,
  StepBack,
  Slow,
  SeekBack,
  SeekOn,
  PreviousSection,
  NextSection,
  Restart,
  LowerRank,
  RaiseRank,
  Partner,
  NextShip,
  Hitboxes,
  ResetCamera,
  Legend
};

struct Key {
  SDL_Scancode scancode;
  Command command;
  std::string_view meaning;
  bool repeats = false;
};

inline constexpr auto kKeys = std::to_array<Key>({
    {SDL_SCANCODE_P, Command::Pause, "Pause"},
    {SDL_SCANCODE_PERIOD, Command::Step, "One tick on", true},
    {SDL_SCANCODE_COMMA, Command::StepBack, "One tick back", true},
    {SDL_SCANCODE_M, Command::Slow, "Slow motion"},
    {SDL_SCANCODE_LEFTBRACKET, Command::SeekBack, "5 s back", true},
    {SDL_SCANCODE_RIGHTBRACKET, Command::SeekOn, "5 s on", true},
    {SDL_SCANCODE_PAGEUP, Command::PreviousSection, "Previous part"},
    {SDL_SCANCODE_PAGEDOWN, Command::NextSection, "Next part"},
    {SDL_SCANCODE_HOME, Command::Restart, "Restart"},
    {SDL_SCANCODE_MINUS, Command::LowerRank, "Lower rank", true},
    {SDL_SCANCODE_EQUALS, Command::RaiseRank, "Higher rank", true},
    {SDL_SCANCODE_T, Command::Partner, "Second ship"},
    {SDL_SCANCODE_N, Command::NextShip, "Next ship"},
    {SDL_SCANCODE_H, Command::Hitboxes, "Hitboxes"},
    {SDL_SCANCODE_R, Command::ResetCamera, "Reset camera"},
    {SDL_SCANCODE_F1, Command::Legend, "These keys"},
});

}  // namespace wingmate::workshop
