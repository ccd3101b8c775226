// What someone on the path, or a false server, cannot do.
#include <gmock/gmock.h>

#include "shared/transport/connection.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;

/// A server that claims to have a password, and answers the client's proof as `reply` does.
struct FalseServer {
  void step() {
    socket.receive(100, [&](Datagram& datagram) {
      if (const auto hello = from_wire<Hello>(datagram.bytes())) {
        const Challenge challenge =
            answer_hello(hello->client_key, 0, throwaway_key_pair(), key, "a guess").value();
        connection.emplace(socket, datagram.route, challenge.cipher, Time{});
        socket.send(datagram.route, to_wire(challenge.welcome));
      } else if (const auto opened = connection ? connection->open(datagram, {}) : std::nullopt) {
        heard.push_back(opened->cargo);
        if (opened->cargo == Cargo::Proof) reply(*connection, opened->payload);
      }
    });
    socket.flush();
  }

  std::optional<Closure> closure_of(TestClient& client) {
    client.closure.reset();
    for (Time now; now < Time{20s} && !client.closure; now += 100ms) {
      client.link.poll(now, client);
      client.link.flush();
      step();
    }
    return client.closure;
  }

  [[nodiscard]] Address address() const { return {"127.0.0.1", socket.socket().address().port}; }

  std::function<void(Connection&, ByteView proof)> reply;
  KeyPair key = [] {
    KeyPair made = throwaway_key_pair();
    made.lasting = true;
    return made;
  }();
  BatchedSocket socket{open_socket("127.0.0.1").value(), 8};
  std::optional<Connection> connection;
  std::vector<Cargo> heard;
};

TEST(Password, AServerWithNoneIsNeitherJoinedNorRemembered) {
  const ScratchFolder folder;
  Rig rig{{.key = lasting_key_pair(folder / "key").value()}};
  TestClient& client =
      rig.join({.password = "secret", .known_servers = folder / "known", .remember_loopback = true});
  EXPECT_EQ(client.closure, Closure::NoPassword);
  EXPECT_EQ(client.opens, 0);
  EXPECT_TRUE(rig.opened.empty());
  EXPECT_FALSE(std::filesystem::exists(folder / "known"));
}

TEST(Password, AServerThatCannotProveItIsNeitherJoinedNorRemembered) {
  const ScratchFolder folder;
  FalseServer server{[](Connection& client, ByteView proof) {
    client.send_sealed(Cargo::Fast, bytes_of("come in"));
    client.send_sealed(Cargo::Proof, proof.last(sizeof(Key)));
  }};
  TestClient client{{server.address(), "secret", folder / "known", true}};
  EXPECT_EQ(server.closure_of(client), Closure::WrongPassword);
  EXPECT_EQ(client.opens, 0);
  EXPECT_TRUE(client.messages.empty());
  EXPECT_FALSE(std::filesystem::exists(folder / "known"));
}

TEST(Password, AFalseServerGetsNoSecondGuessByAskingForARetry) {
  FalseServer server{[](Connection& client, ByteView) { client.say_goodbye(Closure::ServerFull); }};
  TestClient client{{server.address(), "secret"}};
  EXPECT_EQ(server.closure_of(client), Closure::ServerFull);
  client.link.open();
  EXPECT_EQ(server.closure_of(client), Closure::WrongPassword);
  EXPECT_EQ(std::count(server.heard.begin(), server.heard.end(), Cargo::Proof), 1);
}

TEST(Password, AHandshakeSurvivesTheLossOfAnyOfItsDatagrams) {
  for (int lost = 1; lost <= 8; ++lost) {
    Rig rig{{.password = "secret"}};
    rig.add_relay().passes = [lost, count = 0](bool, Bytes&) mutable { return ++count != lost; };
    EXPECT_EQ(rig.join({.password = "secret"}).opens, 1) << lost;
    EXPECT_EQ(rig.opened.size(), 1) << lost;
  }
}

TEST(Forgery, ChangedAndReplayedDatagramsNeitherEndNorStallAGame) {
  Rig rig{{.most_per_address = 1, .limit_loopback = true}};
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join();
  // Each forgery comes from the right address, and ahead of the datagram that it is made from.
  relay.passes = [&](bool up, Bytes& datagram) {
    for (std::size_t at = 0; at < std::min<std::size_t>(datagram.size(), 16); ++at) {
      Bytes forged = datagram;
      forged[at] ^= 1 << (relay.went_up.size() % 8);
      relay.inject(up, forged);
    }
    const std::vector<Bytes>& recorded = up ? relay.went_up : relay.went_down;
    relay.inject(up, recorded[recorded.size() % std::min<std::size_t>(recorded.size(), 7)]);
    return true;
  };
  for (std::uint8_t count = 0; count < 50; ++count) {
    client.link.send(Channel::Control, Bytes{count});
    rig.server->send(rig.opened[0], Channel::Bulk, Bytes(1500, count));
    rig.skip(300ms);
  }
  EXPECT_EQ(rig.messages.size(), 50);
  EXPECT_EQ(client.messages.size(), 50);
  EXPECT_EQ(client.closure, std::nullopt);
  EXPECT_TRUE(rig.closures.empty());
  EXPECT_EQ(rig.opened.size(), 1);
}

TEST(Forgery, ARefusalOrAStrangersWelcomeDoesNotEndAReconnection) {
  Rig rig;
  Relay& relay = rig.add_relay();
  TestClient& client = rig.join();
  relay.passes = [&, true_from = rig.now + 2s](bool, Bytes& datagram) {
    if (const auto hello = from_wire<Hello>(datagram); hello && rig.now < true_from) {
      const KeyPair stranger = throwaway_key_pair();
      relay.inject(false, to_wire(Refusal{.echo = echo_of(hello->client_key), .why = Closure::OtherVersion}));
      relay.inject(false,
                   to_wire(answer_hello(hello->client_key, 0, stranger, stranger, "").value().welcome));
    }
    return rig.now >= true_from;
  };
  client.link.open();
  EXPECT_EQ(rig.settle(client).closure, std::nullopt);
  EXPECT_EQ(client.opens, 2);
}

TEST(Forgery, ACookieIsGoodOnlyFromItsAddressAndForAWhile) {
  const CookieMaker cookies;
  const SocketAddress from{Ip::from_v4({192, 0, 2, 1}), 5};
  const Time now{1h};
  Hello hello{.client_key = {1}};
  hello.cookie = cookies.cookie_for(hello, from, now);
  EXPECT_TRUE(cookies.accepts(hello, from, now + 5s));
  EXPECT_FALSE(cookies.accepts(hello, from, now + 10s));
  EXPECT_FALSE(cookies.accepts(hello, {Ip::from_v4({192, 0, 2, 2}), 5}, now));
  EXPECT_FALSE(CookieMaker().accepts(hello, from, now));
}

}  // namespace
}  // namespace wingmate::transport
