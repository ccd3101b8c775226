#include "shared/reach/diagnosis.hpp"

namespace wingmate::reach {
namespace {

constexpr auto kCauses = std::to_array<std::string_view>({
    "A firewall or router lets nothing through, or one of you has left.",
    "Both routers change their ports, and neither opens one when asked.",
    "The host's router changes its ports, and neither router opens one when asked.",
    "The guest's router changes its ports, and neither router opens one when asked.",
    "No STUN server answered the host, so the host's public address is unknown. That network may block UDP.",
    "No STUN server answered the guest, so the guest's public address is unknown. That network may block "
    "UDP.",
    "You share one public address, but a firewall, a guest Wi-Fi or your provider keeps you apart.",
});
static_assert(kCauses.size() == static_cast<std::size_t>(Obstacle::Count));

}  // namespace

Obstacle obstacle_between(const Contact& host, const Contact& guest) {
  if (share_public_address(host, guest)) return Obstacle::SameRouter;
  if (host.mapped || guest.mapped || (host.ipv6 && guest.ipv6)) return Obstacle::Unknown;
  if (!host.seen) return Obstacle::HostUnseen;
  if (!guest.seen) return Obstacle::GuestUnseen;
  if (host.changes_ports) return guest.changes_ports ? Obstacle::BothChangePorts : Obstacle::HostChangesPorts;
  return guest.changes_ports ? Obstacle::GuestChangesPorts : Obstacle::Unknown;
}

std::string explain(Obstacle obstacle) {
  return fmt::format(
      "{} What will work is a server that you can both reach: run wingmate-server there, and both join it.",
      kCauses.at(static_cast<std::size_t>(obstacle)));
}

}  // namespace wingmate::reach
