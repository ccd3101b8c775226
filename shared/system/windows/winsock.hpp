// Winsock, started before main in any program that includes this.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>

namespace wingmate {

inline const int kWinsockStatus = [] {
  WSADATA unused{};
  return WSAStartup(MAKEWORD(2, 2), &unused);
}();

inline void close_socket(SOCKET handle) { closesocket(handle); }

}  // namespace wingmate
