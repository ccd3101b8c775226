// A client's connection to one server: finds it, checks who it is, and carries messages.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/protocol/link.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/dialer.hpp"
#include "shared/transport/keys.hpp"
#include "shared/transport/network.hpp"
#include "shared/transport/server_trust.hpp"
#include "shared/transport/shared_port.hpp"

namespace wingmate::transport {

struct ClientOptions {
  Address address;  ///< Its host may be empty if there are `candidates`.
  std::string password;
  /// Where servers' keys are remembered between runs, usually `known_servers_file()`; empty for nowhere.
  std::filesystem::path known_servers;
  /// A loopback port is whatever server was started last, so its key is not normally remembered.
  bool remember_loopback = false;
  std::uint16_t version = protocol::kVersion;

  /// More places where the server may be. All are called at once, and the first to answer well is taken.
  std::vector<SocketAddress> candidates;
  /// The start of the `fingerprint` of the server's key, if that is known. It stands in for `known_servers`.
  Bytes expected_fingerprint;
  /// How long an address may stay silent before the first connection. A reconnection has the usual patience.
  Duration patience = kUsualPatience;
  /// A socket from `open_socket` for all connections. Without one, each has a fresh port.
  SharedSocket socket;
  /// In place of that, a socket that other clients of the same server use too.
  std::shared_ptr<SharedPort> port;
  /// Hears, within `poll`, of each datagram whose first byte is below 0x80, connected or not.
  std::function<void(const Datagram&)> on_stray;
};

/// `on_open` comes two round trips after `open`, or three with a password.
/// Destroying the endpoint tells the server that the player left.
class ClientEndpoint final : public protocol::PolledLink {
 public:
  explicit ClientEndpoint(ClientOptions options);
  ClientEndpoint(const ClientEndpoint&) = delete;
  ClientEndpoint& operator=(const ClientEndpoint&) = delete;
  ~ClientEndpoint() override { close(protocol::Closure::Left); }

  void open() override;
  void send(protocol::Channel channel, ByteView message) override;
  void close(protocol::Closure why) override;

  void poll(Time now, protocol::ClientListener& listener) override;
  void flush() override;

  /// Calls this address too, now and on reconnections. Beyond 64 it is ignored.
  void add_candidate(const SocketAddress& address);
  /// Where the server last proved to be.
  [[nodiscard]] const std::optional<SocketAddress>& server_address() const { return server_address_; }

  /// The key that the server last showed, accepted or not.
  [[nodiscard]] std::optional<Key> server_key() const { return trust_.shown_key(); }
  /// After `KeyChanged`: makes the next `open`, and later runs, accept the key that was refused.
  void trust_new_key() { trust_.accept_shown(); }
  /// What is wrong with the known-servers file, if anything. It never stops a game.
  [[nodiscard]] const std::string& warning() const { return trust_.warning(); }

 private:
  struct Attempt;
  using Outcome = std::optional<protocol::Closure>;

  void drop_own_socket();
  Outcome dial(Attempt& attempt);
  Outcome read(Attempt& attempt, Datagram& datagram, protocol::ClientListener& listener);
  Outcome watch(Attempt& attempt, protocol::ClientListener& listener);
  Outcome objection(const Dialer::Answer& answer);
  void meet(Attempt& attempt, Dialer::Answer answer, protocol::ClientListener& listener);
  void begin(Attempt& attempt, protocol::ClientListener& listener);

  ClientOptions options_;
  ServerTrust trust_;
  Time now_;
  std::optional<Lookup> lookup_;  ///< Until it has given addresses.
  std::optional<SocketAddress> server_address_;
  bool proof_spent_ = false;  ///< A server that we do not know has had its one guess at the password.
  /// These two are shared with `poll`, since a handler may replace them.
  std::shared_ptr<BatchedSocket> socket_;
  std::shared_ptr<Attempt> attempt_;
};

}  // namespace wingmate::transport
