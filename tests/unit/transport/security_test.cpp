#include <gmock/gmock.h>

#include <thread>

#include "shared/core/files.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/known_servers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::transport {
namespace {

struct Handshake {
  explicit Handshake(std::string_view server_password = "", std::string_view client_password = "")
      : challenge(answer_hello(client.public_key, 7, throwaway_key_pair(), server, server_password).value()),
        met(answer_welcome(challenge.welcome, client, client_password).value()) {}

  Bytes seal() {
    Bytes packet(1 + Cipher::kOverhead);
    met.cipher.seal(Cargo::Fast, Bytes{42}, packet);
    return packet;
  }
  bool opens(Bytes packet) { return challenge.cipher.open(packet).has_value(); }

  KeyPair client = throwaway_key_pair();
  KeyPair server = throwaway_key_pair();
  Challenge challenge;
  Introduction met;
};

TEST(Cipher, APacketOpensOnceInAnyOrderWithinTheWindow) {
  Handshake link;
  std::vector<Bytes> packets;
  for (std::size_t count = 0; count <= Cipher::kReplayWindow; ++count) packets.push_back(link.seal());
  EXPECT_TRUE(link.opens(packets.back()));
  EXPECT_FALSE(link.opens(packets.back()));
  EXPECT_TRUE(link.opens(packets[1]));
  EXPECT_FALSE(link.opens(packets[1]));
  EXPECT_FALSE(link.opens(packets[0]));
}

TEST(Cipher, TheCountOnTheWireMayWrapWithoutRevivingOldPackets) {
  Handshake link;
  const Bytes first = link.seal();
  for (int count = 2; count <= 0x10000; ++count) {
    const Bytes packet = link.seal();
    ASSERT_TRUE(count % 1000 != 0 || link.opens(packet));
  }
  EXPECT_FALSE(link.opens(first));
  EXPECT_TRUE(link.opens(link.seal()));
}

TEST(Cipher, APacketIsGoodOnlyUnchangedAndInItsOwnPlace) {
  Handshake link;
  const Bytes packet = link.seal();
  for (std::size_t at = 0; at < packet.size(); ++at) {
    Bytes changed = packet;
    changed[at] ^= 0x40;
    EXPECT_FALSE(link.opens(changed));
  }
  EXPECT_FALSE(Handshake().opens(packet));
  Bytes reflected = packet;
  EXPECT_FALSE(link.met.cipher.open(reflected));
  EXPECT_TRUE(link.opens(packet));
}

TEST(Handshake, AServerCannotShowAKeyThatItDoesNotHold) {
  const KeyPair client = throwaway_key_pair();
  KeyPair impostor = throwaway_key_pair();
  impostor.public_key = throwaway_key_pair().public_key;
  EXPECT_FALSE(answer_welcome(
      answer_hello(client.public_key, 0, throwaway_key_pair(), impostor, "").value().welcome, client, ""));
}

TEST(Handshake, AReplayedHelloLeadsToOtherKeys) {
  Handshake link;
  const Bytes recorded = link.seal();
  link.challenge = answer_hello(link.client.public_key, 7, throwaway_key_pair(), link.server, "").value();
  EXPECT_FALSE(link.opens(recorded));
}

TEST(Handshake, AKeyOfLowOrderIsRefused) {
  EXPECT_FALSE(answer_hello(Key{}, 0, throwaway_key_pair(), throwaway_key_pair(), ""));
}

TEST(Handshake, AProofHoldsOnlyForItsPasswordAndConnection) {
  const Handshake right{"swordfish", "swordfish"};
  const Handshake wrong{"swordfish", "sardine"};
  const Key answer = right.challenge.answer_proof(right.met.proof).value();
  EXPECT_TRUE(right.met.is_servers_proof(answer));
  EXPECT_FALSE(wrong.met.is_servers_proof(answer));
  EXPECT_FALSE(right.met.is_servers_proof(ByteView(right.met.proof).last(sizeof(Key))))
      << "its own, sent back";
  EXPECT_FALSE(wrong.challenge.answer_proof(wrong.met.proof));
  EXPECT_FALSE(wrong.challenge.answer_proof(right.met.proof));
  EXPECT_FALSE(right.challenge.answer_proof(Bytes(right.met.proof.size(), 0)));
  EXPECT_FALSE(right.challenge.answer_proof({}));
}

TEST(KeyFile, IsMadeOnceForItsOwnerAloneAndNeverReplaced) {
  const ScratchFolder folder;
  const KeyPair made = lasting_key_pair(folder / "new/server.key").value();
  EXPECT_EQ(lasting_key_pair(folder / "new/server.key")->public_key, made.public_key);
#ifndef _WIN32  // Its permissions are lists of users, which `status` does not read.
  EXPECT_EQ(std::filesystem::status(folder / "new/server.key").permissions(), std::filesystem::perms{0600});
#endif

  const auto resaved = folder.write("resaved.key", "\ufeff" + to_hex(made.secret_key) + "\r\n\r\n");
  EXPECT_EQ(lasting_key_pair(resaved)->public_key, made.public_key);
  const auto damaged = folder.write("damaged.key", "abc");
  EXPECT_THAT(lasting_key_pair(damaged).error(), ::testing::HasSubstr("is not a server key"));
  EXPECT_EQ(read_file(damaged, 9), "abc");
}

TEST(KnownServers, TwoRunningCopiesLoseNothing) {
  const ScratchFolder folder;
  const auto remember_ports = [&](std::uint8_t first) {
    for (std::uint8_t port = first; port < first + 10; ++port) {
      EXPECT_TRUE(remember_key(folder / "known", {"example", port}, Key{port}));
    }
  };
  std::thread other{remember_ports, 1};
  remember_ports(11);
  other.join();
  for (std::uint8_t port = 1; port <= 20; ++port) {
    EXPECT_EQ(recall_key(folder / "known", {"example", port, "ANY"}).value(), Key{port});
  }
}

TEST(KnownServers, WhatCannotBeUnderstoodIsKept) {
  const ScratchFolder folder;
  const auto newer = folder.write("newer", "wingmate known servers 2\n");
  EXPECT_FALSE(remember_key(newer, {"a"}, Key{1}));
  EXPECT_EQ(read_file(newer, 99), "wingmate known servers 2\n");

  const auto edited =
      folder.write("edited", "\ufeffwingmate known servers 1\r\n\r\nA:1  " + to_hex(Key{7}) + "\r\nb:2 oops");
  ASSERT_TRUE(remember_key(edited, {"c", 3}, Key{1}));
  EXPECT_EQ(recall_key(edited, {"a", 1}).value(), Key{7});
  EXPECT_THAT(recall_key(edited, {"b", 2}).error(), ::testing::HasSubstr("b:2 is damaged"));
}

}  // namespace
}  // namespace wingmate::transport
