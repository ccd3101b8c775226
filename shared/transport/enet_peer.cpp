#include "shared/transport/enet_peer.hpp"

#include <enet/enet.h>

#include <cstddef>
#include <cstring>
#include <new>
#include <stdexcept>
#include <utility>

namespace wingmate::transport {
namespace {

constexpr std::size_t kChannelCount = static_cast<std::size_t>(protocol::Channel::Count);
constexpr enet_uint32 kFrozenTime = 1;
constexpr enet_uint32 kAmpleWindowBytes = 16 << 20;
/// A datagram that holds only acknowledgements has no time in its header.
constexpr std::size_t kBareHeaderBytes = offsetof(ENetProtocolHeader, sentTime);
constexpr int kMostCommands = 2 * ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS;

static_assert(EnetPeer::kMostPacketBytes ==
              kMostPayloadBytes - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment));
static_assert(EnetPeer::kOverhead == sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendReliable));

template <auto Destroy>
struct Destroyer {
  void operator()(auto* handle) const { Destroy(handle); }
};
using OwnedPacket = std::unique_ptr<ENetPacket, Destroyer<enet_packet_destroy>>;

/// An ENet host with room for one peer, and what stands in for its socket.
struct Host {
  Host() : enet(enet_host_create(nullptr, 1, kChannelCount, 0, 0)) {
    if (!enet) throw std::bad_alloc();
    enet->mtu = peer().mtu = kMostPayloadBytes;
    enet->maximumPacketSize = EnetPeer::kMostPacketBytes;
  }

  [[nodiscard]] ENetPeer& peer() const { return *enet->peers; }
  void take(ByteView datagram) { inbox.emplace_back(datagram.begin(), datagram.end()); }
  std::vector<EnetPeer::Packet> service();
  /// In place of `take` and `service`, for a datagram with one packet at most.
  OwnedPacket read_one(ByteView datagram);
  void flush();

  std::unique_ptr<ENetHost, Destroyer<enet_host_destroy>> enet;
  EnetPeer::Output output;
  std::vector<Bytes> inbox;
  std::size_t read = 0;  ///< How much of the inbox ENet has had.
};

/// ENet's socket functions have no user pointer.
thread_local Host* host_in_service = nullptr;

std::vector<EnetPeer::Packet> Host::service() {
  std::vector<EnetPeer::Packet> packets;
  host_in_service = this;
  for (ENetEvent event{}; enet_host_service(enet.get(), &event, 0) > 0 || read < inbox.size();) {
    if (const OwnedPacket packet{event.packet})
      packets.push_back(
          {protocol::Channel{event.channelID}, {packet->data, packet->data + packet->dataLength}});
  }
  host_in_service = nullptr;
  inbox.clear();
  read = 0;
  return packets;
}

OwnedPacket Host::read_one(ByteView datagram) {
  inbox.resize(1);
  inbox.front().assign(datagram.begin(), datagram.end());
  read = 0;
  ENetEvent event{};
  host_in_service = this;
  enet_host_service(enet.get(), &event, 0);
  host_in_service = nullptr;
  return OwnedPacket{event.packet};
}

void Host::flush() {
  host_in_service = this;
  enet_host_flush(enet.get());
  host_in_service = nullptr;
}

ENetPacket* enqueue(ENetPeer& peer, protocol::Channel channel, ByteView packet, enet_uint32 flags) {
  ENetPacket* made = enet_packet_create(packet.data(), packet.size(), flags);
  if (made == nullptr || enet_peer_send(&peer, static_cast<enet_uint8>(channel), made) != 0) {
    enet_packet_destroy(made);
    throw std::bad_alloc();
  }
  return made;
}

/// Of the command that ends at `end`, whose last field it is.
std::size_t payload_size(ByteView datagram, std::size_t end) {
  return datagram[end - 2] << 8 | datagram[end - 1];
}

