#include "shared/reach/survey.hpp"

#include <algorithm>

#include "shared/reach/ip_kinds.hpp"

namespace wingmate::reach {
namespace {

constexpr Duration kLookInterval = std::chrono::seconds(10);
constexpr std::uint16_t kStunPort = 3478;

/// As `kFarV4`, it only makes the system pick a route: nothing is sent to it.
constexpr Ip kFarV6{{0x20, 0x01, 0x0D, 0xB8, 0xFF, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

std::optional<Ip> own_address_for(const UdpSocket& socket, const Ip& remote) {
  if (!socket.reaches(remote)) return std::nullopt;
  return socket.address().ip.is_any() ? own_address_towards(remote) : socket.address().ip;
}

/// For a computer with no way out.
Ip any_home_address() {
  for (const NetworkInterface& network : network_interfaces()) {
    if (network.address.is_v4() && is_unicast(network.address)) return network.address;
  }
  return Ip::from_v4({127, 0, 0, 1});
}

Contact own_contact(const UdpSocket& socket) {
  Contact own;
  const std::uint16_t port = socket.address().port;
  if (socket.reaches(kFarV4)) {
    const std::optional<Ip> ip = own_address_for(socket, kFarV4);
    own.home = {ip && (is_unicast(*ip) || ip->is_loopback()) ? *ip : any_home_address(), port};
  }
  if (const std::optional<Ip> ip = own_address_for(socket, kFarV6); ip && is_public(*ip))
    own.ipv6 = {*ip, port};
  return own;
}

}  // namespace

std::vector<transport::Address> default_stun_servers() {
  return {{"stun.cloudflare.com", kStunPort}, {"stun.l.google.com", 19302}};
}

Result<transport::Address> parse_stun_server(std::string_view text) {
  if (text.find('/') != std::string_view::npos) return fail("a STUN server is written HOST or HOST:PORT");
  const Result<transport::Address> usual = transport::parse_address(fmt::format("{}:{}", text, kStunPort));
  return usual ? usual : transport::parse_address(text);
}

Send sender_on(const transport::SharedSocket& socket) {
  return [socket](const SocketAddress& to, ByteView datagram) {
    if (socket->reaches(to.ip)) socket->send(Datagram({to}, datagram));
  };
}

Survey::Survey(transport::SharedSocket socket, const Helpers& helpers, Time now, Duration longest_wait)
    : socket_(std::move(socket)),
      deadline_(now + longest_wait),
      look_at_(now),
      mapper_(socket_->address(), helpers.router_finders),
      stun_(socket_->address().port) {
  for (const transport::Address& server : helpers.stun_servers)
    names_.push_back({server, transport::Lookup(server.host)});
  update(now);
}

/// The computer may have joined a network since the last look.
void Survey::look_around(Time now) {
  look_at_ = now + kLookInterval;
  own_ = own_contact(*socket_);
  for (StunName& name : names_) {
    if (name.lookup.finished() && name.lookup.ips().empty())
      name.lookup = transport::Lookup(name.address.host);
  }
}

void Survey::update(Time now) {
  if (now >= look_at_) look_around(now);
  std::erase_if(names_, [&](const StunName& name) {
    const std::vector<Ip> ips = name.lookup.ips();
    if (const auto v4 = std::ranges::find_if(ips, &Ip::is_v4); v4 != ips.end())
      stun_.add_server({*v4, name.address.port});
    return !ips.empty();
  });
  stun_.update(now, sender_on(socket_));

  const std::optional<Mapping> mapped = mapper_.mapping();
  if (!contact_ && now < deadline_ && !(mapped && names_.empty() && stun_.all_answered())) return;
  Contact found = own_;
  if (mapped && *mapped) found.mapped = **mapped;
  found.seen = stun_.seen();
  found.changes_ports = stun_.changes_ports();
  contact_ = found;
}

std::string Survey::findings() const {
  if (!contact_) return {};
  if (contact_->addresses().empty()) return "The game listens on no address that a friend could reach.";
  const Mapping mapped = mapper_.mapping().value_or(fail("the router has not answered yet"));
  if (mapped) return fmt::format("Your router has opened UDP port {}.", mapped->port);
  return fmt::format("No port was opened: {}.{}", mapped.error(),
                     stun_.seen() ? "" : " No STUN server answered, so your public address is unknown.");
}

}  // namespace wingmate::reach
