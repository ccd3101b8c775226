// What this folder's users of Boost.Asio share. No header that others include may include this one.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <functional>
#include <utility>  // Boost 1.74 forgets it.

#include "shared/core/time.hpp"
#include "shared/system/network.hpp"

namespace wingmate::web {

namespace asio = boost::asio;
using Error = boost::system::error_code;
using Socket = asio::ip::tcp::socket;

/// The library is compiled anew for each type of handler, so all reads and writes use this one.
using Transferred = std::function<void(Error, std::size_t)>;

[[nodiscard]] inline asio::ip::address to_asio(const Ip& ip) {
  if (ip.is_v4()) return asio::ip::address_v4(ip.v4());
  return asio::ip::address_v6(ip.bytes, ip.scope);
}

[[nodiscard]] inline Ip from_asio(const asio::ip::address& address) {
  if (address.is_v4()) return Ip::from_v4(address.to_v4().to_bytes());
  return {address.to_v6().to_bytes(), static_cast<std::uint32_t>(address.to_v6().scope_id())};
}

/// Small messages leave at once, and the system keeps little for someone who does not read.
inline void tune(Socket& socket) {
  constexpr int kSendBufferBytes = 128 << 10;
  Error ignored;
  socket.set_option(asio::ip::tcp::no_delay(true), ignored);
  socket.set_option(Socket::send_buffer_size(kSendBufferBytes), ignored);
}

/// Ends every operation on it with an error.
inline void cut_off(Socket& socket) {
  Error ignored;
  socket.close(ignored);
}

/// Once `io` is stopped, this still does what needs no waiting, so that goodbyes go out.
inline void run_until_stopped(asio::io_context& io) {
  io.run();
  const Time deadline = Clock::now() + std::chrono::milliseconds(200);
  io.restart();
  while (io.poll_one() > 0 && Clock::now() < deadline) continue;
}

}  // namespace wingmate::web
