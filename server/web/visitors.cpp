#include "server/web/visitors.hpp"

#include "shared/core/text.hpp"

namespace wingmate::web {

Visitors::Pass Visitors::admit(const Ip& ip) {
  if (total_ >= options_.most) return nullptr;
  const bool is_limited = ip != options_.proxy && (options_.limit_loopback || !ip.is_loopback());
  const auto count = counts_.try_emplace(transport::Household(ip)).first;
  if (is_limited && count->second >= options_.most_per_address) return nullptr;
  ++count->second;
  ++total_;
  return {this, [this, count](const void*) {
            --total_;
            if (--count->second == 0) counts_.erase(count);
          }};
}

Ip Visitors::identify(const Ip& peer, std::string_view forwarded_for) const {
  if (forwarded_for.empty()) return peer;
  // Loopback is spared the limits, those on guessing a password too. A proxy must not lend that to the world.
  if (peer != options_.proxy) return peer.is_loopback() ? kUnknownVisitor : peer;
  // The proxy adds the last entry. Any before it are the visitor's own claims.
  const std::string_view last = forwarded_for.substr(forwarded_for.rfind(',') + 1);
  return parse_ip(std::string(trim(last))).value_or(kUnknownVisitor);
}

}  // namespace wingmate::web
