// What the player has chosen, as settings.toml holds it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/play/bindings.hpp"
#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/toml_fields.hpp"
#include "client/platform/turn.hpp"
#include "shared/reach/survey.hpp"

namespace wingmate::app {

/// A setting in percent, from 0 to 1.
constexpr float share_from(int percent) { return static_cast<float>(percent) / 100; }

struct Settings {
  static constexpr int kVersion = 1;
  static constexpr Author kAuthor = Author::Player;

  std::string name = "Pilot";
  // These three only say where to start. `Profile` knows what the player has picked since.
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
  bool vsync = true;
  bool show_fps = true;
  bool show_ping = true;
  bool rumble = true;
  int partner_opacity = 100;
  int shot_opacity = 100;
  int dead_zone = platform::kUsualDeadZone;
  platform::Turn turn = platform::Turn::None;
  Opposites opposite_keys = Opposites::Cancel;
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

/// The page of the settings menu on which something is.
enum class Topic : std::uint8_t { General, Picture, Controls };

struct SwitchSpec {
  bool Settings::*field;
  Topic topic;
  std::string_view name;  ///< In the file.
  std::string_view label;
  std::string_view hint;
};

inline constexpr auto kSwitches = std::to_array<SwitchSpec>({
    {&Settings::fullscreen, Topic::Picture, "fullscreen", "Fullscreen", "F11 does this on any screen."},
    {&Settings::vsync, Topic::Picture, "vsync", "Vsync",
     "One frame for each refresh of the display, so none tears. It needs a GPU."},
    {&Settings::flash, Topic::Picture, "flash", "Screen flashes",
     "Bombs and great explosions light up the whole field."},
    {&Settings::shake, Topic::Picture, "shake", "Screen shake", "Explosions jolt the field."},
    {&Settings::colour_blind, Topic::Picture, "colour_blind", "Colour-blind palette",
     "Bullet colours that stay apart with any kind of colour blindness."},
    {&Settings::always_hitbox, Topic::Picture, "always_hitbox", "Always show hitbox",
     "The dot that bullets must touch. Otherwise it shows while you focus."},
    {&Settings::show_fps, Topic::Picture, "show_fps", "Show FPS", "The frames a second, in the HUD."},
    {&Settings::show_ping, Topic::Picture, "show_ping", "Show ping",
     "A poor link is pointed out either way."},
    {&Settings::auto_fire, Topic::Controls, "auto_fire", "Auto-fire", "Your ship fires without a key held."},
    {&Settings::rumble, Topic::Controls, "rumble", "Rumble",
     "Your pad shakes when you are hit, bomb or use overdrive."},
});

/// A setting in percent.
struct LevelSpec {
  int Settings::*field;
  Topic topic;
  std::string_view name;  ///< In the file.
  std::string_view label;
  std::string_view hint;
  int least = 0;
  int most = 100;
  int step = 10;  ///< In the menu.
};

inline constexpr auto kLevels = std::to_array<LevelSpec>({
    {&Settings::music_volume, Topic::General, "music_volume", "Music"},
    {&Settings::effects_volume, Topic::General, "effects_volume", "Effects"},
    {&Settings::partner_opacity, Topic::Picture, "partner_opacity", "Partner's opacity",
     "Fades your partner's ship and fire. Their beacon and signals stay clear.", 20},
    {&Settings::shot_opacity, Topic::Picture, "shot_opacity", "Shots' opacity",
     "Fades both ships' fire, so that the enemy's stands out.", 20},
    {&Settings::dead_zone, Topic::Controls, "dead_zone", "Dead zone",
     "How far a stick must lean. Raise it if your ship drifts.", 5, 90, 5},
});

/// A setting with a few values, in the order of its enum.
template <class Enum>
struct ChoiceSpec {
  Enum Settings::*field;
  std::string_view name;  ///< In the file.
  std::string_view label;
  std::string_view hint;
  std::array<std::string_view, 3> names;
  std::array<std::string_view, 3> labels;
};

inline constexpr ChoiceSpec<platform::Turn> kTurnChoice{
    &Settings::turn,           "turn",
    "Turn the picture",        "For a monitor on its side, if the desktop is not turned.",
    {"none", "left", "right"}, {"No", "To the left", "To the right"}};
inline constexpr ChoiceSpec<Opposites> kOppositesChoice{
    &Settings::opposite_keys,
    "opposite_keys",
    "Opposite keys",
    "What it does to hold left and right together, or up and down.",
    {"cancel", "last", "first"},
    {"Cancel out", "The last wins", "The first wins"}};

}  // namespace wingmate::app
