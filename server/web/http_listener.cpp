#include "server/web/http_listener.hpp"

#include <boost/asio/ip/v6_only.hpp>

#include "shared/transport/address.hpp"

namespace wingmate::web {
namespace {

using asio::ip::tcp;

/// Such as when the process is out of file descriptors.
constexpr Duration kPauseAfterFailedAccept = std::chrono::milliseconds(100);

}  // namespace

HttpListener::~HttpListener() {
  io_.stop();
  if (thread_.joinable()) thread_.join();
}

Result<SocketAddress> HttpListener::start(const SocketAddress& at) {
  const tcp::endpoint endpoint(to_asio(at.ip), at.port);
  Error error;
  acceptor_.open(endpoint.protocol(), error);
  if (error == asio::error::address_family_not_supported && at.ip == Ip{})
    return start({Ip::from_v4({}), at.port});
  if (!error && !at.ip.is_v4()) acceptor_.set_option(asio::ip::v6_only(false), error);
    // On Windows a restart does not need this, and it would let two servers share the port.
#ifndef BOOST_ASIO_WINDOWS
  if (!error) acceptor_.set_option(tcp::acceptor::reuse_address(true), error);
#endif
  if (!error) acceptor_.bind(endpoint, error);
  if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
  if (error) return fail("cannot listen on TCP {}: {}", transport::to_string(at), error.message());
  const SocketAddress taken{at.ip, acceptor_.local_endpoint().port()};
  accept();
  thread_ = std::thread([this] { run_until_stopped(io_); });
  return taken;
}

void HttpListener::accept() {
  acceptor_.async_accept(caller_, [this](Error error, Socket socket) {
    if (error) {
      pause_.expires_after(kPauseAfterFailedAccept);
      return pause_.async_wait([this](Error /*cancelled*/) { accept(); });
    }
    const SocketAddress peer{from_asio(caller_.address()), caller_.port()};
    if (Visitors::Pass pass = context_.visitors.admit(peer.ip))
      std::make_shared<HttpConnection>(context_, std::move(socket), peer, std::move(pass))->read_request();
    accept();
  });
}

}  // namespace wingmate::web
