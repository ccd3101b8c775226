#include <enet/enet.h>
#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "shared/transport/address_limits.hpp"
#include "shared/transport/connection.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::size_t kChunkBytes = ReliableChannels::kMostChunkBytes;

Bytes counting_bytes(std::size_t size) {
  Bytes bytes(size);
  std::iota(bytes.begin(), bytes.end(), 0);
  return bytes;
}

TEST(Endpoints, MessagesCrossOnEveryChannel) {
  Rig rig;
  TestClient& client = rig.join();
  for (const Channel channel : {Channel::Fast, Channel::Control, Channel::Bulk}) {
    client.link.send(channel, counting_bytes(protocol::kMostPacketBytes));
    rig.server->send(rig.opened[0], channel, bytes_of("down"));
  }
  ASSERT_TRUE(rig.until([&] { return rig.messages.size() == 3 && client.messages.size() == 3; }));
  EXPECT_EQ(rig.messages, std::vector(3, counting_bytes(protocol::kMostPacketBytes)));
  EXPECT_EQ(client.messages, std::vector(3, bytes_of("down")));
  EXPECT_EQ(rig.peer_address.host, "127.0.0.1");
  EXPECT_FALSE(rig.peer_address.limited);
  EXPECT_GT(rig.server->traffic().bytes_in, 3 * protocol::kMostPacketBytes);
}

TEST(Endpoints, ReliableMessagesOfAnySizeArriveInOrderThroughLoss) {
  Rig rig;
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join();
  relay.passes = [count = 0](bool, Bytes&) mutable { return ++count % 10 != 0; };
  std::vector<Bytes> sent;
  for (const std::size_t size :
       {std::size_t{0}, kChunkBytes - 1, kChunkBytes, 2 * kChunkBytes, 200 * kChunkBytes + 1}) {
    rig.server->send(rig.opened[0], Channel::Bulk, sent.emplace_back(counting_bytes(size)));
  }
  ASSERT_TRUE(rig.until([&] { return client.messages.size() == sent.size(); }));
  EXPECT_TRUE(client.messages == sent);
}

TEST(Endpoints, ControlOvertakesADownload) {
  Rig rig;
  TestClient& client = rig.join();
  rig.server->send(rig.opened[0], Channel::Bulk, Bytes(1 << 20));
  rig.server->send(rig.opened[0], Channel::Control, bytes_of("chat"));
  ASSERT_TRUE(rig.until([&] { return client.messages.size() == 2; }));
  EXPECT_EQ(client.messages[0].size(), 4);
}

TEST(Endpoints, AFastMessageCosts31BytesCannotBeReadAndCountsOnce) {
  Rig rig;
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join();
  rig.skip(300ms);
  const Bytes secret = bytes_of("a secret of some length");
  client.link.send(Channel::Fast, secret);
  client.link.flush();
  relay.poll();
  const Bytes recorded = relay.went_up.back();
  EXPECT_EQ(recorded.size(), secret.size() + 31);
  EXPECT_TRUE(std::search(recorded.begin(), recorded.end(), secret.begin(), secret.end()) == recorded.end());

  relay.to_server(recorded);
  rig.skip(300ms);
  EXPECT_THAT(rig.messages, ElementsAre(secret));
  EXPECT_TRUE(rig.closures.empty());
}

TEST(Endpoints, TheReasonForClosingSurvivesTheLossOfThreePackets) {
  Rig rig;
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join();
  relay.passes = [lost = 0](bool up, Bytes&) mutable { return up || ++lost > 3; };
  rig.server.reset();
  ASSERT_TRUE(rig.until([&] { return client.closure.has_value(); }));
  EXPECT_EQ(client.closure, Closure::ServerStopping);
}

TEST(Endpoints, WhoeverClosesHearsNoMore) {
  Rig rig;
  TestClient& removed = rig.join();
  TestClient& leaver = rig.join();
  removed.link.send(Channel::Control, bytes_of("too late"));
  rig.server->close(rig.opened[0], Closure::Removed);
  leaver.link.close(Closure::Left);
  rig.skip(3s);
  EXPECT_EQ(removed.closure, Closure::Removed);
  EXPECT_EQ(leaver.closure, std::nullopt);
  EXPECT_EQ(rig.closures, (std::map<PeerId, Closure>{{rig.opened[1], Closure::Left}}));
  EXPECT_TRUE(rig.messages.empty());
  EXPECT_EQ(rig.server->peers(), 0);
}

TEST(Endpoints, AHandlerMayReconnectAndTheOldConnectionIsLostInTenSeconds) {
  Rig rig;
  TestClient& client = rig.join();
  client.after_message = [&] { client.link.open(); };
  rig.server->send(rig.opened[0], Channel::Control, bytes_of("first"));
  rig.server->send(rig.opened[0], Channel::Control, bytes_of("never heard"));
  ASSERT_TRUE(rig.until([&] { return rig.opened.size() == 2; }));
  EXPECT_EQ(client.messages.size(), 1);
  EXPECT_NE(rig.opened[0], rig.opened[1]);
  rig.skip(9s);
  EXPECT_TRUE(rig.closures.empty());
  rig.skip(1500ms);
  EXPECT_EQ(rig.closures.at(rig.opened[0]), Closure::Lost);
}

