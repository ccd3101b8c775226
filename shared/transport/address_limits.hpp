// Limits on how often one address may start a handshake, and guess the password.
#pragma once

#include <map>
#include <string>

#include "shared/core/rate_limit.hpp"
#include "shared/system/network.hpp"

namespace wingmate::transport {

/// What counts as one address: an IPv4 address, or an IPv6 /64, which is the least that a home is given.
class Household {
 public:
  explicit Household(const Ip& ip);

  [[nodiscard]] bool is_loopback() const { return ip_.is_loopback(); }
  /// As 192.0.2.1 or 2001:db8:1:2::/64.
  [[nodiscard]] std::string text() const;

  // NOLINTNEXTLINE(modernize-use-nullptr): misread by clang-tidy 14
  auto operator<=>(const Household&) const = default;

 private:
  Ip ip_;
};

class AddressLimits {
 public:
  AddressLimits(int most_connections, bool limit_loopback)
      : most_connections_(most_connections), limit_loopback_(limit_loopback) {}

  void set(int most_connections, bool limit_loopback) {
    most_connections_ = most_connections;
    limit_loopback_ = limit_loopback;
  }

  [[nodiscard]] bool limits(const Household& home) const { return limit_loopback_ || !home.is_loopback(); }

  /// Counts a handshake, if it is allowed.
  [[nodiscard]] bool arrive(const Household& home, Time now) {
    return !limits(home) || record_of(home).arrivals.take(now);
  }

  [[nodiscard]] bool may_guess(const Household& home, Time now) {
    return !limits(home) || record_of(home).guesses.allows(now);
  }
  void note_wrong_guess(const Household& home, Time now) { record_of(home).guesses.take(now); }

  /// Forgets the addresses that have nothing left against them.
  void tidy(Time now);
  [[nodiscard]] std::size_t addresses() const { return records_.size(); }

 private:
  struct Record {
    RateLimit arrivals;
    RateLimit guesses;
  };

  Record& record_of(const Household& home);

  int most_connections_;
  bool limit_loopback_;
  std::map<Household, Record> records_;
};

}  // namespace wingmate::transport
