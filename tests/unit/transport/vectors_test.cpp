// The handshake's bytes, for fixed keys. A change here is a change of protocol: raise `protocol::kVersion`.
#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <sodium.h>

#include "shared/transport/handshake.hpp"

namespace wingmate::transport {
namespace {

KeyPair key_pair_of(std::uint8_t every_secret_byte) {
  KeyPair pair = throwaway_key_pair();
  pair.secret_key.fill(every_secret_byte);
  crypto_scalarmult_base(pair.public_key.data(), pair.secret_key.data());
  return pair;
}

std::string hex_of(ByteView bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

TEST(Handshake, FixedKeysGiveFixedBytes) {
  const KeyPair client = key_pair_of(1);
  const KeyPair server = key_pair_of(3);
  const Hello hello{.version = WireNumber::of(0x102), .client_key = client.public_key, .cookie = {9}};
  EXPECT_EQ(hex_of(to_wire(hello)),
            "c00102a4e09292b651c278b9772c569f5fa9bb13d906b46ab68c9df9dc2b4409f8a2090900000000"
            "0000000000000000000000");

  const Challenge challenge =
      answer_hello(hello.client_key, 0x123, key_pair_of(2), server, "swordfish").value();
  EXPECT_EQ(hex_of(to_wire(challenge.welcome)),
            "c3a4e09292b651c278ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d"
            "595dfedd3b6bd47f6fa28ee15d969d5bb0ea53774d488bdaf9df1c6e0124b3ef2281230001afe992"
            "5e9248b84b74533a4c688ddab45d0816e8f9f35d5e3afca84b3f91ee2cf84ea4a513dd4f43d71976"
            "aac6c1b18545d4");

  Introduction met = answer_welcome(challenge.welcome, client, "swordfish").value();
  EXPECT_EQ(hex_of(met.proof),
            "8634d9970890c3f050374576f0daa1c85cd145a7ae3a721a12462985d99064727335927a2ede5636"
            "03fe75f678fbc9da268a8d962b1e815c5e64d1d021ab6fa7");
  EXPECT_EQ(hex_of(challenge.answer_proof(met.proof).value()),
            "e15d01c8d99e3e2e6279aa14ada3212121cadcc7ed12045a66b9e20c51973bb6");

  Bytes first(4 + Cipher::kOverhead);
  met.cipher.seal(Cargo::Fast, Bytes{'f', 'i', 'r', 'e'}, first);
  EXPECT_EQ(hex_of(first), "81230001967758c3583c6970f3baf86273a4def526abc75cba");
  EXPECT_EQ(hex_of(fingerprint(met.server_key)),
            "72f9ff491ee6157bd3233b606c073aabd2ab36c7390a73fffc9257622c1270c9");
}

}  // namespace
}  // namespace wingmate::transport