TEST(Endpoints, NoAnswerIsReportedWithinFourSeconds) {
  Rig rig;
  rig.add_relay().passes = [](bool, Bytes&) { return false; };
  TestClient& client = rig.dial();
  rig.skip(3500ms);
  EXPECT_EQ(client.closure, std::nullopt);
  rig.skip(600ms);
  EXPECT_EQ(client.closure, Closure::NoAnswer);
}

TEST(Endpoints, ANameIsLookedUpInTheBackground) {
  Rig rig;
  TestClient& known = rig.settle(rig.clients.emplace_back(ClientOptions{.address = {"localhost", rig.port}}));
  EXPECT_EQ(known.opens, 1);
  // An empty label fails without a word to any name server.
  TestClient& unknown =
      rig.settle(rig.clients.emplace_back(ClientOptions{.address = {"no..such", rig.port}}));
  EXPECT_EQ(unknown.closure, Closure::UnknownHost);
}

TEST(Endpoints, AFailureToListenNamesItsCause) {
  const Rig rig;
  EXPECT_THAT(ServerEndpoint::create({.bind = "127.0.0.1", .port = rig.port}).error(),
              HasSubstr("port is in use"));
  EXPECT_THAT(ServerEndpoint::create({.bind = "192.0.2.1"}).error(),
              HasSubstr("not an address of this machine"));
  EXPECT_THAT(ServerEndpoint::create({.bind = "no..such"}).error(), HasSubstr("not an IP address"));
}

TEST(Endpoints, StrayDatagramsOfAnySizeDisturbNobody) {
  Rig rig;
  TestClient& client = rig.join();
  std::mt19937 random{1};
  for (int count = 0; count < 60; ++count) {
    Bytes junk(count % 10 == 0 ? 5000 : count % 10 == 5 ? 0 : random() % 300);
    std::generate(junk.begin(), junk.end(), std::ref(random));
    send_any_size(rig.port, junk);
  }
  client.link.send(Channel::Fast, bytes_of("still here"));
  rig.step();
  EXPECT_THAT(rig.messages, ElementsAre(bytes_of("still here")));
}

TEST(Admission, AnotherVersionIsToldSo) {
  Rig rig;
  EXPECT_EQ(rig.join({.version = protocol::kVersion + 1}).closure, Closure::OtherVersion);
  EXPECT_EQ(rig.refusals(Closure::OtherVersion), 1);
}

TEST(Admission, AFullServerSaysSoUntilSomeoneLeaves) {
  Rig rig{{.most_peers = 1}};
  TestClient& first = rig.join();
  EXPECT_EQ(rig.join().closure, Closure::ServerFull);
  first.link.close(Closure::Left);
  EXPECT_EQ(rig.join().closure, std::nullopt);
}

TEST(Admission, OneAddressGetsOnlySoManyConnectionsUnlessItIsLoopback) {
  for (const bool limited : {true, false}) {
    Rig rig{{.most_per_address = 2, .limit_loopback = limited}};
    rig.join();
    rig.join();
    EXPECT_EQ(rig.join().closure, limited ? std::optional(Closure::TooManyConnections) : std::nullopt);
  }
}

TEST(Admission, AnAddressThatKeepsReconnectingMustWaitAndIsForgottenLater) {
  AddressLimits limits{1, true};
  const Time start;
  int admitted = 0;
  while (admitted < 100 && limits.arrive(Household(Ip{}), start)) ++admitted;
  EXPECT_EQ(admitted, 4);
  limits.tidy(start);
  EXPECT_EQ(limits.addresses(), 1);
  limits.tidy(start + 1s);
  EXPECT_EQ(limits.addresses(), 0);
}

TEST(Admission, AnUnfinishedHandshakeTakesNoPlace) {
  for (const int datagrams : {1, 2}) {
    Rig rig{{.most_peers = 1}};
    const std::uint16_t direct = rig.port;
    rig.add_relay().passes = [left = datagrams](bool up, Bytes&) mutable { return !up || left-- > 0; };
    rig.dial();
    rig.skip(1s);
    EXPECT_EQ(rig.server->peers(), 0);
    rig.port = direct;
    EXPECT_EQ(rig.join().closure, std::nullopt);
  }
}

TEST(Admission, OnlyThePasswordGetsIn) {
  Rig rig{{.password = "open sesame"}};
  EXPECT_EQ(rig.join().closure, Closure::PasswordNeeded);
  EXPECT_EQ(rig.join({.password = "open barley"}).closure, Closure::WrongPassword);
  EXPECT_TRUE(rig.opened.empty());
  EXPECT_EQ(rig.join({.password = "open sesame"}).closure, std::nullopt);
}

