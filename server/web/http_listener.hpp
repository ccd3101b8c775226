// A TCP port that speaks HTTP, and the thread on which its connections run.
#pragma once

#include <thread>

#include "server/web/http_connection.hpp"

namespace wingmate::web {

class HttpListener {
 public:
  explicit HttpListener(HttpContext context) : context_(std::move(context)) {}
  HttpListener(const HttpListener&) = delete;
  /// The connections end with it.
  ~HttpListener();

  /// Gives where it listens. At :: it takes both families, or IPv4 alone on a machine without IPv6.
  [[nodiscard]] Result<SocketAddress> start(const SocketAddress& at);

  [[nodiscard]] asio::io_context& io() { return io_; }
  [[nodiscard]] const Limits& limits() const { return context_.limits; }

 private:
  void accept();

  HttpContext context_;
  asio::io_context io_{1};
  asio::ip::tcp::acceptor acceptor_{io_};
  asio::ip::tcp::endpoint caller_;
  asio::steady_timer pause_{io_};
  std::thread thread_;
};

}  // namespace wingmate::web
