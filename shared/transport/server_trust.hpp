// Decides whether a server is the one that the player meant, by its key.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "shared/protocol/link.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::transport {

class ServerTrust {
 public:
  struct Identity {
    Key key{};
    bool lasting = false;
    /// A loopback port is whatever server was started last, so the file is neither read nor written.
    bool on_loopback = false;
  };

  /// `known_servers` and `expected_fingerprint` may each be empty.
  ServerTrust(Address address, std::filesystem::path known_servers, Bytes expected_fingerprint)
      : address_(std::move(address)),
        known_servers_(std::move(known_servers)),
        expected_fingerprint_(std::move(expected_fingerprint)) {}

  /// Why a server that shows this key must be refused, if so. It commits to nothing.
  [[nodiscard]] std::optional<protocol::Closure> objection(Identity shown);
  /// From now on only the key that was last shown will do; in later runs too, if it is a lasting one.
  void accept_shown();

  [[nodiscard]] bool has_accepted() const { return accepted_.has_value(); }
  [[nodiscard]] std::optional<Key> shown_key() const {
    return shown_ ? std::optional(shown_->key) : std::nullopt;
  }
  /// What is wrong with the known-servers file, if anything.
  [[nodiscard]] const std::string& warning() const { return warning_; }

 private:
  Address address_;
  std::filesystem::path known_servers_;
  Bytes expected_fingerprint_;
  std::optional<Identity> shown_;
  std::optional<Identity> accepted_;
  bool file_is_outdated_ = false;  ///< Whether accepting the key that was shown changes the file.
  std::string warning_;
};

}  // namespace wingmate::transport
