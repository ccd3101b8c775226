// The addresses that the operator keeps out, in an SQLite file in the state folder. Servers may share one.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "shared/core/result.hpp"

namespace wingmate::server {

/// The host that `text` belongs to, as the log names it: an IPv4 address, or an IPv6 /64.
[[nodiscard]] Result<std::string> host_to_ban(std::string_view text);

/// None if there is no file yet.
[[nodiscard]] Result<std::set<std::string>> read_bans(const std::filesystem::path& folder);

/// Gives whether that changed anything. It waits for the disk, so keep it out of a tick.
[[nodiscard]] Result<bool> store_ban(const std::filesystem::path& folder, const std::string& host,
                                     bool banned);

}  // namespace wingmate::server
