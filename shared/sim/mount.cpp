#include "shared/sim/mount.hpp"

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

bool applies(const Scene& scene, content::Condition condition) {
  return scene.rules.difficulty >= condition.from && scene.rules.difficulty <= condition.to &&
         (condition.players == 0 || condition.players == scene.sightings.current.players());
}

Seat pick_target(const Scene& scene, content::Aim aim, const Mount& mount) {
  constexpr Tick kTurnTicks = 2 * kTicksPerSecond;
  switch (aim) {
    case content::Aim::Nearest:
      return scene.sightings.current.nearest_to(mount.position);
    case content::Aim::Farthest:
      return partner_of(scene.sightings.current.nearest_to(mount.position));
    case content::Aim::First:
      return 0;
    case content::Aim::Second:
      return 1;
    case content::Aim::Alternate:
      break;
  }
  return (mount.id + mount.age / kTurnTicks) % kSeatCount;
}

Seat pick_target(const Scene& scene, content::Aim aim, const Mount& mount, content::Rounds rounds) {
  if (aim != content::Aim::Alternate) return pick_target(scene, aim, mount);
  return (mount.id + (mount.age - rounds.start) / rounds.every) % kSeatCount;
}

}  // namespace wingmate::sim
