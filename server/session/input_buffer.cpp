#include "server/session/input_buffer.hpp"

#include <algorithm>
#include <utility>

namespace wingmate::server {
namespace {

namespace button = sim::button;
using sim::Presence;

constexpr Tick kOldestLateTap = kTicksPerSecond;

}  // namespace

InputBuffer InputBuffer::of_absent_player() {
  InputBuffer buffer;
  buffer.guesses_in_a_row_ = kSilenceTicks;
  return buffer;
}

std::uint32_t InputBuffer::receive(const protocol::Inputs& inputs, Tick next_tick, Tick clock) {
  static_assert(protocol::kMostInputLead + protocol::kMostWaitTicks < decltype(slots_)::kSize);
  const Tick end = inputs.first + inputs.runs.ticks();
  if (end <= std::max(received_until_, inputs.first) || end - 1 > clock + protocol::kMostInputLead) return 0;

  std::uint32_t late = 0;
  Presence newest = Presence::Away;
  inputs.runs.for_each(inputs.first, [&](Tick tick, sim::SeatInput input) {
    newest = input.presence;
    if (tick < received_until_) return;
    if (tick >= next_tick) {
      slots_[tick] = {tick, input};
    } else if (input.presence == Presence::Flying) {
      ++late;
      take_late(tick, input.buttons, next_tick);
    }
  });
  // A client that asks for cover while it knows of the last guess has taken the cover over from the server.
  if (!informed_from_ && newest == Presence::Covered && inputs.known_until >= guessed_until_)
    informed_from_ = end;

  const protocol::InputArrival oldest{std::max(received_until_, inputs.first), clock};
  if (!slowest_ || oldest.clock - oldest.tick > slowest_->clock - slowest_->tick) slowest_ = oldest;
  received_until_ = end;
  has_heard_ = true;
  awaited_ = newest >= Presence::Covered;
  return late;
}

void InputBuffer::take_late(Tick tick, sim::Buttons buttons, Tick next_tick) {
  held_ = buttons & button::kHeld;
  late_taps_ |= buttons & (tick >= next_tick - kOldestLateTap ? button::kTaps : button::kBomb);
}

bool InputBuffer::spend_cover() {
  // The first tick pays for the first few, so that single well-timed ticks are not cheap.
  const Tick ticks = covered_for_ == 0 ? kLeastCoverCost : covered_for_ < kLeastCoverCost ? 0 : 1;
  if (cover_credit_ < ticks * kTicksToEarnCover) return false;
  cover_credit_ -= ticks * kTicksToEarnCover;
  ++covered_for_;
  return true;
}

Presence InputBuffer::grant(Presence asked, bool in_play) {
  if (asked == Presence::Covered && in_play && spend_cover()) return Presence::Covered;
  covered_for_ = 0;
  cover_credit_ = std::min(cover_credit_ + 1, kMostCoverTicks * kTicksToEarnCover);
  return asked == Presence::Flying ? Presence::Flying : Presence::Away;
}

sim::SeatInput InputBuffer::take(Tick tick, const sim::Ship& ship) {
  sim::SeatInput input = slots_[tick].input;
  if (slots_[tick].tick != tick) {
    guesses_in_a_row_ = std::min(guesses_in_a_row_, kSilenceTicks) + 1;
    guessed_until_ = tick + 1;
    informed_from_.reset();
    input = {held_, guesses_in_a_row_ > kSilenceTicks ? Presence::Away : Presence::Covered};
  } else {
    guesses_in_a_row_ = 0;
    // A ship that comes back into play is safe for longer than any news takes.
    if (!ship.present()) informed_from_ = tick;
    // After a guess the ship is not as its player sees it, until the news has reached them.
    if (!informed_from_ || tick < *informed_from_)
      input.presence = std::min(input.presence, Presence::Covered);
  }
  input.presence = grant(input.presence, ship.present());
  if (input.presence == Presence::Away) {
    if (guesses_in_a_row_ > 0 && tick >= received_until_) awaited_ = false;
    return {0, Presence::Away};
  }

  // The moment for a late bomb has passed, unless it is still wanted to save the ship.
  if (ship.doom == 0) late_taps_ &= ~button::kBomb;
  input.buttons |= std::exchange(late_taps_, 0);
  if (input.buttons != held_) last_active_ = tick;
  held_ = input.buttons & button::kHeld;
  return input;
}

void InputBuffer::reconnect() {
  has_heard_ = false;
  slowest_.reset();
  late_taps_ &= button::kBomb;
}

std::optional<protocol::InputReceipt> InputBuffer::take_receipt(Tick snapshot_tick) {
  if (!has_heard_) return std::nullopt;
  protocol::InputReceipt receipt{received_until_ - snapshot_tick};
  if (const auto slowest = std::exchange(slowest_, std::nullopt))
    receipt.slowest = {slowest->tick - snapshot_tick, slowest->clock - snapshot_tick};
  return receipt;
}

}  // namespace wingmate::server