bool is_one_fast_packet(ByteView datagram) {
  constexpr std::size_t kPayloadAt = kBareHeaderBytes + sizeof(ENetProtocolSendUnsequenced);
  return datagram.size() >= kPayloadAt && datagram.size() <= kMostPayloadBytes &&
         ((datagram[0] << 8) & ENET_PROTOCOL_HEADER_FLAG_MASK) == 0 &&
         datagram[kBareHeaderBytes] ==
             (int{ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED} | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED) &&
         kPayloadAt + payload_size(datagram, kPayloadAt) == datagram.size();
}

/// Our handshake has made the connection, and ENet's would cost another round trip. So each end has that
/// with a twin in memory, and both come out of it with the same peer and session numbers.
void connect_in_memory(Host& host) {
  Host twin;
  host.output = [&](ByteView datagram) { twin.take(datagram); };
  twin.output = [&](ByteView datagram) { host.take(datagram); };
  const ENetAddress nowhere{};
  enet_host_connect(host.enet.get(), &nowhere, kChannelCount, 0);
  for (Host* turn : {&host, &twin, &host}) turn->service();
  if (host.peer().state != ENET_PEER_STATE_CONNECTED) throw std::runtime_error("ENet cannot start");
}

std::size_t header_bytes(ByteView datagram) {
  const bool has_time = ((datagram[0] << 8) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  return has_time ? sizeof(ENetProtocolHeader) : kBareHeaderBytes;
}

/// ENet acknowledges a packet only once, so a lost acknowledgement would cost as much as a lost packet. This
/// adds to each datagram of acknowledgements those of the one before.
EnetPeer::Output repeating_acknowledgements(EnetPeer::Output output) {
  return [output = std::move(output), earlier = Bytes()](ByteView datagram) mutable {
    if (header_bytes(datagram) != kBareHeaderBytes) return output(datagram);
    Bytes both(datagram.begin(), datagram.end());
    both.insert(both.end(), earlier.begin(), earlier.end());
    earlier.assign(datagram.begin() + kBareHeaderBytes, datagram.end());
    output(both);
  };
}

/// Between packets it holds nothing of any connection's.
struct FastHost {
  FastHost() {
    connect_in_memory(host);
    host.output = [this](ByteView datagram) { wrapped.assign(datagram.begin(), datagram.end()); };
  }

  Host host;
  Bytes wrapped;
  OwnedPacket unwrapped;
};

FastHost& fast_host() {
  thread_local FastHost shared;
  return shared;
}

}  // namespace

struct EnetPeer::State {
  Host host;
};

EnetPeer::EnetPeer(Output output, std::size_t most_waiting_bytes) : state_(std::make_unique<State>()) {
  Host& host = state_->host;
  connect_in_memory(host);
  host.output = repeating_acknowledgements(std::move(output));
  host.enet->maximumWaitingData = most_waiting_bytes;
  host.peer().windowSize = kAmpleWindowBytes;
}

EnetPeer::~EnetPeer() = default;

void EnetPeer::send(protocol::Channel channel, ByteView packet, Receipt& receipt) {
  ENetPacket* made = enqueue(state_->host.peer(), channel, packet, ENET_PACKET_FLAG_RELIABLE);
  // ENet frees a reliable packet when it is acknowledged.
  made->userData = &receipt;
  made->freeCallback = [](ENetPacket* freed) { static_cast<Receipt*>(freed->userData)->acknowledged = true; };
}

void EnetPeer::resend(const Receipt& receipt) {
  ENetPeer& peer = state_->host.peer();
  ENetList* sent = &peer.sentReliableCommands;
  for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
       node = enet_list_next(node)) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    if (command.packet == nullptr || command.packet->userData != &receipt) continue;
    command.roundTripTimeout = 0;
    peer.nextTimeout = kFrozenTime;
    return;
  }
}

void EnetPeer::take_datagram(ByteView datagram) {
  if (is_fit_for_enet(datagram)) state_->host.take(datagram);
}

std::vector<EnetPeer::Packet> EnetPeer::service() { return state_->host.service(); }

