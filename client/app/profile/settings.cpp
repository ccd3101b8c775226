#include "client/app/profile/settings.hpp"

#include <algorithm>

#include "client/app/profile/kept_file.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::app {
namespace {

using content::TomlValue;

void read_layout(const TomlValue& table, Layout layout, Bindings& bindings) {
  std::array<std::string_view, kActions.size()> names;
  std::ranges::transform(kActions, names.begin(), &ActionSpec::name);
  for (const TomlValue& entry : table.members(kActions.size())) {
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

std::string write_layout(Layout layout, const Bindings& bindings) {
  std::string text = fmt::format("\n[{}]\n", spec_of(layout).name);
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    const platform::Control control = bindings.control(layout, static_cast<Action>(action));
    text += fmt::format("{} = {}\n", kActions[action].name,
                        toml_quoted(platform::control_name(spec_of(layout).device, control)));
  }
  return text;
}

}  // namespace

void Settings::note_server(const transport::Address& address) {
  std::erase_if(recent_servers, [&](const transport::Address& old) {
    return old.host == address.host && old.port == address.port;
  });
  recent_servers.insert(recent_servers.begin(), address);
  if (recent_servers.size() > kMostRecentServers) recent_servers.pop_back();
}

Settings Settings::read(const TomlValue& top) {
  top.expect_keys({"version", "name", "ship", "difficulty", "music_volume", "effects_volume", "fullscreen",
                   "flash", "shake", "colour_blind", "always_hitbox", "auto_fire", "teach_controls",
                   "recent_servers", "keyboard", "gamepad", "left_half", "right_half"});
  Settings read;
  const std::string name = printable(top["name"].text_or(""), protocol::kMostNameCharacters);
  if (!name.empty()) read.name = name;
  read.ship = top["ship"].choice_or(read.ship, sim::kShipNames);
  read.difficulty = top["difficulty"].choice_or(read.difficulty, content::kDifficultyNames);
  read.music_volume = static_cast<int>(top["music_volume"].integer_or(read.music_volume, 0, kFullVolume));
  read.effects_volume =
      static_cast<int>(top["effects_volume"].integer_or(read.effects_volume, 0, kFullVolume));
  for (const SwitchSpec& spec : kSwitches) read.*spec.field = top[spec.name].flag_or(read.*spec.field);
  for (const TomlValue& item : top["recent_servers"].items(kMostRecentServers)) {
    constexpr std::size_t kMostAddressBytes = 400;
    const Result<transport::Address> address = transport::parse_address(item.text(kMostAddressBytes));
    if (!address) item.refuse(address.error());
    read.recent_servers.push_back(*address);
  }
  for (std::size_t layout = 0; layout < kLayouts.size(); ++layout)
    read_layout(top[kLayouts[layout].name], static_cast<Layout>(layout), read.bindings);
  return read;
}

std::string Settings::write() const {
  std::string text = fmt::format(
      "name = {}\nship = \"{}\"\ndifficulty = \"{}\"\nmusic_volume = {}\neffects_volume = {}\n",
      toml_quoted(name), sim::kShipNames[static_cast<std::size_t>(ship)],
      content::kDifficultyNames[static_cast<std::size_t>(difficulty)], music_volume, effects_volume);
  for (const SwitchSpec& spec : kSwitches) text += fmt::format("{} = {}\n", spec.name, this->*spec.field);
  text += "recent_servers = [\n";
  for (const transport::Address& address : recent_servers)
    text += fmt::format("  {},\n", toml_quoted(to_string(address)));
  text += "]\n";
  for (std::size_t layout = 0; layout < kLayouts.size(); ++layout)
    text += write_layout(static_cast<Layout>(layout), bindings);
  return text;
}

}  // namespace wingmate::app
