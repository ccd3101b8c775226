#include "shared/transport/server_endpoint.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "shared/core/rate_limit.hpp"
#include "shared/transport/address_limits.hpp"
#include "shared/transport/connection.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;
using protocol::Channel;
using protocol::Closure;
using protocol::PeerId;
using protocol::ServerListener;

constexpr std::size_t kServerBatch = 64;
constexpr std::size_t kMostDatagramsPerTick = 12'000;
constexpr Duration kWatchInterval = 50ms;
/// A datagram from a tunnel does not wake the socket.
constexpr Duration kTunnelCheckInterval = 25ms;
constexpr Duration kTidyInterval = 5s;
constexpr Duration kLongestHandshake = 15s;
constexpr Duration kLongestGoodbye = 2s;
/// A connection that is silent for this long gives its place to a newcomer from its own address.
constexpr Duration kSilenceOfTheDead = 4 * kKeepAliveInterval;

/// A game sends up to 60 packets a second, and ten seconds' worth may arrive at once after a hiccup.
constexpr RateLimit kClientPackets{1500, 4ms};
constexpr RateLimit kStatusReplies{200, 1ms};
/// Games go on however many call. A hello beyond this is answered when it is repeated.
constexpr RateLimit kKeyExchanges{32, 1ms};

/// A client calls each of a server's addresses with the same key.
using HelloName = std::pair<Key, Route>;

/// A client, from its welcome until its slot is free again.
struct Client {
  enum class State : std::uint8_t { AwaitingProof, AwaitingPlace, Open, Closing };

  Client(PeerId peer_id, HelloName name, const Challenge& sent, BatchedSocket& socket, Time now)
      : id(peer_id),
        state(sent.password_scalar ? State::AwaitingProof : State::AwaitingPlace),
        connection(socket, name.second, sent.cipher, now),
        since(now),
        home(name.second.remote.ip),
        hello(std::move(name)),
        challenge(std::make_unique<Challenge>(sent)) {}

  PeerId id;  ///< Its slot is the remainder by `kSlots`.
  State state;
  bool is_sending = false;     ///< Whether it is listed in `sending_`.
  int reliable_datagrams = 0;  ///< Taken in this poll, and not yet read.
  RateLimit packets = kClientPackets;
  Connection connection;

  Time since;  ///< When it was welcomed, or began to close.
  std::optional<Time> waiting_since;
  std::optional<Duration> round_trip;
  Closure closure = Closure::Lost;
  Household home;
  HelloName hello;
  std::unique_ptr<Challenge> challenge;  ///< Until it is open.
  std::optional<Key> servers_proof;
};

class UdpServer final : public ServerEndpoint {
 public:
  UdpServer(SharedSocket socket, const ListenOptions& options)
      : options_(options),
        key_(options.key ? *options.key : throwaway_key_pair()),
        socket_(std::move(socket), kServerBatch, options.tunnels),
        address_limits_(options.most_per_address, options.limit_loopback),
        status_{
            .name = options.name, .protocol = options.version, .needs_password = !options.password.empty()} {}

  ~UdpServer() override {
    for (const std::unique_ptr<Client>& client : slots_) {
      if (client) hang_up(*client, Closure::ServerStopping);
    }
  }

  void send(PeerId peer, Channel channel, ByteView message) override {
    Client* client = find_open(peer);
    if (client == nullptr) return;
    client->connection.send(channel, message);
    if (channel != Channel::Fast && !std::exchange(client->is_sending, true)) sending_.push_back(peer);
  }

  void close(PeerId peer, Closure why) override {
    if (Client* client = find_open(peer)) hang_up(*client, why);
  }

  void poll(Time now, ServerListener& listener) override {
    now_ = now;
    socket_.receive(kMostDatagramsPerTick, [&](Datagram& datagram) { read(datagram, listener); });
    for (const PeerId peer : receiving_) {
      if (Client* client = find_open(peer)) read_reliable(*client, listener);
    }
    receiving_.clear();
    if (now >= watch_at_) watch_clients(listener);
    send_queued();
  }

