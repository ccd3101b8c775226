// Agrees on a connection's keys, and checks the password both ways without sending it.
//
//   hello    client to server   its version and a fresh public key
//   retry    server to client   a cookie, which only someone at the client's address gets to see
//   hello    client to server   again, with the cookie
//   welcome  server to client   a fresh public key, the server's own, and, sealed, its terms
//   proof    client to server   sealed, if there is a password: the client knows it
//   proof    server to client   sealed: so does the server
//
// As in Noise's NX pattern, the keys mix two exchanges with the client's fresh key. The one with the
// server's fresh key keeps a recording secret even if the server's own key leaks later; the one with
// the server's own key proves who answered. The password check follows CPace: a further exchange on a
// base point hashed from the password and these keys. Even a false server learns only whether its one
// guess was right.
//
// The fresh keys are the only randomness, so fixed ones give fixed bytes.
#pragma once

#include <optional>
#include <string_view>

#include "shared/core/time.hpp"
#include "shared/protocol/link.hpp"
#include "shared/system/network.hpp"
#include "shared/transport/cipher.hpp"

namespace wingmate::transport {

using Cookie = std::array<std::uint8_t, 16>;
/// The start of the client's key. Every answer repeats it, so only someone who saw the hello can forge one.
using Echo = std::array<std::uint8_t, 8>;

[[nodiscard]] Echo echo_of(const Key& client_key);

/// This and `Refusal` stay the same in every version.
struct Hello {
  Mark mark = Mark::Hello;
  WireNumber version;
  Key client_key{};
  Cookie cookie{};
};

struct Refusal {
  Mark mark = Mark::Refusal;
  Echo echo{};
  protocol::Closure why{};
};

struct Retry {
  Mark mark = Mark::Retry;
  Echo echo{};
  Cookie cookie{};
};
static_assert(sizeof(Retry) < sizeof(Hello), "a forged address must draw less than was sent");

struct Terms {
  std::uint8_t flags = 0;
  Key password_share{};
};

struct Welcome {
  Mark mark = Mark::Welcome;
  Echo echo{};
  Key fresh_key{};
  Key server_key{};
  std::array<std::uint8_t, sizeof(Terms) + Cipher::kOverhead> sealed_terms{};
};

/// Lets a server keep nothing, and compute little, for a hello whose source address may be forged.
class CookieMaker {
 public:
  CookieMaker() { randomize(secret_); }

  [[nodiscard]] Cookie cookie_for(const Hello& hello, const SocketAddress& from, Time now) const;
  /// A cookie is good for 5 to 10 s.
  [[nodiscard]] bool accepts(const Hello& hello, const SocketAddress& from, Time now) const;

 private:
  Key secret_{};
};

/// The server's side of a handshake, once it has read the hello.
struct Challenge {
  Cipher cipher;
  Welcome welcome;
  std::optional<Key> password_scalar;

  /// The server's own proof, if the client's is good.
  [[nodiscard]] std::optional<Key> answer_proof(ByteView proof) const;
};

/// An empty `password` means none. Gives nothing if the client's key is unfit.
[[nodiscard]] std::optional<Challenge> answer_hello(const Key& client_key, Slot slot, const KeyPair& fresh,
                                                    const KeyPair& server, std::string_view password);

/// The client's side of a handshake, once it has read the welcome.
struct Introduction {
  Cipher cipher;
  Key server_key{};
  bool key_is_lasting = false;
  bool needs_password = false;
  Bytes proof;
  Key servers_proof{};

  [[nodiscard]] bool is_servers_proof(ByteView answer) const;
};

/// Gives nothing if the welcome is malformed, or if its sender does not hold the key that it names.
[[nodiscard]] std::optional<Introduction> answer_welcome(Welcome welcome, const KeyPair& client,
                                                         std::string_view password);

}  // namespace wingmate::transport
