// A socket that takes one system call for many datagrams, each way.
#pragma once

#include <memory>
#include <vector>

#include "shared/system/udp_socket.hpp"
#include "shared/transport/tunnels.hpp"

namespace wingmate::transport {

/// Totals since the start. Bytes are UDP payload.
struct DatagramCounts {
  std::uint64_t packets_in = 0;
  std::uint64_t packets_out = 0;
  std::uint64_t bytes_in = 0;
  std::uint64_t bytes_out = 0;
};

class BatchedSocket {
 public:
  BatchedSocket(std::shared_ptr<const UdpSocket> socket, std::size_t batch_size,
                std::shared_ptr<Tunnels> tunnels = nullptr)
      : socket_(std::move(socket)),
        tunnels_(std::move(tunnels)),
        arrived_(batch_size),
        leaving_(batch_size) {}
  BatchedSocket(const BatchedSocket&) = delete;
  BatchedSocket& operator=(const BatchedSocket&) = delete;
  ~BatchedSocket() { flush(); }

  [[nodiscard]] const UdpSocket& socket() const { return *socket_; }
  [[nodiscard]] const DatagramCounts& counts() const { return counts_; }

  /// Hands `take` what has arrived. It stops at about `most`, so that a flood cannot hold up the program.
  void receive(std::size_t most, const auto& take) {
    std::size_t count = arrived_.size();
    for (std::size_t total = 0; count == arrived_.size() && total < most; total += count) {
      count = socket_->receive(arrived_);
      hand_over(std::span(arrived_).first(count), take);
    }
    if (!tunnels_) return;
    tunnels_->receive(from_tunnels_);
    hand_over(from_tunnels_, take);
  }

  /// Queues a datagram, for the caller to fill in at once.
  [[nodiscard]] std::span<std::uint8_t> add(const Route& route, std::size_t size) {
    if (queued_ == leaving_.size()) flush();
    Datagram& datagram = route.tunnel != 0 ? to_tunnels_.emplace_back() : leaving_[queued_++];
    datagram.route = route;
    datagram.size = size;
    ++counts_.packets_out;
    counts_.bytes_out += size;
    return {datagram.buffer.data(), size};
  }

  void send(const Route& route, ByteView datagram) {
    std::copy(datagram.begin(), datagram.end(), add(route, datagram.size()).begin());
  }

  void flush() {
    socket_->send(std::span(leaving_).first(std::exchange(queued_, 0)));
    if (to_tunnels_.empty()) return;
    tunnels_->send(to_tunnels_);
    to_tunnels_.clear();
  }

 private:
  void hand_over(std::span<Datagram> datagrams, const auto& take) {
    for (Datagram& datagram : datagrams) {
      ++counts_.packets_in;
      counts_.bytes_in += datagram.size;
      take(datagram);
    }
  }

  std::shared_ptr<const UdpSocket> socket_;
  std::shared_ptr<Tunnels> tunnels_;
  std::vector<Datagram> from_tunnels_;
  std::vector<Datagram> to_tunnels_;
  std::vector<Datagram> arrived_;
  std::vector<Datagram> leaving_;
  std::size_t queued_ = 0;
  DatagramCounts counts_;
};

}  // namespace wingmate::transport
