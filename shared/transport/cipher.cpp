#include "shared/transport/cipher.hpp"

#include <sodium.h>

namespace wingmate::transport {
namespace {

struct SealedHeader {
  WireNumber mark_and_slot;
  WireNumber count;
};

constexpr std::size_t kTagBytes = crypto_aead_chacha20poly1305_ietf_ABYTES;
static_assert(Cipher::kOverhead == sizeof(SealedHeader) + sizeof(Cargo) + kTagBytes);

auto nonce_for(std::uint64_t count) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
  for (std::size_t i = 0; i < sizeof count; ++i) nonce[i] = static_cast<std::uint8_t>(count >> (8 * i));
  return nonce;
}

std::optional<SealedHeader> header_of(ByteView datagram) {
  if (mark_of(datagram) != Mark::Sealed || datagram.size() < Cipher::kOverhead) return std::nullopt;
  return from_wire<SealedHeader>(datagram.first(sizeof(SealedHeader)));
}

}  // namespace

std::optional<Slot> slot_of(ByteView datagram) {
  const auto header = header_of(datagram);
  return header ? std::optional<Slot>(header->mark_and_slot.value() % kSlots) : std::nullopt;
}

Cipher::~Cipher() {
  sodium_memzero(sending_.data(), sending_.size());
  sodium_memzero(receiving_.data(), receiving_.size());
}

void Cipher::seal(Cargo cargo, ByteView payload, std::span<std::uint8_t> datagram) {
  const auto header = to_wire(
      SealedHeader{WireNumber::of(static_cast<int>(Mark::Sealed) << 8 | slot_), WireNumber::of(++sent_)});
  std::copy(header.begin(), header.end(), datagram.begin());
  const std::span<std::uint8_t> body = datagram.subspan(header.size());
  body[0] = static_cast<std::uint8_t>(cargo);
  std::copy(payload.begin(), payload.end(), body.begin() + 1);
  crypto_aead_chacha20poly1305_ietf_encrypt(body.data(), nullptr, body.data(), body.size() - kTagBytes,
                                            header.data(), header.size(), nullptr, nonce_for(sent_).data(),
                                            sending_.data());
}

std::optional<Opened> Cipher::open(std::span<std::uint8_t> datagram) {
  const auto header = header_of(datagram);
  // A failed check wipes the datagram, which on a shared port may be another connection's.
  if (!header || header->mark_and_slot.value() % kSlots != slot_) return std::nullopt;
  const int ahead = static_cast<std::int16_t>(header->count.value() - newest_);
  if (ahead <= 0 && (-ahead >= int{kReplayWindow} || seen_[-ahead])) return std::nullopt;
  const std::span<std::uint8_t> body = datagram.subspan(sizeof(SealedHeader));
  if (crypto_aead_chacha20poly1305_ietf_decrypt(body.data(), nullptr, nullptr, body.data(), body.size(),
                                                datagram.data(), sizeof(SealedHeader),
                                                nonce_for(newest_ + ahead).data(), receiving_.data()) != 0) {
    return std::nullopt;
  }
  if (ahead > 0) {
    seen_ <<= ahead;
    newest_ += ahead;
  }
  seen_.set(ahead > 0 ? 0 : -ahead);
  return Opened{Cargo{body[0]}, body.subspan(1, datagram.size() - kOverhead)};
}

}  // namespace wingmate::transport
