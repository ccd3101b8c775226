#include "shared/sim/pickups.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"
#include "shared/sim/score.hpp"

namespace wingmate::sim {
namespace {

using content::PickupKind;

constexpr Vec2 kFalling{0, 1.7F};
constexpr float kGravity = 0.07F;
constexpr float kMagnetSpeed = 8;
constexpr float kTakingReach = 18;

void benefit(const Step& step, Seat seat, PickupKind kind, const Ship& taker) {
  Ship& ship = step.scene.ships[seat];
  if (kind == PickupKind::Power && ship.power < kMostPower) {
    ++ship.power;
  } else if (kind == PickupKind::Bomb && ship.bombs < kMostInStock) {
    ++ship.bombs;
  } else if (kind == PickupKind::Life && ship.seated()) {
    add_life(step, seat);
  } else {
    add_score(step, seat, gem_score(taker));
  }
}

const Ship* collector_of(const Scene& scene, const Pickup& pickup) {
  const Ship* nearest = nullptr;
  for (const Ship& ship : scene.ships) {
    if (!ship.in_play() || ship.ghostly()) continue;
    const bool draws = within(ship.position, pickup.position, kMagnetReach) ||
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
  const Ship* collector = collector_of(step.scene, pickup);
  pickup.velocity = collector != nullptr
                        ? approach(pickup.position, collector->position, kMagnetSpeed) - pickup.position
                        : approach(pickup.velocity, kFalling, kGravity);
  pickup.position += pickup.velocity;
  pickup.position.x = std::clamp(pickup.position.x, kTakingReach, kFieldWidth - kTakingReach);
  if (collector == nullptr || !within(collector->position, pickup.position, kTakingReach)) {
    return pickup.position.y > kFieldHeight + kFieldMargin;
  }
  for (const Seat seat : kSeats) benefit(step, seat, pickup.kind, *collector);
  step.emit(EventKind::PickupTaken, pickup.id, pickup.position, static_cast<std::uint32_t>(pickup.kind));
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

void step_pickups(const Step& step) {
  Pickups& pickups = step.scene.pickups;
  std::size_t kept = 0;
  for (Pickup& pickup : pickups) {
    if (!move_pickup(step, pickup)) pickups[kept++] = pickup;
  }
  pickups.resize(kept);
}

}  // namespace wingmate::sim
