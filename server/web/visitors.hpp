// Whose a connection is, with or without a proxy in between, and how many each may have.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "shared/transport/address_limits.hpp"

namespace wingmate::web {

/// Stands for everyone behind a proxy who cannot be told apart.
inline constexpr Ip kUnknownVisitor = Ip::from_v4({});

class Visitors {
 public:
  struct Options {
    std::size_t most = 0;
    std::size_t most_per_address = 0;
    bool limit_loopback = false;
    std::optional<Ip> proxy;  ///< Its word on a visitor's address is believed.
  };

  /// Counts a connection for as long as it is kept, which must not be longer than the `Visitors`.
  using Pass = std::shared_ptr<const void>;

  explicit Visitors(const Options& options) : options_(options) {}

  /// Null if there are too many, in all or from there.
  [[nodiscard]] Pass admit(const Ip& ip);
  /// `forwarded_for` is the request's last X-Forwarded-For header, if it has one.
  [[nodiscard]] Ip identify(const Ip& peer, std::string_view forwarded_for) const;

 private:
  Options options_;
  std::map<transport::Household, std::size_t> counts_;
  std::size_t total_ = 0;
};

}  // namespace wingmate::web
