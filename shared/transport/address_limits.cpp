#include "shared/transport/address_limits.hpp"

namespace wingmate::transport {
namespace {

/// Each arrival costs the server a key exchange.
constexpr int kArrivalsPerConnection = 4;
constexpr Duration kArrivalInterval = std::chrono::milliseconds(250);
constexpr int kFreeGuesses = 5;
constexpr Duration kGuessInterval = std::chrono::seconds(12);

}  // namespace

AddressLimits::Record& AddressLimits::record_of(Ip ip) {
  const Record stranger{.arrivals = {kArrivalsPerConnection * most_connections_, kArrivalInterval},
                        .guesses = {kFreeGuesses, kGuessInterval}};
  return records_.try_emplace(ip, stranger).first->second;
}

bool AddressLimits::enter(Ip ip, Time now) {
  Record& record = record_of(ip);
  if (limits(ip) && (record.connections >= most_connections_ || !record.arrivals.take(now))) return false;
  ++record.connections;
  return true;
}

void AddressLimits::leave(Ip ip) { --record_of(ip).connections; }

void AddressLimits::tidy(Time now) {
  std::erase_if(records_, [now](const auto& entry) {
    const Record& record = entry.second;
    return record.connections == 0 && record.arrivals.is_full(now) && record.guesses.is_full(now);
  });
}

}  // namespace wingmate::transport
