// Carries out the operator's orders. Whatever reads a file or waits for a disk runs on the socket's thread,
// and only the change itself comes between two ticks.
#pragma once

#include "server/app/additions.hpp"
#include "server/app/between_ticks.hpp"
#include "server/app/invocation.hpp"
#include "server/runtime/admin_messages.hpp"
#include "server/runtime/network_server.hpp"
#include "shared/system/private_socket.hpp"

namespace wingmate::server {

class Admin {
 public:
  /// A reload changes `config`, within `obey`.
  Admin(NetworkServer& server, Config& config, Invocation invocation, Additions& additions)
      : server_(server),
        config_(config),
        started_(config),
        invocation_(std::move(invocation)),
        additions_(additions) {}
  Admin(const Admin&) = delete;
  ~Admin() { between_ticks_.close(); }

  /// Opens the config's socket, if it names one.
  [[nodiscard]] Result<> listen();
  /// Call it between ticks.
  void obey() { between_ticks_.run_waiting(); }

 private:
  using Report = Result<std::string>;

  [[nodiscard]] Bytes answer(ByteView question);
  [[nodiscard]] Report carry_out(const AdminRequest& request);
  [[nodiscard]] Report list_rooms();
  [[nodiscard]] Report kick(const AdminRequest& request);
  [[nodiscard]] Report set_ban(const std::string& address, bool banned);
  [[nodiscard]] Report list_bans() const;
  [[nodiscard]] Report say(const std::string& text);
  [[nodiscard]] Report set_motd(const std::string& text);
  [[nodiscard]] Report reload();
  [[nodiscard]] Report use_boards(const AdminRequest& request) const;

  NetworkServer& server_;
  Config& config_;
  const Config started_;
  const Invocation invocation_;
  Additions& additions_;
  BetweenTicks between_ticks_;
  PrivateSocket socket_;
};

}  // namespace wingmate::server
