// Servers and clients on networks that the test makes for itself.
#include <gmock/gmock.h>
#include <sched.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "shared/transport/status_poller.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

/// Runs `body` on a thread in a network namespace of its own, if this user may make one.
void in_new_network(const std::function<void()>& body) {
  std::thread([&] {
    if (unshare(CLONE_NEWNET) == 0) body();
  }).join();
}

/// The same, with loopback up and these addresses on it. Returns whether `body` ran.
bool in_own_network(const std::vector<std::string>& addresses, const std::function<void()>& body) {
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

TEST(Families, OneServerAnswersFromEachOfItsAddressesAndCountsAPrefixOnce) {
  const bool ran =
      in_own_network({"10.9.0.1/32", "10.9.0.2/32", "fd00:1::1/128", "fd00:1::2/128", "fd00:2::1/128"}, [] {
        Rig rig;
        rig.server = ServerEndpoint::create({.port = 0, .most_per_address = 1}).value();
        const auto join = [&](const char* from, const char* host) {
          ClientOptions options{.address = {host, rig.server->port()}, .socket = open_socket(from).value()};
          return rig.settle(rig.clients.emplace_back(options)).closure;
        };
        EXPECT_EQ(join("10.9.0.1", "10.9.0.2"), std::nullopt);
        EXPECT_EQ(rig.peer_address.host, "10.9.0.1");
        EXPECT_EQ(join("::", "127.0.1.1"), std::nullopt);
        EXPECT_EQ(join("::", "::1"), std::nullopt);
        EXPECT_EQ(join("fd00:1::1", "fd00:2::1"), std::nullopt);
        EXPECT_EQ(rig.peer_address.host, "fd00:1::/64");
        EXPECT_EQ(join("fd00:1::2", "fd00:2::1"), Closure::TooManyConnections);
        EXPECT_EQ(join("fd00:2::1", "fd00:1::2"), std::nullopt);

        const SharedSocket asker = open_socket("fd00:1::1").value();
        asker->send({{at("fd00:2::1", rig.server->port())}, status_query(1)});
        Datagram reply;
        ASSERT_TRUE(rig.until([&] { return reply.size > 0 || asker->receive({&reply, 1}) > 0; }));
        EXPECT_EQ(reply.route.remote, at("fd00:2::1", rig.server->port()));
      });
  if (!ran) GTEST_SKIP() << "this user cannot make a network namespace with IPv6";
}

TEST(Families, TheDefaultsWorkWithIpv6TurnedOff) {
  const bool ran = in_own_network({}, [] {
    std::ofstream("/proc/sys/net/ipv6/conf/all/disable_ipv6") << 1;
    Rig rig;
    rig.server = ServerEndpoint::create({.port = 0}).value();
    rig.port = rig.server->port();
    EXPECT_EQ(rig.join({.candidates = {at("::1", rig.port)}}).closure, std::nullopt);
  });
  if (!ran) GTEST_SKIP() << "this user cannot make a network namespace";
}

bool plug_in(const std::string& device, const std::string& address) {
  return std::system(
             fmt::format("ip addr add {1}/24 dev {0} && ip link set {0} up", device, address).c_str()) == 0;
}

TEST(Lan, AServerOnTheSameNetworkIsFound) {
  bool wired = false;
  Rig far;
  in_new_network([&] {
    const std::string cable = fmt::format("ip link add far type veth peer name near netns {}", gettid());
    // A socket stays in the namespace where it was made, and keeps that namespace alive.
    in_new_network([&] {
      far.server = ServerEndpoint::create({.name = "Next door"}).value();
      wired = std::system(cable.c_str()) == 0 && plug_in("far", "10.9.0.2");
    });
    if (!wired) return;
    ASSERT_TRUE(plug_in("near", "10.9.0.1"));
    StatusPoller poller = StatusPoller::create().value();
    poller.search_lan();
    const auto found = [&] {
      poller.poll(Clock::now());
      return !poller.found_servers().empty();
    };
    // The kernel brings a link up in its own time, which the rig's clock knows nothing of.
    for (const Time deadline = Clock::now() + std::chrono::seconds(20); !far.until(found);)
      ASSERT_LT(Clock::now(), deadline);
    EXPECT_EQ(poller.found_servers()[0].status.name, "Next door");
    EXPECT_EQ(poller.found_servers()[0].address, Address{"10.9.0.2"});
    EXPECT_TRUE(poller.found_servers()[0].on_lan);
    EXPECT_THAT(lan_addresses(), ::testing::ElementsAre("10.9.0.1"));
    ASSERT_EQ(std::system("ip addr add 10.8.0.1/24 dev near && ip route add default via 10.8.0.2"), 0);
    EXPECT_THAT(lan_addresses(), ::testing::ElementsAre("10.8.0.1", "10.9.0.1"))
        << "the default route's comes first";
  });
  if (!wired) GTEST_SKIP() << "this user cannot make network namespaces joined by a veth pair";
}

}  // namespace
}  // namespace wingmate::transport
