// What the player has chosen, as settings.toml holds it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/play/bindings.hpp"
#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/spelling.hpp"
#include "shared/reach/survey.hpp"

namespace wingmate::app {

inline constexpr int kFullVolume = 100;

struct Settings {
  static constexpr int kVersion = 1;
  static constexpr Author kAuthor = Author::Player;

  std::string name = "Pilot";
  // Playing moves on from the three optional settings: ask `Profile` for what is in force.
  std::optional<sim::ShipKind> ship;
  std::optional<content::Difficulty> difficulty;
  std::optional<bool> teach_controls;
  int music_volume = 70;
  int effects_volume = 80;
  bool fullscreen = false;
  bool flash = true;
  bool shake = true;
  bool colour_blind = false;
  bool always_hitbox = false;
  bool auto_fire = false;
  std::vector<transport::Address> recent_servers;  ///< Listed after those that the game remembers.
  std::vector<transport::Address> stun_servers = reach::default_stun_servers();
  Bindings bindings;
  std::string second_name = "Player 2";  ///< Of a friend at this computer.

  /// Whatever the file leaves out keeps its usual value.
  [[nodiscard]] static Settings read(const content::TomlValue& top);
  /// `text` with just those values changed that differ from these.
  [[nodiscard]] Result<std::string> write_into(std::string text) const;

  bool operator==(const Settings&) const = default;
};

struct SwitchSpec {
  bool Settings::*field;
  std::string_view name;  ///< In the file.
  std::string_view label;
  std::string_view hint;
};

inline constexpr auto kSwitches = std::to_array<SwitchSpec>({
    {&Settings::fullscreen, "fullscreen", "Fullscreen", "F11 does this on any screen."},
    {&Settings::flash, "flash", "Screen flashes", "Bombs and great explosions light up the whole field."},
    {&Settings::shake, "shake", "Screen shake", "Explosions jolt the field."},
    {&Settings::colour_blind, "colour_blind", "Colour-blind palette",
     "Bullet colours that stay apart with any kind of colour blindness."},
    {&Settings::always_hitbox, "always_hitbox", "Always show hitbox",
     "The dot that bullets must touch. Otherwise it shows while you focus."},
    {&Settings::auto_fire, "auto_fire", "Auto-fire", "Your ship fires without a key held."},
});

}  // namespace wingmate::app
