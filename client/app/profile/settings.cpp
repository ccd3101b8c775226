#include "client/app/profile/settings.hpp"

#include <algorithm>

#include "shared/content/toml_edit.hpp"
#include "shared/content/toml_salvage.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::app {
namespace {

using content::TomlEntry;
using content::TomlValue;

std::string name_or(std::string_view typed, const std::string& usual) {
  const std::string name = printable(typed, protocol::kMostNameCharacters);
  return name.empty() ? usual : name;
}

void read_layout(const TomlValue& table, Layout layout, Bindings& bindings) {
  std::array<std::string_view, kActions.size()> names;
  std::ranges::transform(kActions, names.begin(), &ActionSpec::name);
  for (const TomlValue& entry : table.members(SIZE_MAX)) {
    const auto index = std::ranges::find(names, lowercase(entry.key())) - names.begin();
    if (index == std::ssize(names))
      entry.refuse(fmt::format("unknown action \"{}\"{}", entry.key(), suggestion(entry.key(), names)));
    const std::string name(trim(entry.text()));
    const std::optional<platform::Control> control = platform::control_named(spec_of(layout).device, name);
    if (!control || !can_bind(layout, *control))
      entry.refuse(fmt::format("\"{}\" is no key or button that can be bound", name));
    bindings.bind(layout, static_cast<Action>(index), *control);
  }
}

template <class Enum>
TomlEntry entry_of(const ChoiceSpec<Enum>& spec, const Settings& settings) {
  return {"", spec.name, toml_quoted(spec.names[static_cast<std::size_t>(settings.*spec.field)])};
}

template <class Enum>
void read_choice(const TomlValue& top, const ChoiceSpec<Enum>& spec, Settings& settings) {
  settings.*spec.field = top[spec.name].choice_or(settings.*spec.field, spec.names);
}

std::vector<TomlEntry> entries_of(const Settings& settings) {
  std::vector<TomlEntry> entries{
      {"", "name", toml_quoted(name_or(settings.name, Settings{}.name))},
      {"", "second_name", toml_quoted(name_or(settings.second_name, Settings{}.second_name))},
      entry_of(kTurnChoice, settings),
      entry_of(kOppositesChoice, settings),
      {"", "recent_servers", to_toml(settings.recent_servers)},
      {"", "stun_servers", to_toml(settings.stun_servers)}};
  if (settings.ship) entries.push_back({"", "ship", to_toml(*settings.ship)});
  if (settings.difficulty) entries.push_back({"", "difficulty", to_toml(*settings.difficulty)});
  if (settings.teach_controls) entries.push_back({"", "teach_controls", to_toml(*settings.teach_controls)});
  for (const LevelSpec& spec : kLevels)
    entries.push_back({"", spec.name, std::to_string(settings.*spec.field)});
  for (const SwitchSpec& spec : kSwitches) entries.push_back({"", spec.name, to_toml(settings.*spec.field)});
  for (std::size_t layout = 0; layout < kLayouts.size(); ++layout) {
    for (std::size_t action = 0; action < kActions.size(); ++action) {
      const platform::Control control =
          settings.bindings.control(static_cast<Layout>(layout), static_cast<Action>(action));
      entries.push_back({kLayouts[layout].name, kActions[action].name,
                         toml_quoted(platform::control_name(kLayouts[layout].device, control))});
    }
  }
  return entries;
}

/// Those of `wanted` that reading `text` does not give.
std::vector<TomlEntry> missing_from(const std::string& text, std::vector<TomlEntry> wanted) {
  std::vector<TomlEntry> given;
  const auto read = [&](const TomlValue& top) { given = entries_of(Settings::read(top)); };
  if (content::salvage_toml(text, "", read))
    std::erase_if(wanted, [&](const TomlEntry& entry) { return std::ranges::count(given, entry) > 0; });
  return wanted;
}

}  // namespace

Settings Settings::read(const TomlValue& top) {
  top.expect_keys({"version",         "name",           "second_name", "ship",           "difficulty",
                   "music_volume",    "effects_volume", "fullscreen",  "flash",          "shake",
                   "colour_blind",    "always_hitbox",  "auto_fire",   "teach_controls", "recent_servers",
                   "stun_servers",    "keyboard",       "gamepad",     "left_half",      "right_half",
                   "joystick",        "vsync",          "turn",        "show_fps",       "show_ping",
                   "partner_opacity", "shot_opacity",   "dead_zone",   "rumble",         "opposite_keys"});
  Settings read;
  read.name = name_or(top["name"].text_or(""), read.name);
  read.second_name = name_or(top["second_name"].text_or(""), read.second_name);
  read_into(read.ship, top["ship"]);
  read_into(read.difficulty, top["difficulty"]);
  read_into(read.teach_controls, top["teach_controls"]);
  read_into(read.recent_servers, top["recent_servers"]);
  if (top["stun_servers"])
    read.stun_servers =
        read_addresses(top["stun_servers"], reach::kMostStunServers, reach::parse_stun_server);
  read_choice(top, kTurnChoice, read);
  read_choice(top, kOppositesChoice, read);
  for (const LevelSpec& spec : kLevels)
    read.*spec.field = static_cast<int>(top[spec.name].integer_or(read.*spec.field, spec.least, spec.most));
  for (const SwitchSpec& spec : kSwitches) read.*spec.field = top[spec.name].flag_or(read.*spec.field);
  for (std::size_t layout = 0; layout < kLayouts.size(); ++layout)
    read_layout(top[kLayouts[layout].name], static_cast<Layout>(layout), read.bindings);
  return read;
}

Result<std::string> Settings::write_into(std::string text) const {
  const std::vector<TomlEntry> wanted = entries_of(*this);
  // A binding displaces another as it is read, so one change can call for a second. Reading the text back
  // after each round finds those, and proves that no edit went astray.
  for (std::size_t round = 0; round <= kActions.size(); ++round) {
    const std::vector<TomlEntry> missing = missing_from(text, wanted);
    if (missing.empty()) return text;
    for (const TomlEntry& entry : missing) text = content::with_entry(text, entry);
  }
  return fail("cannot be changed until its mistakes are mended");
}

}  // namespace wingmate::app
