#include "shared/transport/doorkeeper.hpp"

namespace wingmate::transport {
namespace {

/// Each arrival costs the server a key exchange.
constexpr int kArrivalsPerConnection = 4;
constexpr Duration kArrivalInterval = std::chrono::milliseconds(250);
constexpr int kFreeGuesses = 5;
constexpr Duration kGuessInterval = std::chrono::seconds(12);

}  // namespace

Doorkeeper::Visitor& Doorkeeper::visitor(Ip ip) {
  const Visitor stranger{.arrivals = {kArrivalsPerConnection * most_connections_, kArrivalInterval},
                         .guesses = {kFreeGuesses, kGuessInterval}};
  return visitors_.try_emplace(ip, stranger).first->second;
}

bool Doorkeeper::enter(Ip ip, Time now) {
  Visitor& guest = visitor(ip);
  if (limits(ip) && (guest.connections >= most_connections_ || !guest.arrivals.take(now))) return false;
  ++guest.connections;
  return true;
}

void Doorkeeper::leave(Ip ip) { --visitor(ip).connections; }

void Doorkeeper::tidy(Time now) {
  std::erase_if(visitors_, [now](const auto& entry) {
    const Visitor& guest = entry.second;
    return guest.connections == 0 && guest.arrivals.is_full(now) && guest.guesses.is_full(now);
  });
}

}  // namespace wingmate::transport
