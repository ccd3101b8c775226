#include "client/session/cues.hpp"

#include <algorithm>

#include "shared/sim/step.hpp"

namespace wingmate::client {
namespace {

using sim::EventKind;

enum class Timing {
  FirstPass,  ///< Frequent and alike: only the first pass over a tick counts.
  Earliest,   ///< Cued as soon as any pass has it, even if a later pass moves it to another tick.
  Confirmed,  ///< News that must not be taken back.
};

Timing timing_of(const sim::Event& event, std::optional<Seat> own_seat) {
  switch (event.kind) {
    case EventKind::Shot:
    case EventKind::ShotLanded:
    case EventKind::ShotBlocked:
    case EventKind::Crossfire:
    case EventKind::TetherCut:
    case EventKind::Graze:
    case EventKind::Absorbed:
    case EventKind::GemTaken:
    case EventKind::EnemyFire:
      return Timing::FirstPass;
    case EventKind::EnemyDestroyed:
    case EventKind::CoreDown:
    case EventKind::PickupTaken:
    case EventKind::Bomb:
    case EventKind::Overdrive:
    case EventKind::OverdriveDoubled:
    case EventKind::OverdriveEnded:
    case EventKind::GaugeFull:
    case EventKind::LaserWarning:
    case EventKind::LaserFired:
    case EventKind::MarkerCalled:
    case EventKind::MarkerLocked:
    case EventKind::MarkerBlast:
    case EventKind::BulletsCashed:
    case EventKind::Signal:
    case EventKind::Paused:
    case EventKind::Countdown:
    case EventKind::BossWarning:
    case EventKind::BossDestroyed:
    case EventKind::AttackBegan:
      return Timing::Earliest;
    case EventKind::ShipHit:
      // At once, or the late bomb would be useless.
      return own_seat && event.source == *own_seat ? Timing::Earliest : Timing::Confirmed;
    default:
      return Timing::Confirmed;
  }
}

}  // namespace

bool Cues::is_new(const sim::Event& event) {
  // A hit soon after one that did not count is another hit, and needs its own warning.
  const Tick leeway = event.kind == EventKind::ShipHit ? 0 : sim::kGuessHorizon;
  const bool known = std::any_of(recent_.begin(), recent_.end(), [&](const sim::Event& old) {
    return old.kind == event.kind && old.source == event.source && old.value == event.value &&
           std::abs(old.tick - event.tick) <= leeway;
  });
  if (!known) recent_.push_back(event);
  return !known;
}

void Cues::offer(const sim::Events& events, Tick tick, Certainty certainty) {
  constexpr std::size_t kMostDue = 1024;  // For a client that never takes any.
  const bool first_pass = tick >= offered_until_;
  offered_until_ = std::max(offered_until_, tick + 1);
  if (certainty == Certainty::Confirmed) {
    std::erase_if(recent_, [&](const sim::Event& old) { return old.tick < tick - sim::kGuessHorizon; });
  }
  for (const sim::Event& event : events) {
    const Timing timing = timing_of(event, own_seat_);
    const bool due = timing == Timing::FirstPass  ? first_pass
                     : timing == Timing::Earliest ? is_new(event)
                                                  : certainty == Certainty::Confirmed;
    if (due && due_.size() < kMostDue) due_.push_back(event);
  }
}

}  // namespace wingmate::client
