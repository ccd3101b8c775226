// An ENet host, with the defaults that do not suit a game changed. Private to the transport.
#pragma once

#include <enet/enet.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "shared/core/result.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/link.hpp"

namespace wingmate::transport {

inline constexpr std::size_t kChannelCount = static_cast<std::size_t>(protocol::Channel::Count);

/// How often an endpoint looks at its connections' deadlines.
inline constexpr Duration kWatchInterval = std::chrono::milliseconds(50);

template <auto Destroy>
struct Destroyer {
  void operator()(auto* handle) const { Destroy(handle); }
};
using Packet = std::unique_ptr<ENetPacket, Destroyer<enet_packet_destroy>>;

struct Event {
  ENetEventType type = ENET_EVENT_TYPE_NONE;
  ENetPeer* peer = nullptr;
  protocol::Channel channel{};
  std::uint32_t data = 0;
  Packet packet;

  [[nodiscard]] std::span<std::uint8_t> bytes() const { return {packet->data, packet->dataLength}; }
  /// Why the other side disconnected.
  [[nodiscard]] protocol::Closure closure() const;
};

class Host {
 public:
  /// Sees each datagram before ENet does, and returns true to keep it from ENet.
  using Intercept = std::function<bool(const ENetAddress& from, ByteView datagram)>;

  /// The error is the system's.
  [[nodiscard]] static tl::expected<Host, std::errc> create(const ENetAddress* bind, std::size_t slots);

  ENetHost* operator->() const { return host_.get(); }
  [[nodiscard]] ENetHost* get() const { return host_.get(); }
  void set_intercept(Intercept intercept) { intercept_ = std::move(intercept); }

  /// The next event. Gives nothing once the socket is empty, or a flood has had its share of the tick.
  [[nodiscard]] std::optional<Event> next_event();

 private:
  explicit Host(ENetHost* host) : host_(host) {}
  void read_socket(ENetEvent& event);

  std::unique_ptr<ENetHost, Destroyer<enet_host_destroy>> host_;
  Intercept intercept_;
  int effort_ = 0;  ///< Spent since the socket was last given up on.
  bool emptied_ = false;
};

/// Whether `datagram` holds only the kinds of command that we send. ENet would set aside 128 KiB for
/// one forged fragment, and queue empty packets without counting them against any limit.
[[nodiscard]] bool is_fit_for_enet(ByteView datagram);

/// Sends one datagram past ENet.
void send_raw(const ENetHost& host, const ENetAddress& to, ByteView datagram);

/// ENet doubles its wait after each loss, so a message lost three times is seconds late. This caps the
/// wait, at a little over the round trip but at least `shortest`.
void cap_resend_wait(ENetPeer& peer, std::chrono::milliseconds shortest);

}  // namespace wingmate::transport