  void flush() override {
    std::erase_if(sending_, [this](PeerId peer) {
      Client* client = find_open(peer);
      if (client == nullptr) return true;
      client->connection.reliable().flush(now_);
      client->is_sending = client->connection.reliable().is_sending();
      return !client->is_sending;
    });
    send_queued();
  }

  void wait(Duration timeout) override {
    socket_.socket().wait(options_.tunnels ? std::min(timeout, kTunnelCheckInterval) : timeout);
  }

  void set_terms(const ListenOptions& options) override {
    options_.password = options.password;
    options_.most_per_address = options.most_per_address;
    address_limits_.set(options.most_per_address, options.limit_loopback);
    status_.name = options.name;
    status_.needs_password = !options.password.empty();
  }

  void advertise(std::size_t rooms, std::size_t players) override {
    status_.rooms = rooms;
    status_.players = players;
  }

  [[nodiscard]] const SocketAddress& address() const override { return socket_.socket().address(); }
  [[nodiscard]] int peers() const override { return static_cast<int>(places_.size()); }
  [[nodiscard]] const Traffic& traffic() const override { return traffic_; }

 private:
  Client* in_slot(std::size_t slot) { return slot < slots_.size() ? slots_[slot].get() : nullptr; }

  Client* find_open(PeerId peer) {
    Client* client = in_slot(peer % kSlots);
    return client != nullptr && client->id == peer && client->state == Client::State::Open ? client : nullptr;
  }

  void send_queued() {
    socket_.flush();
    static_cast<DatagramCounts&>(traffic_) = socket_.counts();
  }

  void read(Datagram& datagram, ServerListener& listener) {
    const ByteView bytes = datagram.bytes();
    if (const std::optional<Slot> slot = slot_of(bytes)) {
      Client* client = in_slot(*slot);
      if (const auto opened = client != nullptr ? client->connection.open(datagram, now_) : std::nullopt)
        read_sealed(*client, *opened, listener);
    } else if (mark_of(bytes) == Mark::Stray) {
      if (options_.on_stray && datagram.route.tunnel == 0) options_.on_stray(datagram);
    } else if (const auto hello = from_wire<Hello>(bytes); hello && hello->mark == Mark::Hello) {
      read_hello(*hello, datagram.route);
    } else if (const auto token = read_status_query(bytes)) {
      ++traffic_.status_queries;
      if (status_replies_.take(now_)) socket_.send(datagram.route, status_reply({*token, status_}));
    }
  }

  void read_hello(const Hello& hello, const Route& route) {
    const Echo echo = echo_of(hello.client_key);
    if (const auto known = hellos_.find({hello.client_key, route}); known != hellos_.end()) {
      if (const auto& challenge = known->second->challenge) socket_.send(route, to_wire(challenge->welcome));
    } else if (!cookies_.accepts(hello, route.remote, now_)) {
      socket_.send(route,
                   to_wire(Retry{.echo = echo, .cookie = cookies_.cookie_for(hello, route.remote, now_)}));
    } else if (const std::optional<Closure> why = welcome(hello, route)) {
      count_refusal(Household(route.remote.ip), *why);
      socket_.send(route, to_wire(Refusal{.echo = echo, .why = *why}));
    }
  }

  std::optional<Closure> welcome(const Hello& hello, const Route& route) {
    if (hello.version.value() != options_.version) return Closure::OtherVersion;
    if (!key_exchanges_.allows(now_)) return std::nullopt;
    if (!address_limits_.arrive(Household(route.remote.ip), now_)) return Closure::TooManyConnections;
    const std::size_t slot = std::find(slots_.begin(), slots_.end(), nullptr) - slots_.begin();
    if (slot == kSlots) return Closure::ServerFull;
    key_exchanges_.take(now_);
    const auto challenge =
        answer_hello(hello.client_key, slot, throwaway_key_pair(), key_, options_.password);
    if (!challenge) return Closure::BadMessage;
    if (slot == slots_.size()) slots_.emplace_back();
    slots_[slot] = std::make_unique<Client>(++arrivals_ * kSlots + slot, HelloName{hello.client_key, route},
                                            *challenge, socket_, now_);
    hellos_.emplace(slots_[slot]->hello, slots_[slot].get());
    socket_.send(route, to_wire(challenge->welcome));
    return std::nullopt;
  }

