#include "shared/sim/lasers.hpp"

#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

float take_aim(const Scene& scene, const content::LaserGun& gun, const Mount& mount) {
  const Tick round = (mount.age - gun.rounds.start) / gun.rounds.every;
  const float angle = (gun.angle + gun.turn * static_cast<float>(round)) * (mount.mirrored ? -1.F : 1.F);
  if (!gun.aim) return angle;
  const Vec2 ship = scene.sightings.current.positions[pick_target(scene, *gun.aim, mount, gun.rounds)];
  return angle + bearing(ship - mount.place_of(gun.offset));
}

void shine(const Step& step, const content::LaserGun& gun, const Mount& mount, float aim, Tick age) {
  const Vec2 origin = mount.place_of(gun.offset);
  if (age == 0) step.emit(EventKind::LaserWarning, mount.id, origin);
  if (age == gun.warning) step.emit(EventKind::LaserFired, mount.id, origin);
  const float sweep = mount.mirrored ? -gun.sweep : gun.sweep;
  const float middle = aim + sweep * static_cast<float>(std::max(age - gun.warning, 0));
  for (int i = 0; i < gun.count && step.scene.lasers.size() < kMostLasers; ++i) {
    const float degrees = middle + gun.apart * static_cast<float>(2 * i + 1 - gun.count) / 2;
    step.scene.lasers.push_back(
        {origin, mount.velocity, degrees, sweep, gun.width, gun.colour, age, gun.warning, gun.burn});
  }
}

}  // namespace

void work_lasers(const Step& step, std::span<const content::LaserGun> guns, const Mount& mount,
                 LaserAims& aims) {
  for (std::size_t i = 0; i < guns.size(); ++i) {
    const content::LaserGun& gun = guns[i];
    std::optional<float>& aim = aims[i];
    if (mount.age < gun.rounds.start) continue;
    const Tick age = (mount.age - gun.rounds.start) % gun.rounds.every;
    if (age == 0 || age >= gun.warning + gun.burn) aim.reset();
    if (gun.rounds.one_begins_at(mount.age) && applies(step.scene, gun.condition))
      aim = take_aim(step.scene, gun, mount);
    if (aim) shine(step, gun, mount, *aim, age);
  }
}

}  // namespace wingmate::sim
