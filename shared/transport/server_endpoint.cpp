#include "shared/transport/server_endpoint.hpp"

#include <algorithm>
#include <vector>

#include "shared/core/rate_limit.hpp"
#include "shared/core/text.hpp"
#include "shared/transport/address_limits.hpp"
#include "shared/transport/connection.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::transport {
namespace {

using protocol::Channel;
using protocol::Closure;
using protocol::PeerId;
using protocol::ServerListener;

constexpr int kSpareSlots = ENET_PROTOCOL_MAXIMUM_PEER_ID - kMostPeers;
constexpr int kSlotBits = 12;

/// Until a client echoes our first answer its address may be forged, so after a second it gets few resends.
constexpr Duration kLongestHalfOpen = std::chrono::seconds(7);
constexpr auto kHalfOpenResendWait = std::chrono::milliseconds(1000);
constexpr Duration kLongestHandshake = std::chrono::seconds(15);
constexpr Duration kLongestGoodbye = std::chrono::seconds(2);
constexpr Duration kTidyInterval = std::chrono::seconds(5);

/// A game sends 60 packets a second, and ten seconds' worth may arrive at once after a hiccup.
constexpr int kPacketBurst = 1500;
constexpr Duration kPacketInterval = std::chrono::milliseconds(4);
/// Traffic that never becomes a message, such as a stream of pings, counts by its size.
constexpr std::size_t kBytesCountedAsPacket = 256;
constexpr int kStatusBurst = 200;
constexpr Duration kStatusInterval = std::chrono::milliseconds(1);

/// A tick's inputs wait here. The kernel grants at most net.core.rmem_max and wmem_max.
constexpr int kSocketBufferBytes = 4 << 20;
constexpr std::size_t kMostWaitingBytes = 32 << 10;

/// A client, from ENet's connect event until its slot is free again.
struct ClientConnection {
  enum class State : std::uint8_t { AwaitingHello, AwaitingProof, Open, Closing };

  ClientConnection(ENetPeer& peer, PeerId peer_id, Time now)
      : id(peer_id), ip(peer.address.host), connection(peer, now, protocol::kMostPacketBytes), since(now) {}

  PeerId id;
  Ip ip;
  State state = State::AwaitingHello;
  bool counted = false;  ///< Whether it holds one of the server's places, and one of its address's.
  RateLimit packets{kPacketBurst, kPacketInterval};
  Connection connection;
  Time since;  ///< When it connected, or began to close.
  std::unique_ptr<Challenge> challenge;
};

/// What we keep beside each of ENet's peers.
struct Slot {
  std::unique_ptr<ClientConnection> client;
  std::optional<Time> half_open_since;
};

bool asks_to_connect(ByteView datagram) {
  return datagram.size() >= 2 &&
         ((datagram[0] << 8 | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

class EnetServer final : public ServerEndpoint {
 public:
  EnetServer(Host host, const ListenOptions& options)
      : options_(options),
        key_(options.key ? *options.key : throwaway_key_pair()),
        host_(std::move(host)),
        slots_(host_->peerCount),
        address_limits_(options.most_per_address, options.limit_loopback),
        status_{
            .name = options.name, .protocol = options.version, .needs_password = !options.password.empty()} {
    host_->maximumPacketSize = kMostSealedBytes;
    host_->maximumWaitingData = kMostWaitingBytes;
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, kSocketBufferBytes);
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_SNDBUF, kSocketBufferBytes);
    host_.set_intercept(
        [this](const ENetAddress& from, ByteView datagram) { return intercept(from, datagram); });
  }

  ~EnetServer() override {
    for (const Slot& slot : slots_) {
      if (slot.client) hang_up(*slot.client, Closure::ServerStopping);
    }
  }

  void send(PeerId peer, Channel channel, ByteView message) override {
    ClientConnection* client = find_open(peer);
    if (client == nullptr) return;
    const bool had_backlog = client->connection.has_backlog();
    client->connection.send(channel, message);
    if (!had_backlog && client->connection.has_backlog()) backlogged_.push_back(peer);
  }

  void close(PeerId peer, Closure why) override {
    if (ClientConnection* client = find_open(peer)) hang_up(*client, why);
  }

  void poll(Time now, ServerListener& listener) override {
    now_ = now;
    while (const auto event = host_.next_event()) handle(*event, listener);
    if (now >= watch_at_) watch_slots(listener);
    count_traffic();
  }

  void flush() override {
    std::erase_if(backlogged_, [this](PeerId peer) {
      ClientConnection* client = find_open(peer);
      if (client != nullptr) client->connection.send_backlog();
      return client == nullptr || !client->connection.has_backlog();
    });
    enet_host_flush(host_.get());
    count_traffic();
  }

  void wait(Duration timeout) override {
    std::uint32_t condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    const auto timeout_ms = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration::zero()));
    enet_socket_wait(host_->socket, &condition, timeout_ms.count());
  }

