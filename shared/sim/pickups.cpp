#include "shared/sim/pickups.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

using content::PickupKind;

constexpr Vec2 kFalling{0, 1.7F};
constexpr float kGravity = 0.07F;
constexpr float kMagnetSpeed = 8;
constexpr float kTakingReach = 18;

/// False if the ship has no use for it.
bool benefit(const Step& step, Seat seat, PickupKind kind) {
  Ship& ship = step.scene.ships[seat];
  if (kind == PickupKind::Power && ship.power < kMostPower) {
    ++ship.power;
  } else if (kind == PickupKind::Bomb && ship.bombs < kMostInStock) {
    ++ship.bombs;
  } else if (kind == PickupKind::Life && ship.seated()) {
    add_life(step, seat);
  } else {
    return false;
  }
  return true;
}

void take(const Step& step, const Pickup& pickup, const Ship& taker) {
  if (pickup.bullets > 0) {
    add_chained_score(step, pickup.bullets * kScorePerCashedBullet);
    return step.emit(EventKind::GemTaken, &taker - step.scene.ships.data(), pickup.position);
  }
  bool used = false;
  for (const Seat seat : kSeats) used |= benefit(step, seat, pickup.kind);
  if (!used) add_chained_score(step, gem_score(taker));
  step.emit(EventKind::PickupTaken, pickup.id, pickup.position, static_cast<std::uint32_t>(pickup.kind));
}

const Ship* collector_of(const Scene& scene, const Pickup& pickup) {
  const Ship* nearest = nullptr;
  for (const Ship& ship : scene.ships) {
    if (!ship.armed() || pickup.tossed > 0) continue;
    const bool draws = pickup.bullets > 0 || ship.upgrades.has(Upgrade::Magnet) ||
                       within(ship.position, pickup.position, kMagnetReach) ||
                       ship.position.y < kHarvestLine || scene.run.phase != Phase::Playing;
    if (draws && (nearest == nullptr || length_squared(ship.position - pickup.position) <
                                            length_squared(nearest->position - pickup.position))) {
      nearest = &ship;
    }
  }
  return nearest;
}

/// True once the pickup is taken or has fallen out.
bool move_pickup(const Step& step, Pickup& pickup) {
  runs_out(pickup.tossed);
  const Ship* collector = collector_of(step.scene, pickup);
  pickup.velocity = collector != nullptr
                        ? approach(pickup.position, collector->position, kMagnetSpeed) - pickup.position
                        : approach(pickup.velocity, kFalling, kGravity);
  pickup.position += pickup.velocity;
  pickup.position.x = std::clamp(pickup.position.x, kTakingReach, kFieldWidth - kTakingReach);
  if (collector == nullptr || !within(collector->position, pickup.position, kTakingReach)) {
    return pickup.position.y > kFieldHeight + kFieldMargin;
  }
  take(step, pickup, *collector);
  return true;
}

}  // namespace

void drop_pickups(const Step& step, std::span<const PickupKind> kinds, Vec2 position, std::uint32_t seed) {
  Random random{mix_seed(seed, kinds.size())};
  const float scatter = std::min(0.5F * static_cast<float>(kinds.size()), 3.F);
  for (const PickupKind kind : kinds) {
    if (step.scene.pickups.size() >= kMostPickups) return;
    step.scene.pickups.push_back(
        {random.next(), kind, position, {random.between(-scatter, scatter), random.between(-2.5F, -1)}});
  }
}

void cash_bullets(const Step& step, std::uint32_t source, std::optional<pattern::Owner> owner) {
  // Gems stand for several bullets each once there are many, and leave room for what enemies drop.
  constexpr std::size_t kMostGems = 3 * kMostPickups / 4;
  Scene& scene = step.scene;
  pattern::Barrage& barrage = scene.barrage;
  const auto counts = [&](std::size_t i) { return !owner || barrage.owner(i) == *owner; };
  std::size_t total = 0;
  for (std::size_t i = 0; i < barrage.size(); ++i) total += counts(i) ? 1 : 0;
  if (total == 0) return;
  const std::size_t room = kMostGems - std::min(scene.pickups.size(), kMostGems - 1);
  const std::size_t each = std::min<std::size_t>((total + room - 1) / room, UINT16_MAX / 2);
  const auto worth = static_cast<std::uint16_t>(scene.overdrive.doubled ? 2 * each : each);
  Random random{source};
  for (std::size_t i = 0, met = 0; i < barrage.size() && scene.pickups.size() < kMostPickups; ++i) {
    if (!counts(i) || met++ % each != 0) continue;
    scene.pickups.push_back({.position = barrage.position(i),
                             .velocity = {0, -1.5F},
                             .bullets = worth,
                             .tossed = static_cast<Timer>(15 + random.below(30))});
  }
  owner ? barrage.clear_bullets_of(*owner) : barrage.clear_bullets();
  step.emit(EventKind::BulletsCashed, source, {}, total);
}

void step_pickups(const Step& step) {
  Pickups& pickups = step.scene.pickups;
  std::size_t kept = 0;
  for (Pickup& pickup : pickups) {
    if (!move_pickup(step, pickup)) pickups[kept++] = pickup;
  }
  pickups.resize(kept);
}

}  // namespace wingmate::sim
