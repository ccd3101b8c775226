#include "shared/transport/cipher.hpp"

#include <sodium.h>

namespace wingmate::transport {
namespace {

using protocol::Channel;

auto nonce_for(Channel channel, std::uint64_t count) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
  for (std::size_t i = 0; i < sizeof count; ++i) nonce[i] = static_cast<std::uint8_t>(count >> (8 * i));
  nonce.back() = static_cast<std::uint8_t>(channel);
  return nonce;
}

}  // namespace

Cipher::~Cipher() {
  sodium_memzero(sending_.data(), sending_.size());
  sodium_memzero(receiving_.data(), receiving_.size());
}

void Cipher::seal(Channel channel, ByteView message, std::span<std::uint8_t> packet) {
  const std::uint64_t count = ++sent_[static_cast<std::size_t>(channel)];
  if (channel == Channel::Fast) {
    packet[0] = static_cast<std::uint8_t>(count);
    packet[1] = static_cast<std::uint8_t>(count >> 8);
    packet = packet.subspan(kCountBytes);
  }
  // libsodium wants a pointer even to an empty message.
  const std::uint8_t* text = message.empty() ? packet.data() : message.data();
  crypto_aead_chacha20poly1305_ietf_encrypt(packet.data(), nullptr, text, message.size(), nullptr, 0, nullptr,
                                            nonce_for(channel, count).data(), sending_.data());
}

std::optional<ByteView> Cipher::open(Channel channel, std::span<std::uint8_t> packet) {
  if (packet.size() < overhead(channel)) return std::nullopt;
  std::uint64_t& newest = newest_[static_cast<std::size_t>(channel)];
  int ahead = 1;
  if (channel == Channel::Fast) {
    ahead = static_cast<std::int16_t>((packet[0] | packet[1] << 8) - newest);
    if (ahead <= 0 && (-ahead >= int{kReplayWindow} || seen_[-ahead])) return std::nullopt;
    packet = packet.subspan(kCountBytes);
  }
  if (crypto_aead_chacha20poly1305_ietf_decrypt(packet.data(), nullptr, nullptr, packet.data(), packet.size(),
                                                nullptr, 0, nonce_for(channel, newest + ahead).data(),
                                                receiving_.data()) != 0) {
    return std::nullopt;
  }
  if (channel == Channel::Fast) {
    if (ahead > 0) seen_ <<= ahead;
    seen_.set(ahead > 0 ? 0 : -ahead);
  }
  if (ahead > 0) newest += ahead;
  return packet.first(packet.size() - kTagBytes);
}

}  // namespace wingmate::transport