  void read_sealed(Client& client, const Opened& opened, ServerListener& listener) {
    if (opened.cargo == Cargo::Goodbye) {
      const bool was_open = client.state == Client::State::Open;
      retire(client, Closure::Left);
      if (was_open) listener.on_close(client.id, closure_in(opened.payload));
      return;
    }
    if (client.state == Client::State::Closing)
      return client.connection.send_sealed(Cargo::Goodbye, to_wire(client.closure));
    if (client.state != Client::State::Open) {
      if (const std::optional<Closure> why = admit(client, opened, listener)) refuse(client, *why, listener);
      if (client.state != Client::State::Open) return;
    }
    if (opened.cargo == Cargo::Reliable) {
      client.connection.reliable().take_datagram(opened.payload);
      if (client.reliable_datagrams++ == 0) receiving_.push_back(client.id);
    } else if (!client.packets.take(now_)) {
      refuse(client, Closure::Flooding, listener);
    } else if (opened.cargo == Cargo::Fast) {
      if (const auto message = client.connection.read_fast(opened.payload))
        listener.on_message(client.id, *message);
    }
  }

  /// A download's acknowledgements come as fast as we ask for them, so they are no flood.
  void read_reliable(Client& client, ServerListener& listener) {
    const auto [messages, acknowledged] = client.connection.reliable().receive(now_);
    const std::size_t datagrams = std::exchange(client.reliable_datagrams, 0);
    for (std::size_t cost = std::max(messages.size(), datagrams - std::min(datagrams, acknowledged));
         cost > 0; --cost) {
      if (!client.packets.take(now_)) return refuse(client, Closure::Flooding, listener);
    }
    for (const Bytes& message : messages) {
      if (client.state == Client::State::Open) listener.on_message(client.id, message);
    }
  }

  /// Takes the handshake a step further. Gives the reason if the client cannot come in.
  std::optional<Closure> admit(Client& client, const Opened& opened, ServerListener& listener) {
    if (!client.round_trip) client.round_trip = now_ - client.since;
    if (!client.packets.take(now_)) return Closure::Flooding;
    if (opened.cargo == Cargo::Proof) return read_proof(client, opened.payload);
    if (client.state == Client::State::AwaitingProof) return Closure::BadMessage;
    if (const std::optional<Closure> no_place = lack_of_place(client.home)) {
      Client* quietest = quietest_from(client.home);
      if (!client.waiting_since) client.waiting_since = now_;
      if (quietest == nullptr || quietest->connection.heard_at() > *client.waiting_since) return no_place;
      // It may be this player's own, from before a crash. If it lives, it will soon speak.
      if (now_ - quietest->connection.heard_at() < kSilenceOfTheDead) return std::nullopt;
      refuse(*quietest, Closure::Lost, listener);
    }
    places_.emplace(client.home, &client);
    client.challenge.reset();
    client.connection.start(kToClient, kToServer, *client.round_trip);
    client.state = Client::State::Open;
    listener.on_open(client.id, {client.home.text(), address_limits_.limits(client.home)});
    return std::nullopt;
  }

