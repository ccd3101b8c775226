#include "shared/transport/keys.hpp"

#include <sodium.h>

#include <stdexcept>

#include "shared/core/byte_order_mark.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/storage.hpp"

namespace wingmate::transport {
namespace {

constexpr std::size_t kMostKeyFileBytes = 1024;

void derive_public_key(KeyPair& pair) {
  crypto_scalarmult_base(pair.public_key.data(), pair.secret_key.data());
}

}  // namespace

std::string to_hex(const Key& key) {
  std::array<char, 2 * sizeof(Key) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), key.data(), key.size());
}

std::optional<Key> key_from_hex(std::string_view hex) {
  Key key{};
  if (hex.size() != 2 * key.size() ||
      sodium_hex2bin(key.data(), key.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return key;
}

Key fingerprint(const Key& key) {
  Key hash{};
  crypto_generichash(hash.data(), hash.size(), key.data(), key.size(), nullptr, 0);
  return hash;
}

void randomize(Key& key) {
  // Every use of libsodium begins with a random key, so this is where it picks its fastest code.
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  randombytes_buf(key.data(), key.size());
}

KeyPair::~KeyPair() { sodium_memzero(secret_key.data(), secret_key.size()); }

KeyPair throwaway_key_pair() {
  KeyPair pair;
  randomize(pair.secret_key);
  derive_public_key(pair);
  return pair;
}

Result<KeyPair> lasting_key_pair(const std::filesystem::path& file) {
  KeyPair pair = throwaway_key_pair();
  pair.lasting = true;
  const auto lock = FolderLock::around(file);
  if (!lock) return tl::unexpected(lock.error());
  if (std::error_code error; !std::filesystem::exists(file, error) && !error) {
    return write_file_atomically(file, to_hex(pair.secret_key) + '\n').map([&] { return pair; });
  }
  const auto text = read_file(file, kMostKeyFileBytes);
  if (!text) return fail("{} {}", file.string(), text.error());
  const auto secret = key_from_hex(printable(*text, kMostKeyFileBytes));
  if (!secret) {
    return fail("{} is not a server key (64 hex digits). Restore it, or delete it to get a new key",
                file.string());
  }
  pair.secret_key = *secret;
  derive_public_key(pair);
  return pair;
}

Result<std::string> read_password_file(const std::filesystem::path& file) {
  const auto text = read_file(file, kMostKeyFileBytes);
  if (!text) return fail("the password file {} {}", file.string(), text.error());
  const std::string_view line = trim(without_byte_order_mark(*text));
  if (line.empty() || printable(line, line.size()) != line) {
    return fail("the password file {} must hold one line of UTF-8 text", file.string());
  }
  return std::string(line);
}

}  // namespace wingmate::transport
