#include "server/runtime/local_server.hpp"

#include <deque>
#include <variant>

namespace wingmate::server {

/// The server hears a message at once. The client hears one when it polls, as over a network.
class LocalServer::Link final : public protocol::PolledLink {
 public:
  struct Opened {};
  using Arrival = std::variant<Opened, Bytes, protocol::Closure>;

  explicit Link(LocalServer& owner) : owner_(owner) {}
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link() override { close(protocol::Closure::Left); }

  void open() override {
    close(protocol::Closure::Lost);
    peer_ = ++owner_.last_peer_;
    owner_.links_[peer_] = this;
    owner_.server_.on_open(peer_, {.host = "this computer", .limited = false});
    receive(Opened{});
  }

  void send(protocol::Channel /*channel*/, ByteView message) override {
    owner_.server_.on_message(peer_, message);
  }

  void close(protocol::Closure why) override {
    arrivals_.clear();
    if (owner_.links_.erase(peer_) > 0) owner_.server_.on_close(peer_, why);
  }

  void poll(Time /*now*/, protocol::ClientListener& listener) override {
    while (!arrivals_.empty()) {
      const Arrival arrival = std::move(arrivals_.front());
      arrivals_.pop_front();
      if (const auto* message = std::get_if<Bytes>(&arrival)) {
        listener.on_message(*message);
      } else if (const auto* why = std::get_if<protocol::Closure>(&arrival)) {
        listener.on_close(*why);
      } else {
        listener.on_open();
      }
    }
  }

  void flush() override {}

  void receive(Arrival arrival) { arrivals_.push_back(std::move(arrival)); }

 private:
  LocalServer& owner_;
  protocol::PeerId peer_ = 0;
  std::deque<Arrival> arrivals_;
};

LocalServer::LocalServer(Game game) : server_(*this, std::move(game.content), std::move(game.options)) {}

std::unique_ptr<protocol::PolledLink> LocalServer::make_link() { return std::make_unique<Link>(*this); }

void LocalServer::update(Time now) {
  if (server_.room_count() == 0) pacer_.restart(now);
  while (pacer_.due() <= now) {
    server_.set_headroom({.stops = pacer_.stops(now)});
    server_.tick(now);
    pacer_.record_tick(now, now);
  }
}

void LocalServer::send(protocol::PeerId peer, protocol::Channel /*channel*/, ByteView message) {
  if (const auto link = links_.find(peer); link != links_.end())
    link->second->receive(Bytes(message.begin(), message.end()));
}

void LocalServer::close(protocol::PeerId peer, protocol::Closure why) {
  if (const auto link = links_.extract(peer)) link.mapped()->receive(why);
}

}  // namespace wingmate::server
