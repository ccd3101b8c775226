#include "server/web/http_connection.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>

#include <sstream>

namespace wingmate::web {
namespace {

/// Players' datagrams share the thread, and pass between the pieces of a download.
constexpr std::size_t kPieceBytes = 32 << 10;
constexpr Duration kPollInterval = std::chrono::milliseconds(15);

std::string_view std_view(boost::beast::string_view text) { return {text.data(), text.size()}; }

std::string_view last_header(const Request& request, const char* name) {
  const auto [first, last] = request.equal_range(name);
  return first == last ? "" : std_view(std::prev(last)->value());
}

}  // namespace

HttpConnection::HttpConnection(HttpContext& context, Socket socket, const SocketAddress& peer,
                               Visitors::Pass pass)
    : context_(context),
      socket_(std::move(socket)),
      peer_(peer),
      pass_(std::move(pass)),
      deadline_(socket_.get_executor()) {
  tune(socket_);
}

/// The head is gathered before it is parsed, since Beast's own limit misses one that comes line by line.
void HttpConnection::read_request() {
  renew_deadline();
  keeps_alive_ = false;
  const Transferred arrived = [this, self = shared_from_this()](Error error, std::size_t size) {
    if (error == asio::error::not_found) return reply(refusal(431, "The request is too long.\n"));
    if (error) return;
    http::request_parser<http::empty_body> parser;
    parser.put(asio::buffer(received_, size), error);
    received_.erase(0, size);
    if (error || !parser.is_done()) return reply(refusal(400, "That is no request for a file.\n"));
    handle(parser.get());
  };
  asio::async_read_until(socket_, asio::dynamic_buffer(received_, context_.limits.most_request_bytes),
                         "\r\n\r\n", arrived);
}

void HttpConnection::handle(const Request& request) {
  const Ip visitor = context_.visitors.identify(peer_.ip, last_header(request, "X-Forwarded-For"));
  // A proxy may carry another visitor with each request.
  pass_.reset();
  pass_ = context_.visitors.admit(visitor);
  if (!pass_) return reply(refusal(429, "There are too many connections from your address.\n"));

  const std::string_view target = std_view(request.target());
  if (context_.on_upgrade && target.substr(0, target.find('?')) == kWebSocketPath) {
    if (!boost::beast::websocket::is_upgrade(request))
      return reply(refusal(400, "This takes a WebSocket. A proxy must pass on Upgrade and Connection.\n"));
    return context_.on_upgrade(std::move(socket_), request, {visitor, peer_.port}, std::move(pass_));
  }
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    Reply refused = refusal(405, "Files can only be fetched.\n");
    refused.headers.emplace_back("Allow", "GET, HEAD");
    return reply(refused);
  }
  keeps_alive_ = request.version() > 10 && request.keep_alive();
  const bool with_body = request.method() == http::verb::get;
  if (std::future<Reply> coming =
          context_.dynamic_reply ? context_.dynamic_reply(target) : std::future<Reply>{};
      coming.valid())
    return await(std::move(coming), [this, with_body](const Reply& made) { reply(made, with_body); });
  reply(context_.answer(
            {target, last_header(request, "Accept-Encoding"), last_header(request, "If-None-Match")}),
        with_body);
}

/// It polls, so that the thread which makes the reply need know nothing of this one, which may end first.
void HttpConnection::await(std::future<Reply> coming, std::function<void(const Reply&)> take) {
  deadline_.expires_after(kPollInterval);
  deadline_.async_wait([this, self = shared_from_this(), coming = std::move(coming),
                        take = std::move(take)](Error /*cancelled*/) mutable {
    if (coming.wait_for(Duration{}) == std::future_status::ready) return take(coming.get());
    await(std::move(coming), std::move(take));
  });
}

void HttpConnection::reply(const Reply& reply, bool with_body) {
  http::response<http::empty_body> response;
  response.result(reply.status);
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  if (response.result() != http::status::not_modified)
    response.content_length(reply.rest.fetch ? reply.rest.whole_bytes : reply.body.size());
  response.keep_alive(keeps_alive_);
  std::ostringstream head;
  head << response.base();
  head_ = head.str();
  body_bytes_taken_ = 0;
  rest_ = with_body ? reply.rest : Reply::Rest{};
  if (with_body) take_body(reply);
  write(head_);
}

void HttpConnection::take_body(const Reply& reply) {
  unsent_body_ = reply.body;
  body_owner_ = reply.owner;
  body_bytes_taken_ += reply.body.size();
}

void HttpConnection::write_on() {
  const std::string_view next = unsent_body_.substr(0, kPieceBytes);
  unsent_body_.remove_prefix(next.size());
  if (!next.empty()) return write(next);
  if (body_bytes_taken_ < rest_.whole_bytes) {
    return await(rest_.fetch(body_bytes_taken_), [this](const Reply& part) {
      if (part.status != 200) return;
      take_body(part);
      write_on();
    });
  }
  if (keeps_alive_) read_request();
}

void HttpConnection::write(std::string_view piece) {
  renew_deadline();
  const Transferred written = [this, self = shared_from_this()](Error error, std::size_t /*size*/) {
    if (!error) write_on();
  };
  asio::async_write(socket_, asio::buffer(piece.data(), piece.size()), written);
}

void HttpConnection::renew_deadline() {
  deadline_.expires_after(context_.limits.patience);
  deadline_.async_wait([weak = weak_from_this()](Error cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) cut_off(self->socket_);
  });
}

}  // namespace wingmate::web
