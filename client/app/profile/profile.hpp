// The player's own files, in the XDG folders.
#pragma once

#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/memory.hpp"
#include "client/app/profile/records.hpp"
#include "client/app/profile/settings.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::app {

class Profile {
 public:
  explicit Profile(const Result<std::filesystem::path>& config = config_folder(),
                   const Result<std::filesystem::path>& data = data_folder());

  Kept<Settings> settings;
  Kept<Memory> memory;
  Kept<Records> records;
  Result<std::filesystem::path> screenshots;
  Result<std::filesystem::path> seats;
  Result<std::filesystem::path> packs;
  Result<std::filesystem::path> art_cache;
  Result<std::filesystem::path> replays;
  Result<std::filesystem::path> videos;

  /// Each of these is the setting, or what the player has picked in play since they last changed it.
  [[nodiscard]] sim::ShipKind ship() const;
  [[nodiscard]] content::Difficulty difficulty() const;
  [[nodiscard]] bool teaches_controls() const;
  /// Those that were joined, the latest first, and then any others that the settings list.
  [[nodiscard]] std::vector<transport::Address> recent_servers() const;

  /// The code under which the player hosts. It is made on first use, and lasts until it is renewed.
  [[nodiscard]] std::string host_code();

  /// None of these touches the settings.
  void remember_ship(sim::ShipKind ship);
  void remember_difficulty(content::Difficulty difficulty);
  void remember_teaching(bool teaches);
  void remember_host_code(const std::string& code);

  /// Changes the setting, and puts it in force even if it was that already.
  void choose_ship(sim::ShipKind ship);

  [[nodiscard]] bool due() const { return settings.due() || memory.due() || records.due(); }
  void save();
  [[nodiscard]] std::vector<std::string> take_problems();
};

}  // namespace wingmate::app
