// What the game remembers by itself from one run to the next, as state.toml holds it. It is kept apart
// from the settings so that playing never writes to a file that the player edits.
#pragma once

#include <set>

#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/toml_fields.hpp"

namespace wingmate::app {

/// A choice that stands in for a setting, such as the ship last picked in a lobby.
template <class Value>
struct Latest {
  std::optional<Value> value;
  std::optional<Value> setting;  ///< As it was then. If the player has changed it since, it wins.

  [[nodiscard]] bool is_outdated_by(std::optional<Value> setting_now) const {
    return value && setting != setting_now;
  }

  [[nodiscard]] std::optional<Value> over(std::optional<Value> setting_now) const {
    return value && setting == setting_now ? value : setting_now;
  }

  bool operator==(const Latest&) const = default;
};

/// A new field takes a line here, and one each in `read` and `write`. Older files simply lack it.
struct Memory {
  static constexpr int kVersion = 1;
  static constexpr Author kAuthor = Author::Game;

  std::vector<transport::Address> recent_servers;  ///< The latest first.
  Latest<sim::ShipKind> ship;
  Latest<content::Difficulty> difficulty;
  Latest<bool> teach_controls;
  std::set<std::string, std::less<>> lessons;  ///< Those that have been given.
  std::string host_code;                       ///< Empty until the player first hosts.

  void note_server(const transport::Address& address);

  [[nodiscard]] static Memory read(const content::TomlValue& top);
  [[nodiscard]] std::string write() const;

  bool operator==(const Memory&) const = default;
};

/// Whatever their codes.
[[nodiscard]] inline bool is_same_server(const transport::Address& one, const transport::Address& other) {
  return one.host == other.host && one.port == other.port;
}

}  // namespace wingmate::app
