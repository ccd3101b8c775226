// Limits on what one IP address may do: hold connections, make new ones, and guess the password.
#pragma once

#include <unordered_map>

#include "shared/core/rate_limit.hpp"
#include "shared/transport/network.hpp"

namespace wingmate::transport {

class AddressLimits {
 public:
  AddressLimits(int most_connections, bool limit_loopback)
      : most_connections_(most_connections), limit_loopback_(limit_loopback) {}

  [[nodiscard]] bool limits(Ip ip) const { return limit_loopback_ || !is_loopback(ip); }

  /// If this returns true, call `leave` when the connection ends.
  [[nodiscard]] bool enter(Ip ip, Time now);
  void leave(Ip ip);

  [[nodiscard]] bool may_guess(Ip ip, Time now) { return !limits(ip) || record_of(ip).guesses.allows(now); }
  void note_wrong_guess(Ip ip, Time now) { record_of(ip).guesses.take(now); }

  /// Forgets the addresses that have nothing left against them.
  void tidy(Time now);
  [[nodiscard]] std::size_t addresses() const { return records_.size(); }

 private:
  struct Record {
    RateLimit arrivals;
    RateLimit guesses;
    int connections = 0;
  };

  Record& record_of(Ip ip);

  int most_connections_;
  bool limit_loopback_;
  std::unordered_map<Ip, Record> records_;
};

}  // namespace wingmate::transport
