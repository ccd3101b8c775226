// One WebSocket, at either end, on which each binary message is one datagram.
#pragma once

#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <memory>

#include "server/web/limits.hpp"
#include "server/web/network.hpp"
#include "shared/core/bytes.hpp"
#include "shared/system/udp_socket.hpp"

namespace wingmate::web {

namespace http = boost::beast::http;
using Request = http::request<http::empty_body>;

inline constexpr const char* kWebSocketPath = "/ws";

/// Once started, it keeps itself alive until it closes or breaks a limit.
class DatagramStream : public std::enable_shared_from_this<DatagramStream> {
 public:
  using Receiver = std::function<void(ByteView)>;

  DatagramStream(Socket socket, const Limits& limits, Receiver receiver);

  void accept(const Request& upgrade);
  void connect(const asio::ip::tcp::endpoint& server, const std::string& host);

  /// It may be called before the WebSocket is open.
  void send(ByteView datagram);

 private:
  void begin(Error error);
  void read();
  void write();
  void watch();
  void close();

  boost::beast::websocket::stream<Socket, false> stream_;
  Limits limits_;
  Receiver receiver_;
  boost::beast::flat_static_buffer<Datagram::kCapacity + 1> message_;
  std::deque<Bytes> queue_;  ///< Once open, the first is being written.
  bool is_open_ = false;
  asio::steady_timer timer_;
  Time heard_at_ = Clock::now();
  Time wrote_at_ = heard_at_;
};

}  // namespace wingmate::web
