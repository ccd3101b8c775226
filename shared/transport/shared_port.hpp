// One socket for several clients on one thread, so that a crowd of bots needs few system calls.
#pragma once

#include "shared/transport/batched_socket.hpp"

namespace wingmate::transport {

/// On each tick: `receive`, poll and flush every client that has this as its `port`, and then `flush`.
class SharedPort {
 public:
  explicit SharedPort(std::shared_ptr<const UdpSocket> socket)
      : socket_(std::make_shared<BatchedSocket>(std::move(socket), kBatch)) {}

  void receive() {
    arrived_.clear();
    socket_->receive(kMostAtOnce, [this](const Datagram& datagram) {
      arrived_.emplace_back(datagram.route, datagram.bytes());
    });
  }
  void flush() { socket_->flush(); }

  /// Each client looks through them all for its own.
  [[nodiscard]] std::span<Datagram> arrived() { return arrived_; }
  [[nodiscard]] const std::shared_ptr<BatchedSocket>& socket() const { return socket_; }

 private:
  static constexpr std::size_t kBatch = 32;
  static constexpr std::size_t kMostAtOnce = 1024;

  std::shared_ptr<BatchedSocket> socket_;
  std::vector<Datagram> arrived_;
};

}  // namespace wingmate::transport
