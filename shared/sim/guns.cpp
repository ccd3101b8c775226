#include "shared/sim/guns.hpp"

#include <utility>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {

bool applies(const Scene& scene, content::Condition condition) {
  return scene.rules.difficulty >= condition.from &&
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

void work_guns(const Step& step, std::span<const content::Gun> guns, const Mount& mount, Battery& battery) {
  Scene& scene = step.scene;
  const PerSeat<Vec2>& seen = scene.sightings.current.positions;
  for (std::uint32_t i = 0; i < guns.size(); ++i) {
    const content::Gun& gun = guns[i];
    pattern::EmitterId& emitter = battery[i];
    if (mount.age < gun.start || mount.age >= gun.stop || !applies(scene, gun.condition)) {
      if (emitter != 0) scene.barrage.stop(std::exchange(emitter, 0));
      continue;
    }
    const Vec2 muzzle = mount.position + Vec2{mount.mirrored ? -gun.offset.x : gun.offset.x, gun.offset.y};
    if (emitter == 0) {
      emitter = scene.barrage.start(step.content.patterns,
                                    {.pattern = gun.pattern,
                                     .position = muzzle,
                                     .seed = mix_seed(mix_seed(scene.rules.seed, mount.id), gun.pattern),
                                     .mirrored = gun.mirrored != mount.mirrored,
                                     .repeats = gun.repeats,
                                     .anchored = true});
    }
    const bool held = !on_field(muzzle) || within(muzzle, seen[0], mount.point_blank) ||
                      within(muzzle, seen[1], mount.point_blank);
    scene.barrage.steer(emitter, muzzle, pick_target(scene, gun.aim, mount), held);
  }
}

void silence(Scene& scene, Battery& battery) {
  for (pattern::EmitterId& emitter : battery) {
    if (emitter != 0) scene.barrage.stop(std::exchange(emitter, 0));
  }
}

}  // namespace wingmate::sim
