#include "shared/transport/host.hpp"

#include <algorithm>
#include <cerrno>

namespace wingmate::transport {
namespace {

/// What one call of `enet_host_service` reads at most.
constexpr std::uint32_t kDatagramsPerRead = 256;
/// Effort counts datagrams. A call also walks every peer, which costs about as much as this many.
constexpr int kEffortPerRead = 32;
constexpr int kMostEffort = 12'000;
constexpr std::uint32_t kLongestResendWaitMs = 3000;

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
  return Host{host};
}

void Host::set_intercept(Intercept intercept) {
  intercept_ = std::move(intercept);
  host_->intercept = [](ENetHost* host, ENetEvent* /*event*/) -> int {
    return (*active_intercept)(host->receivedAddress, {host->receivedData, host->receivedDataLength});
  };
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
  const int status = enet_host_service(get(), &event, 0);
  const std::uint32_t count = host_->totalReceivedPackets - before;
  effort_ += kEffortPerRead + static_cast<int>(count);
  // Reading also stops early at an oversized datagram, and when a peer comes or goes.
  const bool interrupted =
      status < 0 || event.type == ENET_EVENT_TYPE_CONNECT || event.type == ENET_EVENT_TYPE_DISCONNECT;
  emptied_ = !interrupted && count < kDatagramsPerRead;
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
