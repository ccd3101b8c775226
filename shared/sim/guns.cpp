#include "shared/sim/guns.hpp"

#include <utility>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

pattern::EmitterId start_emitter(const Step& step, const content::Gun& gun, const Mount& mount) {
  return step.scene.barrage.start(step.content.patterns,
                                  {.pattern = gun.pattern,
                                   .position = mount.place_of(gun.offset),
                                   .seed = mix_seed(mix_seed(step.scene.rules.seed, mount.id), gun.pattern),
                                   .target = pick_target(step.scene, gun.aim, mount),
                                   .owner = mount.owner,
                                   .mirrored = gun.mirrored != mount.mirrored,
                                   .repeats = gun.repeats,
                                   .anchored = true});
}

bool must_hold_fire(const Scene& scene, Vec2 muzzle, float point_blank) {
  const PerSeat<Vec2>& seen = scene.sightings.current.positions;
  return !on_field(muzzle) || within(muzzle, seen[0], point_blank) || within(muzzle, seen[1], point_blank);
}

}  // namespace

void work_guns(const Step& step, std::span<const content::Gun> guns, const Mount& mount,
               GunEmitters& emitters) {
  Scene& scene = step.scene;
  for (std::uint32_t i = 0; i < guns.size(); ++i) {
    const content::Gun& gun = guns[i];
    pattern::EmitterId& emitter = emitters[i];
    if (mount.age < gun.start || mount.age >= gun.stop || !applies(scene, gun.condition)) {
      if (emitter != 0) scene.barrage.stop(std::exchange(emitter, 0));
      continue;
    }
    if (emitter == 0) emitter = start_emitter(step, gun, mount);
    const Vec2 muzzle = mount.place_of(gun.offset);
    scene.barrage.steer(emitter, muzzle, pick_target(scene, gun.aim, mount),
                        must_hold_fire(scene, muzzle, mount.point_blank));
  }
}

void silence(Scene& scene, GunEmitters& emitters) {
  for (pattern::EmitterId& emitter : emitters) {
    if (emitter != 0) scene.barrage.stop(std::exchange(emitter, 0));
  }
}

void fire_on_death(const Step& step, std::span<const content::Gun> guns, const Mount& mount) {
  Scene& scene = step.scene;
  for (const content::Gun& gun : guns) {
    if (!applies(scene, gun.condition) || scene.death_fires.size() >= kMostDeathFires) continue;
    // Twice the usual range, since its target was drawn near to make the kill.
    if (!must_hold_fire(scene, mount.place_of(gun.offset), 2 * mount.point_blank))
      scene.death_fires.push_back({start_emitter(step, gun, mount)});
  }
}

void step_death_fires(const Step& step) {
  for (DeathFire& fire : step.scene.death_fires) {
    if (runs_out(fire.left)) step.scene.barrage.stop(fire.emitter);
  }
  std::erase_if(step.scene.death_fires, [](const DeathFire& fire) { return fire.left == 0; });
}

void end_death_fires(Scene& scene) {
  for (const DeathFire& fire : scene.death_fires) scene.barrage.stop(fire.emitter);
  scene.death_fires.clear();
}

}  // namespace wingmate::sim
