#include "shared/transport/host.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>

#include "shared/transport/cipher.hpp"

namespace wingmate::transport {
namespace {

/// Effort counts datagrams. A call of `enet_host_service` also walks every peer, which costs about as much as
/// this many.
constexpr int kEffortPerRead = 32;
constexpr int kMostEffort = 12'000;
constexpr std::uint32_t kLongestResendWaitMs = 3000;
constexpr unsigned kCommandsInUse =
    1 << ENET_PROTOCOL_COMMAND_ACKNOWLEDGE | 1 << ENET_PROTOCOL_COMMAND_CONNECT |
    1 << ENET_PROTOCOL_COMMAND_VERIFY_CONNECT | 1 << ENET_PROTOCOL_COMMAND_DISCONNECT |
    1 << ENET_PROTOCOL_COMMAND_PING | 1 << ENET_PROTOCOL_COMMAND_SEND_RELIABLE |
    1 << ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | 1 << ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE;

/// ENet's intercept callback has no user pointer.
thread_local const Host::Intercept* active_intercept = nullptr;

}  // namespace

protocol::Closure Event::closure() const {
  using protocol::Closure;
  return data < static_cast<std::uint32_t>(Closure::Count) ? static_cast<Closure>(data) : Closure::Lost;
}

tl::expected<Host, std::errc> Host::create(const ENetAddress* bind, std::size_t slots) {
  [[maybe_unused]] static const int started = enet_initialize();
  ENetHost* host = enet_host_create(bind, slots, kChannelCount, 0, 0);
  if (host == nullptr) return tl::unexpected(std::errc{errno});
  host->intercept = [](ENetHost* self, ENetEvent* /*event*/) -> int {
    const ByteView datagram{self->receivedData, self->receivedDataLength};
    return (*active_intercept && (*active_intercept)(self->receivedAddress, datagram)) ||
           !is_fit_for_enet(datagram);
  };
  return Host{host};
}

std::optional<Event> Host::next_event() {
  ENetEvent event{};
  enet_host_check_events(get(), &event);
  while (event.type == ENET_EVENT_TYPE_NONE) {
    if (emptied_ || effort_ >= kMostEffort) {
      emptied_ = false;
      effort_ = 0;
      return std::nullopt;
    }
    read_socket(event);
  }
  return Event{event.type, event.peer, protocol::Channel{event.channelID}, event.data, Packet{event.packet}};
}

void Host::read_socket(ENetEvent& event) {
  // Or else, after anyone joins or leaves, ENet tells every peer about bandwidth limits that we never set.
  host_->recalculateBandwidthLimits = 0;
  active_intercept = &intercept_;
  const std::uint32_t before = host_->totalReceivedPackets;
  // Given no event to fill, ENet would discard the first message of a new connection.
  enet_host_service(get(), &event, 0);
  const std::uint32_t count = host_->totalReceivedPackets - before;
  effort_ += kEffortPerRead + static_cast<int>(count);
  // ENet stops reading after 256 datagrams, at an empty or oversized one, and when a peer comes or goes,
  // so only the socket can say whether more are waiting.
  std::uint32_t condition = ENET_SOCKET_WAIT_RECEIVE;
  enet_socket_wait(host_->socket, &condition, 0);
  emptied_ = condition == ENET_SOCKET_WAIT_NONE;
}

bool is_fit_for_enet(ByteView datagram) {
  if (datagram.empty()) return false;
  const bool has_time = ((datagram[0] << 8) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  std::size_t at = has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
  while (at < datagram.size()) {
    const std::uint8_t kind = datagram[at] & ENET_PROTOCOL_COMMAND_MASK;
    if (((kCommandsInUse >> kind) & 1) == 0) return false;
    at += enet_protocol_command_size(kind);
    if (at > datagram.size()) return false;
    if (kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE || kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
      const std::size_t payload = datagram[at - 2] << 8 | datagram[at - 1];  // The command's last field.
      if (payload < Cipher::overhead(protocol::Channel::Control)) return false;
      at += payload;
    }
  }
  return at == datagram.size();
}

void send_raw(const ENetHost& host, const ENetAddress& to, ByteView datagram) {
  const ENetBuffer buffer{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
  enet_socket_send(host.socket, &to, &buffer, 1);
}

void cap_resend_wait(ENetPeer& peer, std::chrono::milliseconds shortest) {
  const bool measured = peer.lastReceiveTime != 0;
  const std::uint32_t round_trip_ms = measured ? peer.roundTripTime : 0;
  const auto cap_ms =
      std::clamp<std::uint32_t>(round_trip_ms * 5 / 4, shortest.count(), kLongestResendWaitMs);
  ENetList* sent = &peer.sentReliableCommands;
  for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
       node = enet_list_next(node)) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    command.roundTripTimeout = std::min(command.roundTripTimeout, cap_ms);
    peer.nextTimeout = peer.host->serviceTime;
  }
}

}  // namespace wingmate::transport
