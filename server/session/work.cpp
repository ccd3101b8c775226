#include "server/session/work.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wingmate::server {
namespace {

constexpr Work kWorkOfPlainBullet = 1;
constexpr Work kWorkOfScriptedBullet = 4;
constexpr Work kWorkOfScriptStep = 4;
constexpr Work kWorkOfEnemy = 100;
constexpr Tick kSavedTicks = kTicksPerSecond;
/// With nothing on the field a room costs two thirds of the usual, mostly for its packets.
constexpr double kWorkOfQuietRoom = 3200;
/// The mean over the campaign's timelines and boss attacks.
constexpr double kWorkOfUsualFight = 1600;

}  // namespace

Work work_of(const sim::Scene& scene) {
  if (!sim::in_motion(scene)) return 0;
  const pattern::Bullets& bullets = scene.barrage.bullets();
  return kWorkOfPlainBullet * std::ssize(bullets.plain) +
         kWorkOfScriptedBullet * std::ssize(bullets.scripted) +
         kWorkOfScriptStep * scene.barrage.last_steps() + kWorkOfEnemy * std::ssize(scene.enemies);
}

double growth_ahead(std::size_t rooms, Work work) {
  if (rooms == 0) return 1;
  const double each = static_cast<double>(work) / static_cast<double>(rooms);
  return std::max((kWorkOfQuietRoom + kWorkOfUsualFight) / (kWorkOfQuietRoom + each), 1.0);
}

std::string describe_cost(const sim::Scene& scene, Work budget) {
  return fmt::format("{} work a tick (the budget is {}) and {} KiB (the limit is {})", work_of(scene), budget,
                     scene.barrage.bytes() >> 10, kMostSharedSceneBytes >> 10);
}

void WorkMeter::count(const sim::Scene& scene, Work budget) {
  const Work work = work_of(scene);
  const Work owed = std::max<Work>(owed_ + work - budget, 0);
  overspent_ = work > budget && owed > budget * kSavedTicks;
  oversized_ = scene.barrage.bytes() > kMostSharedSceneBytes;
  // A room that was alone, and so unlimited, is not held to its past.
  owed_ = std::min(owed, budget * kSavedTicks);
  recent_ += (work - recent_) / kTicksPerSecond;
}

}  // namespace wingmate::server
