#include "shared/transport/handshake.hpp"

#include <sodium.h>

#include <algorithm>
#include <bit>
#include <initializer_list>

namespace wingmate::transport {
namespace {

using protocol::Channel;

constexpr std::uint8_t kLastingKeyFlag = 1;
constexpr std::uint8_t kPasswordFlag = 2;

// These go on the wire as they lie in memory, which is safe since they hold only bytes.
struct Terms {
  std::uint8_t flags = 0;
  Key password_share{};
};

struct Welcome {
  Key fresh_key{};
  Key server_key{};
  std::array<std::uint8_t, sizeof(Terms) + Cipher::overhead(Channel::Control)> sealed_terms{};
};

struct Proof {
  Key password_share{};
  Key tag{};
};

template <class T>
Bytes to_wire(const T& value) {
  const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(T)>>(value);
  return {bytes.begin(), bytes.end()};
}

template <class T>
std::optional<T> from_wire(ByteView wire) {
  std::array<std::uint8_t, sizeof(T)> bytes{};
  if (wire.size() != bytes.size()) return std::nullopt;
  std::copy(wire.begin(), wire.end(), bytes.begin());
  return std::bit_cast<T>(bytes);
}

/// BLAKE2b of some keys and then `text`.
template <std::size_t Size = sizeof(Key)>
std::array<std::uint8_t, Size> digest(std::initializer_list<Key> keys, std::string_view text) {
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, Size);
  for (const Key& key : keys) crypto_generichash_update(&state, key.data(), key.size());
  crypto_generichash_update(&state, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  std::array<std::uint8_t, Size> hash{};
  crypto_generichash_final(&state, hash.data(), hash.size());
  return hash;
}

/// The outcome of the two key exchanges, as one side sees it.
struct Agreement {
  struct Directions {
    Key up{};
    Key down{};
  };
  Directions fresh;
  Directions server;

  ~Agreement() { sodium_memzero(this, sizeof *this); }

  [[nodiscard]] Key up() const { return digest({fresh.up, server.up}, "wingmate up"); }
  [[nodiscard]] Key down() const { return digest({fresh.down, server.down}, "wingmate down"); }

  /// Draws `scalar`, and returns that multiple of the point that the password names on this connection.
  [[nodiscard]] std::optional<Key> password_share(std::string_view password, Key& scalar) const {
    Key base{};
    Key share{};
    crypto_core_ristretto255_from_hash(
        base.data(), digest<crypto_core_ristretto255_HASHBYTES>({up(), down()}, password).data());
    crypto_core_ristretto255_scalar_random(scalar.data());
    if (crypto_scalarmult_ristretto255(share.data(), scalar.data(), base.data()) != 0) return std::nullopt;
    return share;
  }
};

bool exchange_as_server(Agreement::Directions& keys, const KeyPair& own, const Key& client) {
  return crypto_kx_server_session_keys(keys.up.data(), keys.down.data(), own.public_key.data(),
                                       own.secret_key.data(), client.data()) == 0;
}

bool exchange_as_client(Agreement::Directions& keys, const KeyPair& own, const Key& server) {
  return crypto_kx_client_session_keys(keys.down.data(), keys.up.data(), own.public_key.data(),
                                       own.secret_key.data(), server.data()) == 0;
}

/// The same on both sides only if both shares came from the same password.
std::optional<Key> password_tag(const Key& own_scalar, const Key& other_share, const Key& client_share) {
  Key point{};
  if (crypto_scalarmult_ristretto255(point.data(), own_scalar.data(), other_share.data()) != 0)
    return std::nullopt;
  return digest({point, client_share}, "wingmate password");
}

}  // namespace

std::optional<Challenge> answer_hello(ByteView hello, const KeyPair& server, std::string_view password) {
  const auto client_key = from_wire<Key>(hello);
  if (!client_key) return std::nullopt;
  const KeyPair fresh = throwaway_key_pair();
  Agreement agreed;
  if (!exchange_as_server(agreed.fresh, fresh, *client_key) ||
      !exchange_as_server(agreed.server, server, *client_key)) {
    return std::nullopt;
  }
  Challenge challenge{.cipher = {agreed.down(), agreed.up()}};
  Terms terms;
  if (server.lasting) terms.flags |= kLastingKeyFlag;
  if (!password.empty()) {
    const auto share = agreed.password_share(password, challenge.password_scalar.emplace());
    if (!share) return std::nullopt;
    terms.flags |= kPasswordFlag;
    terms.password_share = *share;
  }
  Welcome welcome{fresh.public_key, server.public_key};
  challenge.cipher.seal(Channel::Control, to_wire(terms), welcome.sealed_terms);
  challenge.welcome = to_wire(welcome);
  return challenge;
}

std::optional<Introduction> answer_welcome(ByteView welcome, const KeyPair& client,
                                           std::string_view password) {
  auto parts = from_wire<Welcome>(welcome);
  Agreement agreed;
  if (!parts || !exchange_as_client(agreed.fresh, client, parts->fresh_key) ||
      !exchange_as_client(agreed.server, client, parts->server_key)) {
    return std::nullopt;
  }
  Introduction met{.cipher = {agreed.up(), agreed.down()}, .server_key = parts->server_key};
  const auto opened = met.cipher.open(Channel::Control, parts->sealed_terms);
  const auto terms = opened ? from_wire<Terms>(*opened) : std::nullopt;
  if (!terms) return std::nullopt;
  met.key_is_lasting = (terms->flags & kLastingKeyFlag) != 0;
  met.needs_password = (terms->flags & kPasswordFlag) != 0;
  if (met.needs_password) {
    Key scalar{};
    const auto share = agreed.password_share(password, scalar);
    const auto tag = share ? password_tag(scalar, terms->password_share, *share) : std::nullopt;
    if (!tag) return std::nullopt;
    met.proof = to_wire(Proof{*share, *tag});
  }
  return met;
}

bool Challenge::is_met_by(ByteView proof) const {
  if (!password_scalar) return true;
  const auto parts = from_wire<Proof>(proof);
  if (!parts) return false;
  const auto tag = password_tag(*password_scalar, parts->password_share, parts->password_share);
  return tag && crypto_verify_32(tag->data(), parts->tag.data()) == 0;
}

}  // namespace wingmate::transport
