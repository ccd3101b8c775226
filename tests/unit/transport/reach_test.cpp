// Reaching a server: both families, every address, several candidates, and a socket that is shared.
#include <gmock/gmock.h>

#include "shared/transport/address_limits.hpp"
#include "shared/transport/status_poller.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;

Bytes short_fingerprint(const KeyPair& key) {
  const Key whole = fingerprint(key.public_key);
  return {whole.begin(), whole.begin() + 10};
}

TEST(Datagrams, NoneIsOver1200BytesWithTheHeadersOfIpv6) {
  Rig rig{{.password = "x"}};
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join({.password = "x"});
  rig.server->send(rig.opened[0], Channel::Bulk, Bytes(300'000));
  for (std::size_t size = protocol::kMostPacketBytes, count = 0; count < 100; size -= 11, ++count) {
    for (const Channel channel : {Channel::Fast, Channel::Control}) {
      rig.server->send(rig.opened[0], channel, Bytes(size));
      client.link.send(channel, Bytes(size));
    }
    if (count % 10 == 0) rig.step();
  }
  ASSERT_TRUE(rig.until([&] { return client.messages.size() == 201 && rig.messages.size() == 200; }));
  for (const std::vector<Bytes>& datagrams : {relay.went_up, relay.went_down}) {
    for (const Bytes& datagram : datagrams) ASSERT_LE(datagram.size() + 8 + 40, 1200);
  }
}

TEST(Household, IsAnIpv4AddressOrAnIpv6Prefix) {
  const auto home = [](const char* ip) { return Household(parse_ip(ip).value()); };
  EXPECT_EQ(home("2001:db8:1:2:3:4:5:6"), home("2001:db8:1:2::9"));
  EXPECT_NE(home("2001:db8:1:2::9"), home("2001:db8:1:3::9"));
  EXPECT_NE(home("192.0.2.1"), home("192.0.2.2"));
  EXPECT_EQ(home("2001:db8:1:2::9").text(), "2001:db8:1:2::/64");
  EXPECT_EQ(home("::ffff:192.0.2.1").text(), "192.0.2.1");
  EXPECT_EQ(home("::1").text(), "::1");
}

TEST(Candidates, TheOneThatAnswersIsTakenAndTakesOnePlace) {
  Rig rig{{.most_per_address = 1, .limit_loopback = true}};
  const std::uint16_t direct = rig.port;
  const SharedSocket silent = open_socket("127.0.0.1").value();
  rig.add_relay();
  TestClient& client = rig.join({.candidates = {silent->address(), at("127.0.0.1", direct)}});
  rig.skip(20s);
  EXPECT_EQ(client.opens, 1);
  EXPECT_EQ(client.closure, std::nullopt);
  EXPECT_EQ(rig.opened.size(), 1);
}

TEST(Candidates, APatientClientCallsForMinutesAndTakesAnAddressThatComesLate) {
  Rig rig;
  const SharedSocket silent = open_socket("127.0.0.1").value();
  TestClient& client =
      rig.clients.emplace_back(ClientOptions{.candidates = {silent->address()}, .patience = 5min});
  rig.skip(4min);
  EXPECT_EQ(client.closure, std::nullopt);
  client.link.add_candidate(at("127.0.0.1", rig.port));
  EXPECT_EQ(rig.settle(client).opens, 1);
  EXPECT_EQ(client.link.server_address(), at("127.0.0.1", rig.port));
}

TEST(Candidates, AnImpostorThatAnswersFirstDoesNotBeatTheExpectedKey) {
  const KeyPair key = throwaway_key_pair();
  Rig impostor;
  Rig rig{{.key = key}};
  bool cut = true;
  rig.add_relay().passes = [&](bool, Bytes&) { return !cut; };
  TestClient& client = rig.dial({.candidates = {at("127.0.0.1", impostor.port)},
                                 .expected_fingerprint = short_fingerprint(key),
                                 .patience = 1min});
  for (int step = 0; step < 100; ++step) {
    rig.skip(100ms);
    impostor.step();
  }
  EXPECT_TRUE(client.link.server_key());
  cut = false;
  EXPECT_EQ(rig.settle(client).opens, 1);
  EXPECT_EQ(client.link.server_key(), key.public_key);
  EXPECT_TRUE(impostor.opened.empty());
}

TEST(Candidates, AnImpostorAloneFailsOnAFirstVisit) {
  Rig impostor;
  EXPECT_EQ(impostor.join({.expected_fingerprint = short_fingerprint(throwaway_key_pair())}).closure,
            Closure::Impostor);
}

TEST(SharedSocket, StrayDatagramsReachItsOwnerAndItsPortOutlastsAReconnection) {
  const SharedSocket servers = open_socket("127.0.0.1").value();
  const SharedSocket clients = open_socket("127.0.0.1").value();
  std::vector<SocketAddress> heard_from;
  const auto note = [&](const Datagram& stray) { heard_from.push_back(stray.route.remote); };
  Rig rig{{.socket = servers, .on_stray = note}};
  TestClient& client = rig.join({.socket = clients, .on_stray = note});
  client.link.open();
  EXPECT_EQ(rig.settle(client).opens, 2);
  client.link.send(Channel::Control, bytes_of("again"));
  ASSERT_TRUE(rig.until([&] { return !rig.messages.empty(); }));

  client.link.close(Closure::Left);
  servers->send({{clients->address()}, bytes_of("punch")});
  clients->send({{servers->address()}, bytes_of("punch")});
  ASSERT_TRUE(rig.until([&] { return heard_from.size() == 2; }));
  EXPECT_THAT(heard_from, ::testing::UnorderedElementsAre(servers->address(), clients->address()));
}

TEST(Versions, AServerThatIgnoresTheHelloIsStillKnownByItsStatus) {
  Rig rig{{.version = protocol::kVersion + 1}};
  rig.add_relay().passes = [](bool, Bytes& datagram) { return mark_of(datagram) == Mark::Status; };
  EXPECT_EQ(rig.join().closure, Closure::OtherVersion);
}

TEST(OwnDeadConnection, GivesWayWithinTwoSecondsAndItsSeatIsKept) {
  for (const ListenOptions& limit :
       {ListenOptions{.most_peers = 1}, ListenOptions{.most_per_address = 1, .limit_loopback = true}}) {
    Rig rig{limit};
    const std::uint16_t direct = rig.port;
    Relay& relay = rig.add_relay();
    rig.join();
    relay.passes = [](bool, Bytes&) { return false; };
    rig.port = direct;
    const Time crashed_at = rig.now;
    EXPECT_EQ(rig.join().closure, std::nullopt);
    EXPECT_LT(rig.now - crashed_at, 2s);
    EXPECT_EQ(rig.closures.at(rig.opened[0]), Closure::Lost);
    EXPECT_EQ(rig.server->peers(), 1);
  }
}

}  // namespace
}  // namespace wingmate::transport