  void advertise(std::size_t rooms, std::size_t players) override {
    status_.rooms = rooms;
    status_.players = players;
  }

  [[nodiscard]] std::uint16_t port() const override { return host_->address.port; }
  [[nodiscard]] int peers() const override { return peers_; }
  [[nodiscard]] const Traffic& traffic() const override { return traffic_; }

 private:
  ClientConnection* find_open(PeerId peer) {
    const std::size_t index = peer % (1 << kSlotBits);
    ClientConnection* client = index < slots_.size() ? slots_[index].client.get() : nullptr;
    return client != nullptr && client->id == peer && client->state == ClientConnection::State::Open
               ? client
               : nullptr;
  }

  bool intercept(const ENetAddress& from, ByteView datagram) {
    if (!asks_to_connect(datagram)) return false;
    if (const auto token = read_status_query(datagram)) {
      ++traffic_.status_queries;
      if (status_replies_.take(now_)) send_raw(*host_.get(), from, status_reply({*token, status_}));
      return true;
    }
    // ENet walks all its slots several times a tick, so it is shown only as many as are needed.
    host_->peerCount = std::min(host_->peerCount + 1, slots_.size());
    // Past the limit an address is told so; past twice the limit it is ignored.
    host_->duplicatePeers = address_limits_.limits(from.host) ? 2 * options_.most_per_address : slots_.size();
    return false;
  }

