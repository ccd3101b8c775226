#include <gmock/gmock.h>

#include "shared/reach/knock.hpp"
#include "shared/reach/stun.hpp"
#include "tests/unit/reach/examples.hpp"

namespace wingmate::reach {
namespace {

using namespace std::chrono_literals;

struct Sent {
  Time time;
  SocketAddress to;
  Bytes bytes;
};

/// A virtual clock, and all that was sent by it.
struct Outbox {
  Time now;
  std::vector<Sent> sent;

  void run(auto& sender, Duration length) {
    for (const Time end = now + length; now < end; now += 50ms)
      sender.update(now, [&](const SocketAddress& to, ByteView bytes) {
        sent.push_back({now, to, {bytes.begin(), bytes.end()}});
      });
  }
};

Bytes stun_answer(Bytes request, const SocketAddress& seen) {
  const Ip::V4 ip = seen.ip.v4();
  request[0] = 1;
  request[3] = 12;
  for (const int byte : {0, 0x20, 0, 8, 0, 1, (seen.port >> 8) ^ 0x21, (seen.port & 0xFF) ^ 0x12,
                         ip[0] ^ 0x21, ip[1] ^ 0x12, ip[2] ^ 0xA4, ip[3] ^ 0x42})
    request.push_back(static_cast<std::uint8_t>(byte));
  return request;
}

TEST(Stun, TheAddressIsFoundAmongOtherAttributesAndOnlyInAWholeAnswer) {
  const StunId id{1, 2, 3};
  Bytes answer = stun_answer(stun_request(id), at("203.0.113.7", 32853));
  answer.insert(answer.begin() + 20, {0x80, 0x22, 0, 3, 'a', 'b', 'c', ' '});
  answer[3] += 8;
  EXPECT_EQ(read_stun_answer(answer, id), at("203.0.113.7", 32853));
  EXPECT_FALSE(read_stun_answer(answer, StunId{9}));
  EXPECT_FALSE(read_stun_answer(stun_request(id), id));
  for (std::size_t size = 0; size < answer.size(); ++size)
    EXPECT_FALSE(read_stun_answer(ByteView(answer).first(size), id)) << size;
  answer[22] = 0xFF;
  EXPECT_FALSE(read_stun_answer(answer, id));
}

struct Lookup : testing::Test, Outbox {
  StunLookup lookup{24680};
  const SocketAddress first = at("192.0.2.1", 3478);
  const SocketAddress second = at("192.0.2.2", 3478);

  void ask(const SocketAddress& server, const SocketAddress& it_sees) {
    lookup.add_server(server);
    run(lookup, 50ms);
    lookup.hear(server, stun_answer(sent.back().bytes, it_sees));
  }
};

TEST_F(Lookup, TwoServersThatSeeDifferentPortsShowARouterThatChangesThem) {
  ask(first, at("203.0.113.7"));
  EXPECT_FALSE(lookup.changes_ports());
  ask(second, at("203.0.113.7", 5001));
  EXPECT_TRUE(lookup.changes_ports());
  EXPECT_EQ(lookup.seen(), at("203.0.113.7"));
}

TEST_F(Lookup, AnotherPortIsSuspectOnlyUntilASecondServerSeesItToo) {
  ask(first, at("203.0.113.7", 5000));
  EXPECT_TRUE(lookup.changes_ports());
  ask(second, at("203.0.113.7", 5000));
  EXPECT_FALSE(lookup.changes_ports());
}

TEST_F(Lookup, AnAnswerFromElsewhereOrWithAnAbsurdAddressIsIgnored) {
  for (const SocketAddress& absurd : {at("127.0.0.1"), at("224.0.0.1"), at("0.0.0.0"), at("203.0.113.7", 0)})
    ask(first, absurd);
  lookup.hear(second, stun_answer(sent.back().bytes, at("203.0.113.7")));
  EXPECT_FALSE(lookup.seen());
  EXPECT_FALSE(lookup.all_answered());
}

TEST_F(Lookup, ADeadServerIsAskedSoonAgainAndThenRarely) {
  lookup.add_server(first);
  run(lookup, 2s);
  EXPECT_EQ(sent.size(), 4U);
  run(lookup, 10min);
  EXPECT_LT(sent.size(), 60U);
}

TEST_F(Lookup, ThePortNeverFallsQuietAndANewAddressIsNoticed) {
  ask(first, at("203.0.113.7"));
  for (int round = 0; round < 50; ++round) {
    run(lookup, StunLookup::kKeepAliveEvery);
    ASSERT_LT(now - sent.back().time, 15s);
    lookup.hear(first, stun_answer(sent.back().bytes, at("203.0.113.8")));
  }
  EXPECT_EQ(lookup.seen(), at("203.0.113.8"));
}

struct Knocking : testing::Test, Outbox {
  Knocker knocker{kGame};
  const SocketAddress guest = at("203.0.113.9");

