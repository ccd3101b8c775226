#include "shared/transport/address_limits.hpp"

namespace wingmate::transport {
namespace {

constexpr std::size_t kPrefixBytes = 8;
/// Each arrival costs the server a key exchange.
constexpr int kArrivalsPerConnection = 4;
constexpr Duration kArrivalInterval = std::chrono::milliseconds(250);
constexpr int kFreeGuesses = 5;
constexpr Duration kGuessInterval = std::chrono::seconds(12);

}  // namespace

Household::Household(const Ip& ip) : ip_{ip.bytes} {
  if (!ip.is_v4() && !ip.is_loopback()) std::fill(ip_.bytes.begin() + kPrefixBytes, ip_.bytes.end(), 0);
}

std::string Household::text() const { return ip_text(ip_) + (ip_.is_v4() || is_loopback() ? "" : "/64"); }

AddressLimits::Record& AddressLimits::record_of(const Household& home) {
  const Record stranger{.arrivals = {kArrivalsPerConnection * most_connections_, kArrivalInterval},
                        .guesses = {kFreeGuesses, kGuessInterval}};
  return records_.try_emplace(home, stranger).first->second;
}

void AddressLimits::tidy(Time now) {
  std::erase_if(records_, [now](const auto& entry) {
    return entry.second.arrivals.is_full(now) && entry.second.guesses.is_full(now);
  });
}

}  // namespace wingmate::transport
