#include <gmock/gmock.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <thread>

#include "server/web/relay.hpp"
#include "server/web/text_port.hpp"
#include "tests/unit/web/rig.hpp"

namespace wingmate::web {
namespace {

using protocol::Channel;
using protocol::Closure;
using testing::HasSubstr;
using testing::StartsWith;

/// With one place, so that a newcomer who is served shows that the last one was cut off.
Options impatient() { return {.limits = {.patience = 500ms, .most_connections = 1}}; }

TEST(WebPort, OneConnectionFetchesManyFiles) {
  const WebRig rig;
  const Caller caller(rig.port);
  EXPECT_THAT(caller.ask("HEAD /large.data HTTP/1.1\r\n\r\n"), HasSubstr("Content-Length: 4194304"));
  EXPECT_THAT(caller.ask(get("/")), StartsWith("HTTP/1.1 200"));
  EXPECT_EQ(caller.hear_until("page"), "the page");
  EXPECT_THAT(caller.ask(get("/nothing")), StartsWith("HTTP/1.1 404"));
}

TEST(WebPort, AnyOtherRequestIsRefusedAndEndsTheConnection) {
  const WebRig rig;
  const std::map<std::string, std::string> statuses{
      {"DELETE / HTTP/1.1\r\n\r\n", "405"},
      {"POST / HTTP/1.1\r\nContent-Length: 100000\r\n\r\n", "400"},
      {"\x16\x03\x01 is how TLS begins\r\n\r\n", "400"},
      {get("/ws"), "400"},
      {get("/", "Cookie: " + std::string(Limits{}.most_request_bytes, 'x') + "\r\n"), "431"}};
  for (const auto& [request, status] : statuses) {
    const Caller caller(rig.port);
    EXPECT_THAT(caller.ask(request), StartsWith("HTTP/1.1 " + status));
    EXPECT_TRUE(caller.is_cut_off()) << status;
  }
}

TEST(WebPort, APortThatIsTakenIsNamed) {
  WebRig rig;
  EXPECT_THAT(open_port(rig.port, {rig.folder / ""}, rig.network).error(),
              HasSubstr(fmt::format("TCP 127.0.0.1:{}", rig.port)));
}

/// From now on the calling thread is refused IPv6 sockets, as by a kernel that has none.
bool give_up_ipv6() {
  auto steps = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET6, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAFNOSUPPORT),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  });
  const sock_fprog filter{steps.size(), steps.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST(MetricsPort, AtEveryAddressItTakesIpv4AloneOnAMachineWithoutIpv6) {
  std::optional<Result<TextPort>> opened;
  std::thread([&] {
    if (give_up_ipv6()) opened = open_text_port({}, [](std::string_view /*path*/) { return TextReply{}; });
  }).join();
  if (!opened) GTEST_SKIP() << "this system cannot take IPv6 from a thread";
  ASSERT_TRUE(*opened) << opened->error();
  const SocketAddress& address = (*opened)->address;
  EXPECT_EQ(ip_text(address.ip), "0.0.0.0");
  EXPECT_THAT(Caller(address.port).ask(get("/")), StartsWith("HTTP/1.1 200"));
}

TEST(WebLimits, ASilentConnectionIsCutOff) {
  const WebRig rig(impatient());
  EXPECT_TRUE(Caller(rig.port).is_cut_off());
}

TEST(WebLimits, ARequestThatTricklesIsCutOff) {
  const WebRig rig(impatient());
  const Caller caller(rig.port);
  caller.say("GET /");
  EXPECT_TRUE(rig.comes_to_serve([&] { caller.say("a"); }));
  EXPECT_TRUE(caller.is_cut_off());
}

TEST(WebLimits, ARequestThatGrowsLineByLineIsCutOff) {
  const WebRig rig;
  const Caller caller(rig.port);
  caller.say("GET / HTTP/1.1\r\n");
  for (int line = 0; line < 10 && !caller.is_cut_off(5ms); ++line)
    caller.say("A: " + std::string(1000, 'x') + "\r\n");
  EXPECT_TRUE(caller.is_cut_off());
}

TEST(WebLimits, ADownloadThatIsNotReadIsCutOff) {
  const WebRig rig(impatient());
  const Caller caller(rig.port);
  EXPECT_THAT(caller.ask(get("/large.data")), StartsWith("HTTP/1.1 200"));
  EXPECT_TRUE(rig.comes_to_serve());
}

TEST(WebLimits, ASilentWebSocketIsCutOffHoweverMuchItIsSent) {
  const WebRig rig(impatient());
  const Caller caller(rig.port);
  ASSERT_THAT(caller.upgrade(), StartsWith("HTTP/1.1 101"));
  caller.say(frame("hello"));
  const Datagram echo = rig.next_datagram();
  EXPECT_TRUE(rig.comes_to_serve([&] { rig.network.tunnels->send({&echo, 1}); }));
}

TEST(WebLimits, AWebSocketThatNeverJoinsIsCutOffHoweverMuchItSays) {
  const WebRig rig(impatient());
  const Caller caller(rig.port);
  ASSERT_THAT(caller.upgrade(), StartsWith("HTTP/1.1 101"));
  EXPECT_TRUE(rig.comes_to_serve([&] { caller.say(frame("chatter")); }));
}

TEST(WebLimits, AWebSocketThatIsNotReadIsCutOff) {
  const WebRig rig(impatient());
  const Caller caller(rig.port);
  ASSERT_THAT(caller.upgrade(), StartsWith("HTTP/1.1 101"));
  caller.say(frame(std::string(1000, 'x')));
  const std::vector<Datagram> burst(100, rig.next_datagram());
  EXPECT_TRUE(rig.comes_to_serve([&] {
    caller.say(frame("still here"));
    rig.network.tunnels->send(burst);
  }));
}

TEST(WebLimits, WhatDoesNotFitInAQueueIsLost) {
  Options options = WebRig::patient();
  options.limits.most_queued = 3;
  const WebRig rig(options);
  const Caller caller(rig.port);
  caller.upgrade();
  caller.say(frame("a"));
  const std::vector<Datagram> burst(100, rig.next_datagram());
  rig.network.tunnels->send(burst);
  EXPECT_EQ(caller.hear_until("\x82\1a\x82\1a\x82\1a").size(), 9);
  const Datagram last(burst[0].route, transport::bytes_of("z"));
  // The third may still hold its place, but the other two have left theirs.
  rig.network.tunnels->send({&last, 1});
  EXPECT_EQ(caller.hear_until("z"), "\x82\1z");
}

TEST(WebLimits, TextOversizedMessagesAndFloodsEndAWebSocket) {
  Options options = WebRig::patient();
  options.limits.messages = {2, 1h};
  const WebRig rig(options);
  const std::string pings = fmt::format("{0}{0}{0}", frame("", '\x89'));
  for (const std::string& sent : {frame("text", '\x81'), frame(std::string(Datagram::kCapacity + 1, 'x')),
                                  frame("a") + frame("b") + frame("c"), pings}) {
    const Caller caller(rig.port);
    ASSERT_THAT(caller.upgrade(), StartsWith("HTTP/1.1 101"));
    caller.say(sent);
    EXPECT_TRUE(caller.is_cut_off()) << sent.size();
  }
}

TEST(WebLimits, ConnectionsAreLimitedForEachAddressAndInAll) {
  Options options = WebRig::patient();
  options.limits.most_connections = 5;
  const WebRig rig(options, {.most_per_address = 1, .limit_loopback = true});
  std::list<Caller> callers;
  for (int i = 0; i < 4; ++i) EXPECT_THAT(callers.emplace_back(rig.port).upgrade(), HasSubstr(" 101 "));
  EXPECT_TRUE(Caller(rig.port).is_cut_off());
  EXPECT_THAT(callers.emplace_back(rig.port, 2).upgrade(), HasSubstr(" 101 "));
  EXPECT_TRUE(Caller(rig.port, 3).is_cut_off());
  callers.pop_front();
  EXPECT_TRUE(rig.comes_to_serve());
}

std::string counted_as(const WebRig& rig, std::uint8_t from, const std::string& headers) {
  const Caller caller(rig.port, from);
  caller.upgrade(headers);
  caller.say(frame("hello"));
  return ip_text(rig.next_datagram().route.remote.ip);
}

TEST(WebProxy, OnlyTheNamedProxysOwnEntryIsBelieved) {
  Options options = WebRig::patient();
  options.proxy = parse_ip("127.0.0.2");
  const WebRig rig(options);
  EXPECT_EQ(counted_as(rig, 2, "X-Forwarded-For: 192.0.2.1\r\n"), "192.0.2.1");
  EXPECT_EQ(counted_as(rig, 2, "x-forwarded-for: 127.0.0.1, 2001:db8::1\r\n"), "2001:db8::1");
  EXPECT_EQ(counted_as(rig, 2, "X-Forwarded-For: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.1\r\n"), "192.0.2.1");
  EXPECT_EQ(counted_as(rig, 2, "X-Forwarded-For: nobody\r\n"), "0.0.0.0");
  EXPECT_EQ(counted_as(rig, 3, "X-Forwarded-For: 192.0.2.1\r\n"), "0.0.0.0");
  EXPECT_EQ(counted_as(rig, 3, ""), "127.0.0.3");
}

TEST(WebProxy, TheLimitOnConnectionsIsEachVisitorsAndNotTheProxys) {
  Options options = WebRig::patient();
  options.proxy = parse_ip("127.0.0.1");
  const WebRig rig(options, {.most_per_address = 1, .limit_loopback = true});
  std::list<Caller> callers;
  const auto come_from = [&](const char* ip) {
    return callers.emplace_back(rig.port).upgrade(fmt::format("X-Forwarded-For: {}\r\n", ip));
  };
  for (int i = 0; i < 4; ++i) EXPECT_THAT(come_from("192.0.2.1"), HasSubstr(" 101 "));
  EXPECT_THAT(come_from("192.0.2.1"), HasSubstr(" 429 "));
  EXPECT_THAT(come_from("192.0.2.2"), HasSubstr(" 101 "));
}

/// The endpoint's clients come by WebSocket, until `game.port` is set back.
struct WebGame {
  explicit WebGame(transport::ListenOptions options)
      : web(WebRig::patient(), std::move(options)), game(web.network) {
    game.port = relay->address().port;
  }

  WebRig web;
  std::unique_ptr<Relay> relay = Relay::start({"127.0.0.1", web.port}).value();
  transport::Rig game;
};

TEST(WebPlayers, TheyPassTheSameHandshakeAndShareThePlaces) {
  WebGame rig({.password = "secret", .most_peers = 2});
  transport::Rig& game = rig.game;
  EXPECT_EQ(game.join({.password = "wrong"}).closure, Closure::WrongPassword);
  EXPECT_EQ(game.join({.password = "secret"}).closure, std::nullopt);
  game.port = game.server->port();
  EXPECT_EQ(game.join({.password = "secret"}).closure, std::nullopt);
  game.port = rig.relay->address().port;
  EXPECT_EQ(game.join({.password = "secret"}).closure, Closure::ServerFull);
}

TEST(WebPlayers, ADownloadArrivesAndSoDoesTheLastGoodbye) {
  WebGame rig({});
  const transport::TestClient& client = rig.game.join();
  const Bytes download(500'000, 7);
  rig.game.server->send(rig.game.opened.at(0), Channel::Bulk, download);
  ASSERT_TRUE(rig.game.until([&] { return !client.messages.empty(); }));
  EXPECT_TRUE(client.messages[0] == download);

  rig.game.server.reset();
  rig.web.network.tunnels.reset();
  EXPECT_TRUE(rig.game.until([&] { return client.closure.has_value(); }));
  EXPECT_EQ(client.closure, Closure::ServerStopping);
}

}  // namespace
}  // namespace wingmate::web
