#include "shared/reach/knock.hpp"

#include <sodium.h>

#include <algorithm>

#include "shared/core/archive.hpp"
#include "shared/reach/ip_kinds.hpp"

namespace wingmate::reach {
namespace {

constexpr std::size_t kMostTargets = 16;
constexpr int kEagerKnocks = 5;
constexpr Duration kEagerKnockInterval = std::chrono::milliseconds(200);
constexpr Duration kKnockInterval = std::chrono::seconds(2);

/// They differ, so that a service that echoes datagrams does not seem to answer.
using KnockMark = std::array<std::uint8_t, 4>;
constexpr KnockMark kKnockMark{'w', 'm', 'k', '?'};
constexpr KnockMark kAnswerMark{'w', 'm', 'k', '!'};

struct Knock {
  KnockMark mark{};
  GameId game{};
  std::array<std::uint8_t, 8> nonce{};

  void serialize(auto& archive) { archive(mark, game, nonce); }
};

std::optional<Knock> read_knock(ByteView datagram, const KnockMark& mark, const GameId& game) {
  if (datagram.size() != sizeof(Knock)) return std::nullopt;
  const Result<Knock> knock = decode<Knock>(datagram);
  return knock && knock->mark == mark && knock->game == game ? std::optional(*knock) : std::nullopt;
}

}  // namespace

std::optional<Bytes> answer_knock(ByteView datagram, const GameId& game) {
  const std::optional<Knock> knock = read_knock(datagram, kKnockMark, game);
  return knock ? std::optional(encode(Knock{kAnswerMark, game, knock->nonce})) : std::nullopt;
}

void Knocker::add(const SocketAddress& address, Time now) {
  if (!is_plausible(address)) return;
  std::erase_if(targets_, [&](const Target& target) { return target.address == address; });
  if (targets_.size() == kMostTargets) {
    const auto worth = [](const Target& target) { return std::pair(target.answered, target.until); };
    targets_.erase(std::ranges::min_element(targets_, {}, worth));
  }
  targets_.push_back({.address = address, .knock_at = now, .until = now + kLongestUnanswered});
  randombytes_buf(targets_.back().nonce.data(), sizeof(Nonce));
}

void Knocker::update(Time now, const Send& send) {
  std::erase_if(targets_, [&](const Target& target) { return now >= target.until; });
  // The newest first, since somebody is waiting there.
  for (auto target = targets_.rbegin(); target != targets_.rend(); ++target) {
    if (now < target->knock_at || (!target->answered && !to_strangers_.take(now))) continue;
    target->knock_at = now + (++target->knocks < kEagerKnocks ? kEagerKnockInterval : kKnockInterval);
    send(target->address, encode(Knock{kKnockMark, game_, target->nonce}));
  }
}

void Knocker::hear(ByteView datagram, Time now) {
  const std::optional<Knock> answer = read_knock(datagram, kAnswerMark, game_);
  const auto target = answer ? std::ranges::find(targets_, answer->nonce, &Target::nonce) : targets_.end();
  if (target == targets_.end()) return;
  target->answered = true;
  target->until = now + kLongestAbsence;
}

bool Knocker::has_answered(const SocketAddress& address) const {
  const auto target = std::ranges::find(targets_, address, &Target::address);
  return target != targets_.end() && target->answered;
}

}  // namespace wingmate::reach
