// One connection to an HTTP port: it is given files until it asks to become a WebSocket.
#pragma once

#include "server/web/datagram_stream.hpp"
#include "server/web/site.hpp"
#include "server/web/visitors.hpp"

namespace wingmate::web {

/// What the connections to one port share.
struct HttpContext {
  std::function<Reply(const FileRequest&)> answer;
  Limits limits;
  Visitors visitors;
  /// Empty on a port that takes no WebSocket.
  std::function<void(Socket, const Request&, const SocketAddress& visitor, Visitors::Pass)> on_upgrade;
  DynamicReply dynamic_reply;  ///< Asked before `answer`, if it is there.
};

/// Once started, it keeps itself alive until it closes or breaks a limit.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(HttpContext& context, Socket socket, const SocketAddress& peer, Visitors::Pass pass);

  void read_request();

 private:
  void handle(const Request& request);
  void reply(const Reply& reply, bool with_body = true);
  void await(std::future<Reply> coming, std::function<void(const Reply&)> take);
  void write(std::string_view piece);
  void write_on();
  void take_body(const Reply& reply);
  void renew_deadline();

  HttpContext& context_;
  Socket socket_;
  SocketAddress peer_;
  Visitors::Pass pass_;
  asio::steady_timer deadline_;
  std::string received_;
  std::string head_;
  std::string_view unsent_body_;
  std::shared_ptr<const void> body_owner_;
  std::size_t body_bytes_taken_ = 0;
  Reply::Rest rest_;
  bool keeps_alive_ = false;
};

}  // namespace wingmate::web
