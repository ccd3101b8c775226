// A config with the files that it names read in. The start, a reload and --check-config all go through this.
#pragma once

#include <set>

#include "server/app/config.hpp"

namespace wingmate::server {

struct Setup {
  Config config;  ///< Its network has the password now, and still no key.
  Game game;
  std::set<std::string> bans;
};

/// Changes no file. Logs what it has loaded.
[[nodiscard]] Result<Setup> load_setup(Config config);

/// Where the key, the bans, the leaderboards and the saved games lie. It may not exist yet.
[[nodiscard]] Result<std::filesystem::path> state_folder(const Config& config);
[[nodiscard]] Result<std::filesystem::path> key_file(const Config& config);

/// Tries what else a start needs, short of listening or making a file.
[[nodiscard]] Result<> check_start(const Config& config);

/// The keys that differ, of those that only a start reads.
[[nodiscard]] std::vector<std::string_view> changes_that_need_a_restart(const Config& started,
                                                                        const Config& now);

}  // namespace wingmate::server
