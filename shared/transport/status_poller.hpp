// Keeps asking servers for their status and measures their ping: named ones, and all on the LAN.
#pragma once

#include <deque>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/network.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::transport {

struct FoundServer {
  Address address;  ///< As given to `ask`, or else the IP address that answered.
  Status status;
  Duration ping{};  ///< Includes the wait for the next `poll`.
  bool on_lan = false;
  Time seen_at;
};

class StatusPoller {
 public:
  [[nodiscard]] static Result<StatusPoller> create();

  /// The look-up tells a name that did not resolve from a server that does not answer.
  Lookup ask(const Address& address) {
    return targets_.emplace_back(Target{address, Lookup(address.host)}).lookup;
  }
  /// Broadcasts on every network that this machine is on.
  void search_lan(std::uint16_t port = protocol::kDefaultPort) { lan_port_ = port; }

  /// Never blocks.
  void poll(Time now);

  /// The servers that answered in the last few seconds, in the order of their first answers.
  [[nodiscard]] const std::vector<FoundServer>& found_servers() const { return found_; }

 private:
  struct Target {
    Address address;
    Lookup lookup;
    Time ask_at = Time::min();
  };

  struct Question {
    std::uint64_t token = 0;
    Time asked_at;
    std::optional<Address> of;  ///< Nothing for a broadcast.
  };

  explicit StatusPoller(SharedSocket socket) : socket_(std::move(socket)) {}
  void send_question(const SocketAddress& to, Question question);
  void read_answer(const Datagram& datagram, Time now);

  SharedSocket socket_;
  std::vector<Target> targets_;
  std::optional<std::uint16_t> lan_port_;
  Time broadcast_at_ = Time::min();
  std::deque<Question> questions_;
  std::vector<FoundServer> found_;
};

/// Blocks until the server answers, for 4 s at most.
[[nodiscard]] Result<FoundServer> ask_status(const Address& address);

}  // namespace wingmate::transport