TEST(Admission, AfterFiveWrongPasswordsEvenTheRightOneMustWait) {
  Rig rig{{.password = "right", .limit_loopback = true}};
  for (int guess = 0; guess < 5; ++guess)
    EXPECT_EQ(rig.join({.password = "wrong"}).closure, Closure::WrongPassword);
  EXPECT_EQ(rig.join({.password = "right"}).closure, Closure::TooManyAttempts);
  rig.skip(13s);
  EXPECT_EQ(rig.join({.password = "right"}).closure, std::nullopt);
}

TEST(Limits, TenSecondsOfInputsAtOnceAreFineButAFloodIsNot) {
  Rig rig;
  TestClient& client = rig.join();
  const auto send_inputs = [&](int count) {
    for (int input = 1; input <= count; ++input) {
      client.link.send(Channel::Fast, bytes_of("input"));
      if (input % 100 == 0) rig.step();
    }
    rig.skip(200ms);
  };
  send_inputs(600);
  EXPECT_EQ(rig.messages.size(), 600);
  send_inputs(1500);
  EXPECT_EQ(client.closure, Closure::Flooding);
  EXPECT_EQ(rig.closures.at(rig.opened[0]), Closure::Flooding);
}

TEST(Limits, AClientMaySendNoLargeMessage) {
  Rig rig;
  TestClient& client = rig.join();
  client.link.send(Channel::Control, Bytes(protocol::kMostPacketBytes + 1));
  rig.skip(200ms);
  EXPECT_EQ(client.closure, Closure::BadMessage);
  EXPECT_TRUE(rig.messages.empty());
}

TEST(Limits, FragmentsAndEmptyPacketsNeverReachEnet) {
  const auto datagram = [](std::uint8_t command, std::uint8_t payload) {
    Bytes bytes(2 + enet_protocol_command_size(command));
    bytes[2] = command;
    bytes.back() = payload;
    bytes.resize(bytes.size() + payload);
    return bytes;
  };
  const Bytes ordinary = datagram(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 16);
  EXPECT_TRUE(is_fit_for_enet(ordinary));
  EXPECT_FALSE(is_fit_for_enet(ByteView(ordinary).first(ordinary.size() - 1)));
  EXPECT_FALSE(is_fit_for_enet(datagram(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 0)));
  EXPECT_FALSE(is_fit_for_enet(datagram(ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE, 16)));
  EXPECT_FALSE(is_fit_for_enet(datagram(ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, 0)));
}

TEST(Limits, AClientThatTakesNothingIsDroppedBeforeItsBacklogGrowsLarge) {
  Rig rig;
  rig.join();
  const Bytes snapshot(1 << 20);
  for (int count = 0; count < 30; ++count) rig.server->send(rig.opened[0], Channel::Bulk, snapshot);
  rig.skip(200ms);
  EXPECT_EQ(rig.closures.at(rig.opened[0]), Closure::Lost);
}

TEST(ServerKeys, AChangedKeyIsRefusedUntilItIsTrusted) {
  const ScratchFolder folder;
  const ClientOptions careful{.known_servers = folder / "known", .remember_loopback = true};
  Rig rig{{.key = lasting_key_pair(folder / "old.key").value()}};
  EXPECT_EQ(rig.join(careful).closure, std::nullopt);
  rig.start({.key = lasting_key_pair(folder / "old.key").value()}, rig.port);
  EXPECT_EQ(rig.join(careful).closure, std::nullopt);

  rig.start({.key = throwaway_key_pair()}, rig.port);
  EXPECT_EQ(rig.join(careful).closure, Closure::KeyChanged);
  rig.start({.key = lasting_key_pair(folder / "new.key").value()}, rig.port);
  TestClient& client = rig.join(careful);
  EXPECT_EQ(client.closure, Closure::KeyChanged);
  client.link.trust_new_key();
  client.link.open();
  EXPECT_EQ(rig.settle(client).closure, std::nullopt);
  EXPECT_EQ(rig.join(careful).closure, std::nullopt);
}

TEST(ServerKeys, ThrowawayKeysAndLoopbackAreNotRemembered) {
  const ScratchFolder folder;
  Rig rig;
  EXPECT_EQ(rig.join({.known_servers = folder / "known", .remember_loopback = true}).opens, 1);
  rig.start({.key = lasting_key_pair(folder / "key").value()}, 0);
  EXPECT_EQ(rig.join({.known_servers = folder / "known"}).opens, 1);
  EXPECT_FALSE(std::filesystem::exists(folder / "known"));
}

TEST(ServerKeys, AReconnectionMustMeetTheSameServer) {
  const ScratchFolder folder;
  for (const bool lasting : {true, false}) {
    Rig rig{{.key = lasting ? lasting_key_pair(folder / "key").value() : throwaway_key_pair()}};
    TestClient& client = rig.join();
    rig.start({}, rig.port);
    client.link.open();
    EXPECT_EQ(rig.settle(client).closure, lasting ? Closure::KeyChanged : Closure::ServerRestarted);
  }
}

}  // namespace
}  // namespace wingmate::transport
