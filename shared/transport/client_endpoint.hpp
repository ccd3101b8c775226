// A client's connection to one server: finds it, checks who it is, and carries messages.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "shared/core/time.hpp"
#include "shared/protocol/link.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/keys.hpp"
#include "shared/transport/network.hpp"

namespace wingmate::transport {

struct Event;

struct ClientOptions {
  Address address;
  std::string password;
  /// Where servers' keys are remembered between runs, usually `known_servers_file()`; empty for nowhere.
  std::filesystem::path known_servers;
  /// A loopback port is whatever server was started last, so its key is not normally remembered.
  bool remember_loopback = false;
  std::uint16_t version = protocol::kVersion;
};

/// `on_open` comes two round trips after `open`. A wrong password shows one round trip later still.
/// Destroying the endpoint tells the server that the player left.
class ClientEndpoint final : public protocol::PolledLink {
 public:
  explicit ClientEndpoint(ClientOptions options) : options_(std::move(options)) {}
  ClientEndpoint(const ClientEndpoint&) = delete;
  ClientEndpoint& operator=(const ClientEndpoint&) = delete;
  ~ClientEndpoint() override { close(protocol::Closure::Left); }

  void open() override;
  void send(protocol::Channel channel, ByteView message) override;
  void close(protocol::Closure why) override;

  void poll(Time now, protocol::ClientListener& listener) override;
  void flush() override;

  /// The key that the server last showed, accepted or not.
  [[nodiscard]] std::optional<Key> server_key() const;
  /// After `KeyChanged`: makes the next `open`, and later runs, accept the key that was refused.
  void trust_new_key();
  /// What is wrong with the known-servers file, if anything. It never stops a game.
  [[nodiscard]] const std::string& warning() const { return warning_; }

 private:
  struct Attempt;
  struct Identity {
    Key key{};
    bool lasting = false;
  };
  using Outcome = std::optional<protocol::Closure>;

  Outcome dial(Attempt& attempt, Time now);
  Outcome handle(Attempt& attempt, const Event& event, Time now, protocol::ClientListener& listener);
  Outcome read_welcome(Attempt& attempt, ByteView welcome);
  Outcome check_identity(const Identity& shown);
  [[nodiscard]] bool remembers_keys() const;
  void remember(const Identity& identity);

  ClientOptions options_;
  std::optional<Lookup> lookup_;
  std::optional<Ip> ip_;
  std::optional<Identity> shown_;
  std::optional<Identity> pinned_;
  std::string warning_;
  /// Shared with `poll`, since a handler may replace it.
  std::shared_ptr<Attempt> attempt_;
};

}  // namespace wingmate::transport
