#include "client/sound/cues.hpp"

#include <algorithm>

#include "client/picture/events.hpp"
#include "shared/content/stage.hpp"
#include "shared/sim/ships.hpp"

namespace wingmate::sound {
namespace {

using sim::EventKind;

/// The pan at the field's edge. A sound in one ear alone is tiring on headphones.
constexpr float kWidestPan = 0.6F;

/// The effect at `value`, where that is an index into one of the rules' lists.
template <std::size_t Count>
std::optional<Effect> effect_at(std::uint32_t value, const std::array<Effect, Count>& effects) {
  return value < Count ? std::optional(effects[value]) : std::nullopt;
}

/// By `content::Weapon::Kind`, and then `sim::kChargedShot`.
constexpr std::array kShotEffects{Effect::Shot, Effect::Beam, Effect::Lock, Effect::ChargedShot};
/// By `content::BombModel::Kind`.
constexpr std::array kBombEffects{Effect::RingBomb, Effect::ColumnBomb, Effect::WellBomb, Effect::DomeBomb};
/// By `content::MarkerCall::Kind`.
constexpr std::array kMarkerEffects{Effect::TogetherMarker, Effect::ApartMarker};

std::optional<Effect> pickup_effect(std::uint32_t kind) {
  switch (static_cast<content::PickupKind>(kind)) {
    case content::PickupKind::Power:
      return Effect::PowerPickup;
    case content::PickupKind::Bomb:
      return Effect::BombPickup;
    case content::PickupKind::Life:
      return Effect::ExtraLife;
    case content::PickupKind::Gem:
      return Effect::GemPickup;
    case content::PickupKind::Count:
      break;
  }
  return std::nullopt;
}

std::optional<Effect> signal_effect(std::uint32_t signal) {
  switch (static_cast<sim::Signal>(signal)) {
    case sim::Signal::Help:
      return Effect::SignalHelp;
    case sim::Signal::Bombing:
      return Effect::SignalBombing;
    case sim::Signal::Thanks:
      return Effect::SignalThanks;
    default:
      return std::nullopt;
  }
}

std::optional<Effect> effect_of(const sim::Event& event) {
  // clang-format off
  switch (event.kind) {
    case EventKind::Shot:             return effect_at(event.value, kShotEffects);
    case EventKind::ShotLanded:       return Effect::ShotLanded;
    case EventKind::ShotBlocked:      return Effect::ShotShielded;
    case EventKind::Crossfire:        return Effect::Crossfire;
    case EventKind::Graze:            return Effect::Graze;
    case EventKind::ShipHit:          return Effect::ShipHit;
    case EventKind::LifeLost:         return Effect::LifeLost;
    case EventKind::ShipDown:         return Effect::ShipDown;
    case EventKind::Revived:          return Effect::Revive;
    case EventKind::Bomb:             return effect_at(event.value, kBombEffects);
    case EventKind::ExtraLife:        return Effect::ExtraLife;
    case EventKind::Joined:           return Effect::PartnerJoined;
    case EventKind::Left:             return Effect::PartnerLeft;
    case EventKind::Signal:           return signal_effect(event.value);
    case EventKind::Paused:           return Effect::Pause;
    case EventKind::EnemyFire:        return Effect::EnemyFire;
    case EventKind::EnemyDestroyed:   return picture::destroys_large_enemy(event) ? Effect::LargeExplosion
                                                                                  : Effect::SmallExplosion;
    case EventKind::CoreDown:         return Effect::CoreDown;
    case EventKind::PickupTaken:      return pickup_effect(event.value);
    case EventKind::BossWarning:      return Effect::BossWarning;
    case EventKind::AttackBegan:      return Effect::AttackBegins;
    case EventKind::AttackBroken:     return Effect::AttackBroken;
    case EventKind::AttackTimedOut:   return Effect::AttackTimedOut;
    case EventKind::AttackBonus:      return Effect::AttackBonus;
    case EventKind::BossDestroyed:    return Effect::BossDestroyed;
    case EventKind::StageCleared:     return Effect::StageClear;
    case EventKind::Countdown:        return Effect::Countdown;
    case EventKind::GameOver:         return Effect::GameOver;
    case EventKind::Continued:        return Effect::Revive;
    case EventKind::TetherCut:        return Effect::TetherCut;
    case EventKind::Absorbed:         return Effect::Absorb;
    case EventKind::GemTaken:         return Effect::GemPickup;
    case EventKind::Overdrive:        return Effect::Overdrive;
    case EventKind::OverdriveDoubled: return Effect::OverdriveDoubled;
    case EventKind::GaugeFull:        return Effect::GaugeFull;
    case EventKind::OverdriveEnded:   return Effect::OverdriveEnded;
    case EventKind::ChainGrew:        return Effect::ChainGrew;
    case EventKind::ChainHalved:      return Effect::ChainHalved;
    case EventKind::LaserWarning:     return Effect::LaserWarning;
    case EventKind::LaserFired:       return Effect::LaserFired;
    case EventKind::MarkerLocked:     return Effect::MarkerLocked;
    case EventKind::MarkerBlast:      return Effect::MarkerBlast;
    case EventKind::BulletsCashed:    return Effect::BulletsCashed;
    case EventKind::MarkerCalled:     return effect_at(event.value, kMarkerEffects);
    case EventKind::Drafted:          return Effect::Drafted;
    case EventKind::Retried:          return Effect::Retried;
    // Each of these comes with another effect or with a change of tune.
    case EventKind::Scored:
    case EventKind::StageBegan:
    case EventKind::RunEnded:
    case EventKind::Count:            break;
  }
  // clang-format on
  return std::nullopt;
}

bool concerns(const sim::Event& event, Seat listener) {
  switch (event.kind) {
    case EventKind::Shot:
    case EventKind::ShotLanded:
    case EventKind::ShotBlocked:
    case EventKind::Graze:
    case EventKind::Absorbed:
    case EventKind::ShipHit:
      return event.source == listener;
    case EventKind::Joined:
    case EventKind::Left:
      return event.source != listener;
    default:
      return true;
  }
}

/// An event that happens nowhere in particular has no position, and is heard in the middle.
float pan_of(const sim::Event& event) {
  if (event.position == Vec2{}) return 0;
  return kWidestPan * std::clamp(2 * event.position.x / kFieldWidth - 1, -1.F, 1.F);
}

}  // namespace

std::optional<Effect> effect_for(const sim::Event& event, std::optional<Seat> own_seat) {
  if (own_seat && !concerns(event, *own_seat)) return std::nullopt;
  return effect_of(event);
}

void play_events(Mixer& mixer, std::span<const sim::Event> events, std::optional<Seat> own_seat) {
  for (const sim::Event& event : events) {
    if (const std::optional<Effect> effect = effect_for(event, own_seat)) mixer.play(*effect, pan_of(event));
  }
}

}  // namespace wingmate::sound
