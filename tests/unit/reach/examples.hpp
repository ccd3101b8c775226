// Addresses and an invite for the tests, from the ranges that are set aside for documentation.
#pragma once

#include "shared/reach/invite.hpp"

namespace wingmate::reach {

inline SocketAddress at(const char* ip, std::uint16_t port = 24680) { return {parse_ip(ip).value(), port}; }

inline const KeyPrint kKey{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
inline const GameId kGame = game_of(kKey);

inline Invite usual_invite() {
  return {{.home = at("192.168.1.20"), .seen = at("203.0.113.7")}, kKey, "K7F3XQ"};
}

}  // namespace wingmate::reach
