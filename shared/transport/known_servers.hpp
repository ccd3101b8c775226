// The keys of the servers that this player has joined: a text file with one HOST:PORT and key a line.
#pragma once

#include <filesystem>
#include <optional>

#include "shared/transport/address.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::transport {

/// The usual place, in the user's data folder.
[[nodiscard]] Result<std::filesystem::path> known_servers_file();

[[nodiscard]] Result<std::optional<Key>> recall_key(const std::filesystem::path& file, const Address& server);

/// Records the server's key, or with no key forgets the server. Lines that make no sense are kept, and
/// a file of another format is left alone.
[[nodiscard]] Result<> remember_key(const std::filesystem::path& file, const Address& server,
                                    const std::optional<Key>& key);

}  // namespace wingmate::transport
