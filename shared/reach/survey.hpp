// Finds out where one socket may be reached, by asking the system, the router and STUN servers at once.
#pragma once

#include <optional>
#include <vector>

#include "shared/reach/invite.hpp"
#include "shared/reach/port_mapper.hpp"
#include "shared/reach/stun.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/network.hpp"

namespace wingmate::reach {

inline constexpr std::size_t kMostStunServers = 4;

/// Two, since it takes two to see whether a router changes its ports.
[[nodiscard]] std::vector<transport::Address> default_stun_servers();
/// HOST[:PORT], where the port is STUN's own unless given.
[[nodiscard]] Result<transport::Address> parse_stun_server(std::string_view text);

/// Who is asked. By default that is nobody.
struct Helpers {
  std::vector<transport::Address> stun_servers;
  std::vector<RouterFinder> router_finders;
};

[[nodiscard]] Send sender_on(const transport::SharedSocket& socket);

/// Asking begins when one is made. It keeps what it found true for as long as it is updated.
class Survey {
 public:
  static constexpr Duration kLongestWait = std::chrono::milliseconds(2000);

  Survey(transport::SharedSocket socket, const Helpers& helpers, Time now,
         Duration longest_wait = kLongestWait);

  void update(Time now);
  void hear(const Datagram& datagram) { stun_.hear(datagram.route.remote, datagram.bytes()); }

  /// Nothing until all have answered or had their time. A late answer still changes it.
  [[nodiscard]] const std::optional<Contact>& contact() const { return contact_; }
  /// A sentence or two on what the router and the STUN servers said. Empty until there is a contact.
  [[nodiscard]] std::string findings() const;

 private:
  struct StunName {
    transport::Address address;
    transport::Lookup lookup;
  };

  void look_around(Time now);

  transport::SharedSocket socket_;
  Time deadline_;
  Time look_at_;
  Contact own_;  ///< What the system knows.
  PortMapper mapper_;
  std::vector<StunName> names_;
  StunLookup stun_;
  std::optional<Contact> contact_;
};

}  // namespace wingmate::reach
