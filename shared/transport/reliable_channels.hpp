// Carries `Control` and `Bulk` messages of any size over a link that loses datagrams. No I/O.
//
// Messages are cut into chunks here. Unlike ENet's own fragments, chunks let `Control` overtake a download,
// take no memory until they arrive, and leave, or leave again, when the pacer says so.
#pragma once

#include <deque>
#include <list>

#include "shared/transport/download_pacer.hpp"
#include "shared/transport/enet_peer.hpp"

namespace wingmate::transport {

/// What one direction of a connection may ask of its receiver's memory.
struct StreamLimits {
  std::size_t most_message_bytes = 0;
  std::size_t most_ahead_bytes = 0;  ///< Sent since the oldest chunk that is not acknowledged.
};

inline constexpr StreamLimits kToServer{protocol::kMostPacketBytes, 4 << 10};
inline constexpr StreamLimits kToClient{protocol::kMostBulkBytes, 2 << 20};

class ReliableChannels {
 public:
  /// One byte of each packet says whether it ends a message.
  static constexpr std::size_t kMostChunkBytes = EnetPeer::kMostPacketBytes - 1;

  struct Arrivals {
    std::vector<Bytes> messages;
    std::size_t acknowledged_chunks = 0;
  };

  /// `round_trip` is a first guess.
  ReliableChannels(EnetPeer::Output output, StreamLimits sending, StreamLimits receiving,
                   Duration round_trip);

  void send(protocol::Channel channel, ByteView message);
  void take_datagram(ByteView datagram) { enet_.take_datagram(datagram); }
  /// Reads the datagrams taken since the last call, and acknowledges them together.
  [[nodiscard]] Arrivals receive(Time now);

  /// Sends, or sends again, what is due. Datagrams that were taken must have been received.
  void flush(Time now);

  /// Whether `flush` may have work.
  [[nodiscard]] bool is_sending() const { return backlog_bytes_ > 0 || !sent_.empty(); }

  /// Why the connection cannot go on, if so.
  [[nodiscard]] std::optional<protocol::Closure> fault() const { return fault_; }

 private:
  struct Stream {
    std::list<Bytes> backlog;
    std::size_t sent_of_first = 0;
    Bytes arriving;
  };

  struct Chunk {
    enum class State : std::uint8_t { InFlight, Lost, Delivered };

    protocol::Channel channel{};
    std::size_t size = 0;
    State state = State::InFlight;
    bool resent = false;
    DownloadPacer::Departure departure;
    EnetPeer::Receipt receipt;
  };

  Stream& stream(protocol::Channel channel) { return channel == protocol::Channel::Bulk ? bulk_ : control_; }
  void assemble(const EnetPeer::Packet& packet, std::vector<Bytes>& messages);
  std::size_t read_receipts(Time now);
  void find_losses(Time now);
  [[nodiscard]] bool may_send(protocol::Channel channel, Time now) const;
  void send_backlog(protocol::Channel channel, Time now);
  void depart(Chunk& chunk, Time now);

  StreamLimits sending_;
  StreamLimits receiving_;
  Stream control_;
  Stream bulk_;
  std::size_t backlog_bytes_ = 0;
  std::optional<protocol::Closure> fault_;

  DownloadPacer pacer_;
  Duration round_trip_;  ///< Smoothed.
  int timeouts_ = 0;     ///< Since a round trip was last measured.
  Time progress_at_;     ///< The last acknowledgement, or the start of the wait for one.
  Time newest_delivered_left_at_;

  std::deque<Chunk> sent_;  ///< From the oldest that is not acknowledged.
  std::size_t ahead_bytes_ = 0;
  EnetPeer enet_;  ///< It points into `sent_`, so it must go first.
};

}  // namespace wingmate::transport
