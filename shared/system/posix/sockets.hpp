// The sockets API, as POSIX has it.
#pragma once

#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace wingmate {

inline void close_socket(int handle) { close(handle); }

}  // namespace wingmate
