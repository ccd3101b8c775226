// Agrees on a connection's keys in one round trip, and checks the password without sending it.
//
//   hello    client to server   a fresh public key
//   welcome  server to client   a fresh public key, the server's own, and, sealed, its terms
//   proof    client to server   sealed: the answer to the password challenge, if there was one
//
// As in Noise's NX pattern, the keys mix two exchanges with the client's fresh key. The one with the
// server's fresh key keeps a recording secret even if the server's own key leaks later; the one with
// the server's own key proves who answered. The password check follows CPace: a further exchange on a
// base point hashed from the password and these keys. Even a false server learns only whether its one
// guess was right.
#pragma once

#include <optional>
#include <string_view>

#include "shared/transport/cipher.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::transport {

/// The server's side of a handshake, once it has read the hello.
struct Challenge {
  Cipher cipher;
  Bytes welcome;
  std::optional<Key> password_scalar;

  /// `proof` is the client's first message, already opened by `cipher`.
  [[nodiscard]] bool is_met_by(ByteView proof) const;
};

/// An empty `password` means none. Gives nothing if the hello is malformed.
[[nodiscard]] std::optional<Challenge> answer_hello(ByteView hello, const KeyPair& server,
                                                    std::string_view password);

/// The client's side of a handshake, once it has read the welcome.
struct Introduction {
  Cipher cipher;
  Key server_key{};
  bool key_is_lasting = false;
  bool needs_password = false;
  Bytes proof;
};

/// The hello is `client.public_key`. Gives nothing if the welcome is malformed, or if its sender does
/// not hold the key that it names.
[[nodiscard]] std::optional<Introduction> answer_welcome(ByteView welcome, const KeyPair& client,
                                                         std::string_view password);

}  // namespace wingmate::transport
