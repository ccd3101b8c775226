#include "server/session/input_buffer.hpp"

#include <algorithm>
#include <utility>

#include "shared/sim/step.hpp"

namespace wingmate::server {
namespace {

namespace button = sim::button;

constexpr sim::Buttons kSteering = button::kHeld & ~button::kFire;
constexpr Tick kOldestLateTap = kTicksPerSecond;
/// With no cover left, a silent ship is exposed for this long and then leaves play early.
constexpr Tick kMostExposedTicks = 6;

}  // namespace

std::uint32_t InputBuffer::receive(const protocol::Inputs& inputs, Tick next_tick) {
  const Tick end = inputs.first + inputs.runs.ticks();
  static_assert(protocol::kMostInputLead + kOldestLateTap < decltype(slots_)::kSize,
                "the ring also keeps the guesses that were made");
  if (end <= received_until_ || end - 1 > next_tick + protocol::kMostInputLead) return 0;
  const std::uint32_t late_before = late_inputs_;
  Tick fresh = 0;
  inputs.runs.for_each(inputs.first, [&](Tick tick, sim::SeatInput input) {
    if (tick < received_until_) return;
    const bool seen = input.presence == sim::Presence::Flying;
    fresh += seen ? 1 : 0;
    if (tick >= next_tick) {
      slots_[tick] = {tick, input.buttons, seen};
    } else if (seen) {
      take_late(tick, input.buttons, next_tick, end - inputs.known_until);
    }
  });
  longest_gap_ = std::max(longest_gap_, fresh - 1);
  received_until_ = end;
  newest_arrived_ = next_tick;
  return late_inputs_ - late_before;
}

void InputBuffer::take_late(Tick tick, sim::Buttons buttons, Tick next_tick, Tick client_lead) {
  ++late_inputs_;
  held_ = buttons & button::kHeld;
  if (tick < next_tick - kOldestLateTap) return;
  late_taps_ |= buttons & button::kTaps;
  // After a wrong guess the ship is not where its player sees it, until the correction reaches them.
  if (((slots_[tick].buttons ^ buttons) & kSteering) != 0) {
    misplaced_until_ = next_tick + std::clamp(client_lead, 0, sim::kGuessHorizon) + protocol::kSnapshotEvery;
  }
}

bool InputBuffer::spend_cover() {
  // The first tick pays for the first few, so that single well-timed ticks are not cheap.
  const Tick ticks = covered_for_ == 0 ? kLeastCoverCost : covered_for_ < kLeastCoverCost ? 0 : 1;
  if (cover_credit_ < ticks * kTicksToEarnCover) return false;
  cover_credit_ -= ticks * kTicksToEarnCover;
  ++covered_for_;
  return true;
}

sim::SeatInput InputBuffer::take(Tick tick) {
  Slot& slot = slots_[tick];
  if (slot.tick != tick) slot = {tick, held_, false};
  const sim::Buttons buttons = slot.buttons | std::exchange(late_taps_, 0);
  if (buttons != held_) last_active_ = tick;
  held_ = buttons & button::kHeld;
  silent_for_ = slot.seen ? 0 : std::min(silent_for_, kSilenceTicks) + 1;
  const bool needs_cover = !slot.seen || tick < misplaced_until_;
  if (!away() && needs_cover && spend_cover()) return {buttons, sim::Presence::Covered};
  covered_for_ = 0;
  cover_credit_ = std::min(cover_credit_ + 1, kMostCoverTicks * kTicksToEarnCover);
  if (silent_for_ > kMostExposedTicks) silent_for_ = kSilenceTicks + 1;
  return away() ? sim::SeatInput{0, sim::Presence::Away} : sim::SeatInput{buttons, sim::Presence::Flying};
}

std::optional<protocol::InputReceipt> InputBuffer::take_receipt(Tick snapshot_tick) {
  if (!newest_arrived_) return std::nullopt;
  return {{received_until_ - snapshot_tick, *newest_arrived_ - snapshot_tick,
           static_cast<std::uint8_t>(std::exchange(longest_gap_, 0)), late_inputs_}};
}

}  // namespace wingmate::server