  void let_guest_in() {
    knocker.add(guest, now);
    run(knocker, 50ms);
    knocker.hear(answer_knock(sent.back().bytes, kGame).value(), now);
  }
};

TEST_F(Knocking, AThirdPartyGetsATrickleForTwoMinutesEvenIfItEchoes) {
  knocker.add(guest, now);
  run(knocker, 1min);
  knocker.hear(sent.back().bytes, now);
  run(knocker, 1h);
  EXPECT_FALSE(knocker.has_answered(guest));
  EXPECT_LE(sent.size(), 65U);
  EXPECT_LE(sent.back().time - sent.front().time, 2min);
  EXPECT_EQ(sent.back().bytes.size(), 16U);
}

TEST_F(Knocking, AStreamOfRepliesIsStillATrickleAndCrowdsOutNoGuest) {
  let_guest_in();
  for (std::uint16_t port = 2000; port < 3200; ++port) {
    knocker.add(at("198.51.100.1", port), now);
    run(knocker, 50ms);
  }
  const auto to_guest = std::ranges::count(sent, guest, &Sent::to);
  EXPECT_GE(to_guest, 30);
  EXPECT_LE(std::ssize(sent) - to_guest, 20 + 4 * 60);
}

TEST_F(Knocking, OneGuestsAnswerVouchesForNoOtherAddress) {
  knocker.add(at("198.51.100.1"), now);
  run(knocker, 50ms);
  let_guest_in();
  EXPECT_TRUE(knocker.has_answered(guest));
  EXPECT_FALSE(knocker.has_answered(at("198.51.100.1")));
}

TEST_F(Knocking, TheHoleOutlastsAKeptSeatAndThenCloses) {
  let_guest_in();
  for (int minute = 0; minute < 30; ++minute) {
    run(knocker, 1min);
    knocker.hear(answer_knock(sent.back().bytes, kGame).value(), now);
  }
  const Time last_heard = now;
  run(knocker, 1h);
  EXPECT_GT(sent.back().time - last_heard, protocol::kSeatKeptFor);
  EXPECT_LE(sent.back().time - last_heard, Knocker::kLongestAbsence);
}

TEST_F(Knocking, NothingGoesToASystemPortOrAGroupOrThisComputer) {
  for (const SocketAddress& unfit :
       {at("203.0.113.9", 53), at("127.0.0.1"), at("239.255.255.250"), at("ff02::1")})
    knocker.add(unfit, now);
  run(knocker, 5s);
  EXPECT_TRUE(sent.empty());
}

TEST_F(Knocking, AGuestAnswersOnlyItsOwnHostsKnocks) {
  let_guest_in();
  EXPECT_FALSE(answer_knock(sent.back().bytes, GameId{9}));
  EXPECT_FALSE(answer_knock(answer_knock(sent.back().bytes, kGame).value(), kGame));
}

}  // namespace
}  // namespace wingmate::reach
