// Secrets: the key pair by which a server proves who it is, and the password that it may ask for.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "shared/core/result.hpp"

namespace wingmate::transport {

using Key = std::array<std::uint8_t, 32>;

[[nodiscard]] std::string to_hex(const Key& key);
[[nodiscard]] std::optional<Key> key_from_hex(std::string_view hex);

/// A hash of a public key. Its first bytes are enough to tell the key by.
[[nodiscard]] Key fingerprint(const Key& key);

/// An X25519 key pair. The secret half is wiped on destruction.
struct KeyPair {
  Key public_key{};
  Key secret_key{};
  bool lasting = false;  ///< Whether it outlives the process, and so is worth remembering.

  ~KeyPair();
};

[[nodiscard]] KeyPair throwaway_key_pair();

/// Reads the key in `file`, having first made one if there was no such file.
[[nodiscard]] Result<KeyPair> lasting_key_pair(const std::filesystem::path& file);

/// The one line of `file`, without the spaces around it.
[[nodiscard]] Result<std::string> read_password_file(const std::filesystem::path& file);

/// Fills `key` from the system's secure random source.
void randomize(Key& key);

}  // namespace wingmate::transport
