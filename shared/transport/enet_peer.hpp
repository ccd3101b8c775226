// ENet, as one end of one connection: it numbers, packs, acknowledges and orders packets.
//
// It has no socket and no clock. Its datagrams come and go through calls, so it reads nothing that was not
// authenticated, and it resends only when told to. No other file includes ENet.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "shared/protocol/link.hpp"
#include "shared/transport/cipher.hpp"

namespace wingmate::transport {

class EnetPeer {
 public:
  /// Any more, and ENet would cut a packet into fragments.
  static constexpr std::size_t kMostPacketBytes = kMostPayloadBytes - 28;
  /// What ENet adds to a packet that has a datagram to itself.
  static constexpr std::size_t kOverhead = 10;

  using Output = std::function<void(ByteView datagram)>;

  struct Packet {
    protocol::Channel channel{};
    Bytes bytes;
  };

  /// Stands for a packet that was sent. It must stay where it is until it is acknowledged, or the peer is
  /// gone.
  struct Receipt {
    bool acknowledged = false;
  };

  /// It is connected from the start. Packets that arrive out of turn may take `most_waiting_bytes`.
  EnetPeer(Output output, std::size_t most_waiting_bytes);
  ~EnetPeer();

  void send(protocol::Channel channel, ByteView packet, Receipt& receipt);
  void resend(const Receipt& receipt);

  /// Drops a datagram that `is_fit_for_enet` does not pass.
  void take_datagram(ByteView datagram);

  /// Reads the datagrams taken and writes those that are due. Returns the packets whose turn has come.
  [[nodiscard]] std::vector<Packet> service();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// One end of a connection's `Fast` channel, whose packets are neither acknowledged nor ordered.
///
/// ENet remembers only their numbers. Those are kept here, and one ENet host does the work for all of a
/// thread's connections: with a host each, a busy server spends its time waiting for memory.
class FastChannel {
 public:
  /// Gives the datagram for `packet`. It lasts until this thread next wraps one.
  [[nodiscard]] ByteView wrap(ByteView packet);
  /// Gives nothing unless `datagram` is one `Fast` packet that is new. The packet lasts until this thread
  /// next unwraps one.
  [[nodiscard]] std::optional<ByteView> unwrap(ByteView datagram);

 private:
  std::uint16_t last_sent_ = 0;
  std::uint16_t window_start_ = 0;
  std::array<std::uint32_t, 32> window_{};  ///< A bit for each number that has arrived.
};

/// Whether `datagram` holds only acknowledgements and reliable packets. ENet would set aside 128 KiB for
/// one false fragment, and queue empty packets without counting them against any limit.
[[nodiscard]] bool is_fit_for_enet(ByteView datagram);

}  // namespace wingmate::transport
