#include "shared/transport/handshake.hpp"

#include <sodium.h>

#include <initializer_list>

namespace wingmate::transport {
namespace {

constexpr std::uint8_t kLastingKeyFlag = 1;
constexpr std::uint8_t kPasswordFlag = 2;
constexpr Duration kCookiePeriod = std::chrono::seconds(5);

struct Proof {
  Key password_share{};
  Key tag{};
};

/// BLAKE2b of some parts of fixed sizes, and then `text`.
template <std::size_t Size = sizeof(Key)>
std::array<std::uint8_t, Size> digest(std::initializer_list<ByteView> parts, std::string_view text) {
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, Size);
  for (const ByteView part : parts) crypto_generichash_update(&state, part.data(), part.size());
  crypto_generichash_update(&state, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  std::array<std::uint8_t, Size> hash{};
  crypto_generichash_final(&state, hash.data(), hash.size());
  return hash;
}

bool same_secret(ByteView one, ByteView other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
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

  /// A secret of one side's, for this connection alone.
  [[nodiscard]] Key password_scalar(const KeyPair& own_fresh) const {
    const auto wide = digest<crypto_core_ristretto255_NONREDUCEDSCALARBYTES>({own_fresh.secret_key, up()},
                                                                             "wingmate scalar");
    Key scalar{};
    crypto_core_ristretto255_scalar_reduce(scalar.data(), wide.data());
    return scalar;
  }

  /// That multiple of the point that the password names on this connection.
  [[nodiscard]] std::optional<Key> password_share(std::string_view password, const Key& scalar) const {
    Key base{};
    Key share{};
    crypto_core_ristretto255_from_hash(
        base.data(), digest<crypto_core_ristretto255_HASHBYTES>({up(), down()}, password).data());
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
struct PasswordTags {
  Key clients{};
  Key servers{};
};

std::optional<PasswordTags> password_tags(const Key& own_scalar, const Key& other_share,
                                          const Key& client_share) {
  Key point{};
  if (crypto_scalarmult_ristretto255(point.data(), own_scalar.data(), other_share.data()) != 0)
    return std::nullopt;
  return PasswordTags{digest({point, client_share}, "wingmate client's proof"),
                      digest({point, client_share}, "wingmate server's proof")};
}

}  // namespace

Echo echo_of(const Key& client_key) {
  Echo echo{};
  std::copy_n(client_key.begin(), echo.size(), echo.begin());
  return echo;
}

Cookie CookieMaker::cookie_for(const Hello& hello, const SocketAddress& from, Time now) const {
  const std::string period = std::to_string(now.time_since_epoch() / kCookiePeriod);
  return digest<sizeof(Cookie)>({secret_, hello.client_key, from.ip.bytes, WireNumber::of(from.port).bytes},
                                period);
}

bool CookieMaker::accepts(const Hello& hello, const SocketAddress& from, Time now) const {
  return same_secret(hello.cookie, cookie_for(hello, from, now)) ||
         same_secret(hello.cookie, cookie_for(hello, from, now - kCookiePeriod));
}

std::optional<Challenge> answer_hello(const Key& client_key, Slot slot, const KeyPair& fresh,
                                      const KeyPair& server, std::string_view password) {
  Agreement agreed;
  if (!exchange_as_server(agreed.fresh, fresh, client_key) ||
      !exchange_as_server(agreed.server, server, client_key)) {
    return std::nullopt;
  }
  Challenge challenge{
      .cipher = {slot, agreed.down(), agreed.up()},
      .welcome = {
          .echo = echo_of(client_key), .fresh_key = fresh.public_key, .server_key = server.public_key}};
  Terms terms;
  if (server.lasting) terms.flags |= kLastingKeyFlag;
  if (!password.empty()) {
    const auto share =
        agreed.password_share(password, challenge.password_scalar.emplace(agreed.password_scalar(fresh)));
    if (!share) return std::nullopt;
    terms.flags |= kPasswordFlag;
    terms.password_share = *share;
  }
  challenge.cipher.seal(Cargo::Terms, to_wire(terms), challenge.welcome.sealed_terms);
  return challenge;
}

std::optional<Introduction> answer_welcome(Welcome welcome, const KeyPair& client,
                                           std::string_view password) {
  const std::optional<Slot> slot = slot_of(welcome.sealed_terms);
  Agreement agreed;
  if (!slot || !exchange_as_client(agreed.fresh, client, welcome.fresh_key) ||
      !exchange_as_client(agreed.server, client, welcome.server_key)) {
    return std::nullopt;
  }
  Introduction met{.cipher = {*slot, agreed.up(), agreed.down()}, .server_key = welcome.server_key};
  const auto opened = met.cipher.open(welcome.sealed_terms);
  const auto terms = opened ? from_wire<Terms>(opened->payload) : std::nullopt;
  if (!terms) return std::nullopt;
  met.key_is_lasting = (terms->flags & kLastingKeyFlag) != 0;
  met.needs_password = (terms->flags & kPasswordFlag) != 0;
  if (met.needs_password) {
    const Key scalar = agreed.password_scalar(client);
    const auto share = agreed.password_share(password, scalar);
    const auto tags = share ? password_tags(scalar, terms->password_share, *share) : std::nullopt;
    if (!tags) return std::nullopt;
    const auto proof = to_wire(Proof{*share, tags->clients});
    met.proof.assign(proof.begin(), proof.end());
    met.servers_proof = tags->servers;
  }
  return met;
}

std::optional<Key> Challenge::answer_proof(ByteView proof) const {
  const auto parts = from_wire<Proof>(proof);
  if (!parts || !password_scalar) return std::nullopt;
  const auto tags = password_tags(*password_scalar, parts->password_share, parts->password_share);
  return tags && same_secret(tags->clients, parts->tag) ? std::optional(tags->servers) : std::nullopt;
}

bool Introduction::is_servers_proof(ByteView answer) const {
  return needs_password && same_secret(answer, servers_proof);
}

}  // namespace wingmate::transport
