#include "server/web/web_port.hpp"

#include <boost/asio/post.hpp>

#include <mutex>

#include "server/web/http_listener.hpp"
#include "shared/system/process.hpp"

namespace wingmate::web {
namespace {

/// Datagrams on their way from one thread to another. Those that do not fit are lost.
class Mailbox {
 public:
  /// Gives whether it was empty.
  bool put(std::span<const Datagram> datagrams) {
    const std::scoped_lock lock(mutex_);
    const bool was_empty = waiting_.empty();
    const auto fitting = datagrams.first(std::min(datagrams.size(), kCapacity - waiting_.size()));
    waiting_.insert(waiting_.end(), fitting.begin(), fitting.end());
    return was_empty;
  }

  void take(std::vector<Datagram>& datagrams) {
    datagrams.clear();
    const std::scoped_lock lock(mutex_);
    waiting_.swap(datagrams);
  }

 private:
  static constexpr std::size_t kCapacity = 8192;

  std::mutex mutex_;
  std::vector<Datagram> waiting_;
};

class WebPort final : public transport::Tunnels {
 public:
  WebPort(Site site, const Options& options, const transport::ListenOptions& network)
      : warn_(options.warn),
        listener_({std::bind_front(&Site::answer, std::move(site)), options.limits,
                   Visitors({options.limits.most_connections,
                             options.limits.connections_per_player * network.most_per_address,
                             network.limit_loopback, options.proxy}),
                   std::bind_front(&WebPort::open_tunnel, this), options.dynamic_reply}) {}

  Result<SocketAddress> start(const SocketAddress& at) { return listener_.start(at); }

  void receive(std::vector<Datagram>& arrived) override { inbox_.take(arrived); }

  void send(std::span<const Datagram> leaving) override {
    if (outbox_.put(leaving)) asio::post(listener_.io(), [this] { deliver(); });
  }

 private:
  /// It lives as long as its stream.
  struct Tunnel {
    Tunnel(WebPort& web_port, const Route& way, Visitors::Pass visitors_pass)
        : port(web_port), route(way), pass(std::move(visitors_pass)) {}
    Tunnel(const Tunnel&) = delete;
    ~Tunnel() { port.streams_.erase(route.tunnel); }

    WebPort& port;
    Route route;
    Visitors::Pass pass;
  };

  void open_tunnel(Socket socket, const Request& upgrade, const SocketAddress& visitor, Visitors::Pass pass) {
    if (visitor.ip == kUnknownVisitor && warn_) {
      std::exchange(warn_, nullptr)(
          "players behind a proxy share the limits of one address, 0.0.0.0. Name the proxy with --web-proxy");
    }
    const auto tunnel = std::make_shared<Tunnel>(*this, Route{.remote = visitor, .tunnel = ++tunnels_opened_},
                                                 std::move(pass));
    const auto stream = std::make_shared<DatagramStream>(std::move(socket), listener_.limits(),
                                                         [this, tunnel](ByteView bytes) {
                                                           const Datagram datagram(tunnel->route, bytes);
                                                           inbox_.put({&datagram, 1});
                                                         });
    streams_[tunnel->route.tunnel] = stream.get();
    stream->accept(upgrade);
  }

  void deliver() {
    outbox_.take(delivering_);
    for (const Datagram& datagram : delivering_) {
      if (const auto stream = streams_.find(datagram.route.tunnel); stream != streams_.end())
        stream->second->send(datagram.bytes());
    }
  }

  std::function<void(const std::string&)> warn_;  ///< Until it has been used.
  std::map<std::uint64_t, DatagramStream*> streams_;
  std::uint64_t tunnels_opened_ = 0;
  Mailbox inbox_;
  Mailbox outbox_;
  std::vector<Datagram> delivering_;
  HttpListener listener_;  ///< The connections end with it, and use what is above until then.
};

}  // namespace

Result<protocol::WebPage> open_port(std::uint16_t number, const Options& options,
                                    transport::ListenOptions& network) {
  Result<Site> site = Site::read(options.folder);
  if (!site) return tl::unexpected(site.error());
  if (!network.socket) {
    const Result<transport::SharedSocket> socket = transport::open_socket(network.bind, network.port);
    if (!socket) return tl::unexpected(socket.error());
    network.socket = *socket;
  }
  allow_many_sockets();
  const auto port = std::make_shared<WebPort>(std::move(*site), options, network);
  const Result<SocketAddress> taken = port->start({network.socket->address().ip, number});
  if (!taken) return fail("{}. Choose another port with --web-port", taken.error());
  network.tunnels = port;
  return protocol::WebPage{taken->port, options.url};
}

}  // namespace wingmate::web
