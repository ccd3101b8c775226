// Networks that a test makes for itself.
#pragma once

#include <fmt/format.h>
#include <sched.h>

#include <cstdlib>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace wingmate::transport {

/// Runs `body` on a thread in a network namespace of its own, if this user may make one.
inline void in_new_network(const std::function<void()>& body) {
  std::thread([&] {
    if (unshare(CLONE_NEWNET) == 0) body();
  }).join();
}

/// The same, with loopback up and these addresses on it. Returns whether `body` ran.
inline bool in_own_network(const std::vector<std::string>& addresses, const std::function<void()>& body) {
  std::string command = "ip link set lo up";
  for (const std::string& address : addresses) {
    command += fmt::format(" && ip addr add {} dev lo {}", address,
                           address.find(':') != std::string::npos ? "nodad" : "");
  }
  bool ran = false;
  in_new_network([&] {
    ran = std::system(command.c_str()) == 0;
    if (ran) body();
  });
  return ran;
}

}  // namespace wingmate::transport
