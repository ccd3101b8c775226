// What the player has chosen, as settings.toml holds it.
#pragma once

#include <string>
#include <vector>

#include "client/app/play/bindings.hpp"
#include "shared/content/toml_value.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::app {

inline constexpr int kFullVolume = 100;
inline constexpr std::size_t kMostRecentServers = 6;

struct Settings {
  static constexpr int kVersion = 1;

  std::string name = "Pilot";
  sim::ShipKind ship = sim::ShipKind::Spread;
  content::Difficulty difficulty = content::Difficulty::Normal;
  int music_volume = 70;
  int effects_volume = 80;
  bool fullscreen = false;
  bool flash = true;
  bool shake = true;
  bool colour_blind = false;
  bool always_hitbox = false;
  bool auto_fire = false;
  bool teach_controls = true;
  std::vector<transport::Address> recent_servers;  ///< The latest first.
  Bindings bindings;

  void note_server(const transport::Address& address);

  /// Whatever the file leaves out keeps its usual value.
  [[nodiscard]] static Settings read(const content::TomlValue& top);
  [[nodiscard]] std::string write() const;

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
    {&Settings::teach_controls, "teach_controls", "Teach the controls",
     "A few lines at the start of your next game."},
});

}  // namespace wingmate::app
