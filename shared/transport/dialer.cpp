#include "shared/transport/dialer.hpp"

#include <algorithm>

#include "shared/transport/status.hpp"

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;
using protocol::Closure;

constexpr Duration kEagerHelloInterval = 250ms;
/// After the usual patience. It keeps a hole in the router open.
constexpr Duration kSlowHelloInterval = 500ms;
/// A server that has answered is there, however bad the link.
constexpr Duration kLongestUnwelcomed = 20s;
/// A server that does not understand the hello still tells its version, since status queries never change.
constexpr Duration kVersionQueryInterval = 1s;

}  // namespace

Dialer::Call* Dialer::find(const SocketAddress& address) {
  const auto found =
      std::find_if(calls_.begin(), calls_.end(), [&](const Call& call) { return call.address == address; });
  return found == calls_.end() ? nullptr : &*found;
}

void Dialer::call(const SocketAddress& address, Time now) {
  if (find(address) != nullptr) return;
  calls_.push_back({.address = address, .began = now, .status_due = now + kVersionQueryInterval});
  send_hello(calls_.back(), now);
}

void Dialer::send_hello(Call& call, Time now) {
  call.hello_at = now;
  socket_.send({call.address}, to_wire(Hello{.version = WireNumber::of(options_.version),
                                             .client_key = key_.public_key,
                                             .cookie = call.cookie.value_or(Cookie{})}));
}

std::uint64_t Dialer::status_token() const { return std::bit_cast<std::uint64_t>(echo_of(key_.public_key)); }

std::optional<Dialer::Answer> Dialer::read(const Datagram& datagram, Time now) {
  Call* call = find(datagram.route.remote);
  if (call == nullptr) return std::nullopt;
  const ByteView bytes = datagram.bytes();
  const auto is_ours = [&]<class T>(const std::optional<T>& answer) {
    return answer && answer->mark == T{}.mark && answer->echo == echo_of(key_.public_key);
  };
  if (const auto retry = from_wire<Retry>(bytes); is_ours(retry)) {
    if (std::exchange(call->cookie, retry->cookie) != retry->cookie) send_hello(*call, now);
  } else if (const auto refusal = from_wire<Refusal>(bytes); is_ours(refusal)) {
    if (refusal->why < Closure::Count) refuse(call->address, refusal->why, now);
  } else if (const auto welcome = from_wire<Welcome>(bytes); is_ours(welcome)) {
    if (auto met = answer_welcome(*welcome, key_, options_.password))
      return Answer{call->address, std::move(*met), now - call->hello_at};
  } else if (const auto reply = read_status_reply(bytes)) {
    if (reply->token == status_token() && reply->status.protocol != options_.version)
      refuse(call->address, Closure::OtherVersion, now);
  }
  return std::nullopt;
}

void Dialer::refuse(const SocketAddress& address, Closure why, Time now) {
  Call* call = find(address);
  if (call != nullptr && !std::exchange(call->refusal, why)) call->refused_at = now;
}

void Dialer::update(Time now) {
  for (Call& call : calls_) {
    const bool eager = now - call.began < kUsualPatience;
    if (now - call.hello_at >= (eager ? kEagerHelloInterval : kSlowHelloInterval)) send_hello(call, now);
    if (!eager || call.cookie || call.refusal || now < call.status_due) continue;
    call.status_due = now + kVersionQueryInterval;
    socket_.send({call.address}, status_query(status_token()));
  }
}

std::optional<Closure> Dialer::failure(Time now) const {
  // A stranger at one address says nothing of the others. Any other refusal is likely the server's own.
  const auto refused = std::find_if(calls_.begin(), calls_.end(), [](const Call& call) {
    return call.refusal && call.refusal != Closure::Impostor;
  });
  const Duration patience = refused == calls_.end() ? options_.patience : kUsualPatience;
  const auto has_time_left = [&](const Call& call) {
    if (call.refusal) return now - call.refused_at < options_.doubt;
    return now - call.began <= (call.cookie ? std::max(patience, kLongestUnwelcomed) : patience);
  };
  if (std::any_of(calls_.begin(), calls_.end(), has_time_left)) return std::nullopt;
  if (refused != calls_.end()) return refused->refusal;
  Closure why = Closure::NoAnswer;
  for (const Call& call : calls_) {
    if (call.refusal) return call.refusal;
    if (call.cookie) why = Closure::Lost;
  }
  return why;
}

}  // namespace wingmate::transport