  std::optional<Closure> read_proof(Client& client, ByteView proof) {
    if (client.state == Client::State::AwaitingProof) {
      if (!address_limits_.may_guess(client.home, now_)) return Closure::TooManyAttempts;
      client.servers_proof = client.challenge->answer_proof(proof);
      if (!client.servers_proof) {
        address_limits_.note_wrong_guess(client.home, now_);
        return Closure::WrongPassword;
      }
      client.state = Client::State::AwaitingPlace;
    }
    if (client.servers_proof) client.connection.send_sealed(Cargo::Proof, *client.servers_proof);
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Closure> lack_of_place(const Household& home) const {
    if (peers() >= options_.most_peers) return Closure::ServerFull;
    if (address_limits_.limits(home) &&
        std::cmp_greater_equal(places_.count(home), options_.most_per_address))
      return Closure::TooManyConnections;
    return std::nullopt;
  }

  Client* quietest_from(const Household& home) {
    const auto [first, last] = places_.equal_range(home);
    const auto quietest = std::min_element(first, last, [](const auto& one, const auto& other) {
      return one.second->connection.heard_at() < other.second->connection.heard_at();
    });
    return quietest == last ? nullptr : quietest->second;
  }

  void watch_clients(ServerListener& listener) {
    watch_at_ = now_ + kWatchInterval;
    for (std::unique_ptr<Client>& client : slots_) {
      if (!client) continue;
      if (client->state == Client::State::Open) {
        if (const std::optional<Closure> fault = client->connection.watch(now_))
          refuse(*client, *fault, listener);
      } else if (now_ - client->since >
                 (client->state == Client::State::Closing ? kLongestGoodbye : kLongestHandshake)) {
        // Without a word: a client that calls several of our addresses goes on with only one.
        hellos_.erase(client->hello);
        client.reset();
      }
    }
    while (!slots_.empty() && !slots_.back()) slots_.pop_back();
    if (now_ >= tidy_at_) {
      tidy_at_ = now_ + kTidyInterval;
      address_limits_.tidy(now_);
    }
  }

  void count_refusal(const Household& home, Closure why) {
    ++traffic_.refusals[static_cast<std::size_t>(why)];
    if (options_.on_refusal) options_.on_refusal(home.text(), why);
  }

  void refuse(Client& client, Closure why, ServerListener& listener) {
    const bool was_open = client.state == Client::State::Open;
    hang_up(client, why);
    if (!was_open) return count_refusal(client.home, why);
    ++traffic_.refusals[static_cast<std::size_t>(why)];
    listener.on_close(client.id, why);
  }

  void hang_up(Client& client, Closure why) {
    if (client.state != Client::State::Closing) client.connection.say_goodbye(why);
    retire(client, why);
  }

  /// Frees its place at once. Its slot stays a little longer, to repeat the reason.
  void retire(Client& client, Closure why) {
    if (client.state == Client::State::Closing) return;
    if (std::exchange(client.state, Client::State::Closing) == Client::State::Open) {
      const auto [first, last] = places_.equal_range(client.home);
      places_.erase(std::find_if(first, last, [&](const auto& place) { return place.second == &client; }));
    }
    client.since = now_;
    client.closure = why;
  }

  ListenOptions options_;
  KeyPair key_;
  BatchedSocket socket_;
  CookieMaker cookies_;
  std::vector<std::unique_ptr<Client>> slots_;
  std::map<HelloName, Client*> hellos_;
  std::multimap<Household, Client*> places_;  ///< The clients that are open.
  std::vector<PeerId> sending_;
  std::vector<PeerId> receiving_;
  AddressLimits address_limits_;
  Status status_;
  RateLimit status_replies_ = kStatusReplies;
  RateLimit key_exchanges_ = kKeyExchanges;
  Traffic traffic_;
  std::uint64_t arrivals_ = 0;
  Time now_;
  Time watch_at_ = Time::min();
  Time tidy_at_ = Time::min();
};

}  // namespace

Result<std::unique_ptr<ServerEndpoint>> ServerEndpoint::create(const ListenOptions& options) {
  const Result<SharedSocket> socket =
      options.socket ? options.socket : open_socket(options.bind, options.port);
  if (!socket) return tl::unexpected(socket.error());
  return std::make_unique<UdpServer>(*socket, options);
}

}  // namespace wingmate::transport