  void handle(const Event& event, ServerListener& listener) {
    std::unique_ptr<ClientConnection>& client = slots_[event.peer->incomingPeerID].client;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      slots_[event.peer->incomingPeerID].half_open_since.reset();
      client = std::make_unique<ClientConnection>(
          *event.peer, ++arrivals_ << kSlotBits | event.peer->incomingPeerID, now_);
      if (const auto refusal = admit(*client, event.data)) refuse(*client, *refusal, listener);
    } else if (client && event.type == ENET_EVENT_TYPE_RECEIVE) {
      if (const auto refusal = receive(*client, event, listener)) refuse(*client, *refusal, listener);
    } else if (client) {
      const std::unique_ptr<ClientConnection> gone = std::move(client);
      release_place(*gone);
      if (gone->state == ClientConnection::State::Open) listener.on_close(gone->id, event.closure());
    }
  }

  std::optional<Closure> admit(ClientConnection& client, std::uint32_t version) {
    if (version != options_.version) return Closure::OtherVersion;
    if (peers_ >= options_.most_peers) return Closure::ServerFull;
    if (!address_limits_.enter(client.ip, now_)) return Closure::TooManyConnections;
    client.counted = true;
    ++peers_;
    return std::nullopt;
  }

  std::optional<Closure> receive(ClientConnection& client, const Event& event, ServerListener& listener) {
    if (client.state == ClientConnection::State::Closing) return std::nullopt;
    if (!client.packets.take(now_)) return Closure::Flooding;
    if (client.state == ClientConnection::State::AwaitingHello) return read_hello(client, event.bytes());
    const auto message = client.connection.receive(event.channel, event.bytes());
    if (!message) return client.connection.fault();
    if (client.state == ClientConnection::State::Open) {
      listener.on_message(client.id, *message);
    } else if (event.channel == Channel::Control) {
      return read_proof(client, *message, listener);
    } else if (event.channel == Channel::Bulk) {
      return Closure::BadMessage;
    }
    return std::nullopt;
  }

  std::optional<Closure> read_hello(ClientConnection& client, ByteView hello) const {
    auto challenge = answer_hello(hello, key_, options_.password);
    if (!challenge) return Closure::BadMessage;
    client.connection.send_in_clear(challenge->welcome);
    client.connection.secure(challenge->cipher);
    client.challenge = std::make_unique<Challenge>(std::move(*challenge));
    client.state = ClientConnection::State::AwaitingProof;
    return std::nullopt;
  }

  std::optional<Closure> read_proof(ClientConnection& client, ByteView proof, ServerListener& listener) {
    if (!address_limits_.may_guess(client.ip, now_)) return Closure::TooManyAttempts;
    if (!client.challenge->is_met_by(proof)) {
      address_limits_.note_wrong_guess(client.ip, now_);
      return Closure::WrongPassword;
    }
    client.challenge.reset();
    client.state = ClientConnection::State::Open;
    listener.on_open(client.id, {ip_text(client.ip), address_limits_.limits(client.ip)});
    return std::nullopt;
  }

  void watch_slots(ServerListener& listener) {
    watch_at_ = now_ + kWatchInterval;
    for (std::size_t index = 0; index < host_->peerCount; ++index) {
      Slot& slot = slots_[index];
      if (!slot.client) {
        watch_half_open(slot, host_->peers[index]);
      } else if (const auto fault = watch_client(*slot.client);
                 slot.client->state != ClientConnection::State::Closing) {
        if (fault) refuse(*slot.client, *fault, listener);
      } else if (now_ - slot.client->since > kLongestGoodbye) {
        slot.client.reset();
      }
    }
    while (host_->peerCount > 1 && host_->peers[host_->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
      --host_->peerCount;
    }
    if (now_ >= tidy_at_) {
      tidy_at_ = now_ + kTidyInterval;
      address_limits_.tidy(now_);
    }
  }

  /// ENet reports nothing of a connection that was asked for and never completed.
  void watch_half_open(Slot& slot, ENetPeer& peer) {
    const Time since = std::exchange(slot.half_open_since, std::nullopt).value_or(now_);
    if (peer.state == ENET_PEER_STATE_DISCONNECTED) return;
    if (now_ - since <= kLongestHalfOpen) {
      slot.half_open_since = since;
      cap_resend_wait(peer, now_ - since < kHalfOpenResendWait ? kShortestResendWait : kHalfOpenResendWait);
    } else {
      ++traffic_.refusals[static_cast<std::size_t>(Closure::NoAnswer)];
      enet_peer_reset(&peer);
    }
  }

  std::optional<Closure> watch_client(ClientConnection& client) {
    for (std::size_t count = client.connection.watch(now_) / kBytesCountedAsPacket; count > 0; --count) {
      if (!client.packets.take(now_)) return Closure::Flooding;
    }
    if (client.state != ClientConnection::State::Open && now_ - client.since > kLongestHandshake)
      return Closure::Lost;
    return client.connection.fault();
  }

  void refuse(ClientConnection& client, Closure why, ServerListener& listener) {
    const bool was_open = client.state == ClientConnection::State::Open;
    ++traffic_.refusals[static_cast<std::size_t>(why)];
    hang_up(client, why);
    if (was_open) {
      listener.on_close(client.id, why);
    } else if (options_.on_refusal) {
      options_.on_refusal(ip_text(client.ip), why);
    }
  }

  void hang_up(ClientConnection& client, Closure why) {
    if (client.state == ClientConnection::State::Closing) return;
    client.state = ClientConnection::State::Closing;
    client.since = now_;
    client.connection.close(why);
    release_place(client);
  }

  void release_place(ClientConnection& client) {
    if (!std::exchange(client.counted, false)) return;
    address_limits_.leave(client.ip);
    --peers_;
  }

  /// ENet's own totals are 32 bits wide.
  void count_traffic() {
    traffic_.packets_in += std::exchange(host_->totalReceivedPackets, 0);
    traffic_.packets_out += std::exchange(host_->totalSentPackets, 0);
    traffic_.bytes_in += std::exchange(host_->totalReceivedData, 0);
    traffic_.bytes_out += std::exchange(host_->totalSentData, 0);
  }

  ListenOptions options_;
  KeyPair key_;
  Host host_;
  std::vector<Slot> slots_;
  std::vector<PeerId> backlogged_;
  AddressLimits address_limits_;
  Status status_;
  RateLimit status_replies_{kStatusBurst, kStatusInterval};
  Traffic traffic_;
  int peers_ = 0;
  std::uint64_t arrivals_ = 0;
  Time now_;
  Time watch_at_ = Time::min();
  Time tidy_at_ = Time::min();
};

std::string explain_bind_failure(std::errc cause) {
  switch (cause) {
    case std::errc::address_in_use:
      return "the port is in use. Stop the program that has it, or choose another with --port";
    case std::errc::address_not_available:
      return "that is not an address of this machine. Use 0.0.0.0 for all of them";
    case std::errc::permission_denied:
      return "permission denied. Choose a port above 1023";
    default:
      return std::make_error_code(cause).message();
  }
}

}  // namespace

Result<std::unique_ptr<ServerEndpoint>> ServerEndpoint::create(const ListenOptions& options) {
  const auto ip = resolve(options.bind);
  if (!ip)
    return fail("cannot listen on \"{}\": it is not an IPv4 address or a known name",
                printable(options.bind, 80));
  const ENetAddress address{*ip, options.port};
  auto host = Host::create(&address, std::clamp(options.most_peers, 1, kMostPeers) + kSpareSlots);
  if (!host)
    return fail("cannot listen on UDP {}:{}: {}", options.bind, options.port,
                explain_bind_failure(host.error()));
  return std::make_unique<EnetServer>(std::move(*host), options);
}

}  // namespace wingmate::transport