ByteView FastChannel::wrap(ByteView packet) {
  FastHost& shared = fast_host();
  ENetPeer& peer = shared.host.peer();
  peer.outgoingUnsequencedGroup = last_sent_;
  // Sequenced packets would be dropped when reordered.
  enqueue(peer, protocol::Channel::Fast, packet, ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_NO_ALLOCATE);
  shared.host.flush();
  last_sent_ = peer.outgoingUnsequencedGroup;
  return shared.wrapped;
}

std::optional<ByteView> FastChannel::unwrap(ByteView datagram) {
  if (!is_one_fast_packet(datagram)) return std::nullopt;
  FastHost& shared = fast_host();
  ENetPeer& peer = shared.host.peer();
  static_assert(sizeof window_ == sizeof peer.unsequencedWindow);
  peer.incomingUnsequencedGroup = window_start_;
  std::memcpy(peer.unsequencedWindow, window_.data(), sizeof window_);
  shared.unwrapped = shared.host.read_one(datagram);
  window_start_ = peer.incomingUnsequencedGroup;
  std::memcpy(window_.data(), peer.unsequencedWindow, sizeof window_);
  if (!shared.unwrapped) return std::nullopt;
  return ByteView{shared.unwrapped->data, shared.unwrapped->dataLength};
}

bool is_fit_for_enet(ByteView datagram) {
  if (datagram.empty() || datagram.size() > kMostPayloadBytes) return false;
  std::size_t at = header_bytes(datagram);
  for (int commands = 0; at < datagram.size() && commands < kMostCommands; ++commands) {
    const std::uint8_t kind = datagram[at] & ENET_PROTOCOL_COMMAND_MASK;
    if (kind == ENET_PROTOCOL_COMMAND_ACKNOWLEDGE) {
      at += sizeof(ENetProtocolAcknowledge);
      continue;
    }
    at += sizeof(ENetProtocolSendReliable);
    if (kind != ENET_PROTOCOL_COMMAND_SEND_RELIABLE || at > datagram.size()) return false;
    const std::size_t payload = payload_size(datagram, at);
    if (payload == 0) return false;
    at += payload;
  }
  return at == datagram.size();
}

}  // namespace wingmate::transport

// All that ENet asks of its system. A shared ENet takes these over its own, and one that is built from source
// leaves out unix.c and win32.c.
extern "C" {

using wingmate::transport::host_in_service;

int enet_initialize() { return 0; }
enet_uint32 enet_host_random_seed() { return 0; }
/// With time standing still, ENet never pings, throttles, resends or gives up by itself.
enet_uint32 enet_time_get() { return wingmate::transport::kFrozenTime; }

ENetSocket enet_socket_create(ENetSocketType /*type*/) { return 0; }
void enet_socket_destroy(ENetSocket /*socket*/) {}
int enet_socket_bind(ENetSocket /*socket*/, const ENetAddress* /*address*/) { return 0; }
int enet_socket_get_address(ENetSocket /*socket*/, ENetAddress* /*address*/) { return 0; }
int enet_socket_set_option(ENetSocket /*socket*/, ENetSocketOption /*option*/, int /*value*/) { return 0; }

int enet_socket_wait(ENetSocket /*socket*/, enet_uint32* condition, enet_uint32 /*timeout*/) {
  *condition = ENET_SOCKET_WAIT_NONE;
  return 0;
}

int enet_socket_send(ENetSocket /*socket*/, const ENetAddress* /*to*/, const ENetBuffer* parts,
                     size_t count) {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> datagram;
  std::size_t size = 0;
  for (const ENetBuffer& part : std::span(parts, count)) {
    std::memcpy(datagram.data() + size, part.data, part.dataLength);
    size += part.dataLength;
  }
  host_in_service->output({datagram.data(), size});
  return static_cast<int>(size);
}

int enet_socket_receive(ENetSocket /*socket*/, ENetAddress* from, ENetBuffer* parts, size_t /*count*/) {
  if (host_in_service->read == host_in_service->inbox.size()) return 0;
  const wingmate::Bytes& datagram = host_in_service->inbox[host_in_service->read++];
  std::memcpy(parts->data, datagram.data(), datagram.size());
  *from = {};
  return static_cast<int>(datagram.size());
}

}  // extern "C"
