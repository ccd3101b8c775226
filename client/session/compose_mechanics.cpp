#include "client/session/compose_mechanics.hpp"

namespace wingmate::client {
namespace {

using picture::Mechanic;

class MechanicFinder {
 public:
  MechanicFinder(const sim::Scene& scene, const content::Content& content)
      : scene_(scene), content_(content) {}

  void look_at(const content::EnemyKind& kind) {
    look_at(kind.armour, kind.arms);
    look_at(kind.death_guns);
  }

  void look_at(const content::Attack& attack) {
    look_at(attack.armour, attack.arms);
    for (const content::Spawn& escort : attack.escorts) look_at(content_.enemies[escort.kind]);
    for (const content::Part& part : attack.parts) {
      if (!sim::applies(scene_, part.condition)) continue;
      found.add(Mechanic::Parts);
      look_at(content_.enemies[part.kind]);
    }
  }

  picture::Mechanics found;

 private:
  void look_at(content::Colour colour) {
    found.add(Mechanic::OwnColour, content::seat_spared_by(colour).has_value());
  }

  void look_at(const std::vector<content::Gun>& guns) {
    for (const content::Gun& gun : guns) {
      if (!sim::applies(scene_, gun.condition)) continue;
      for (const pattern::LookId look : content_.patterns[gun.pattern].looks)
        look_at(content::look_of(look).colour);
    }
  }

  void look_at(const content::Armour& armour, const content::Arms& arms) {
    found.add(Mechanic::Shield, armour.guard == content::Guard::Shield);
    found.add(Mechanic::Twins, armour.guard == content::Guard::Twins);
    found.add(Mechanic::Plating, armour.guard == content::Guard::Plating);
    look_at(arms.guns);
    for (const content::LaserGun& laser : arms.lasers) {
      if (!sim::applies(scene_, laser.condition)) continue;
      found.add(Mechanic::Laser);
      look_at(laser.colour);
    }
    for (const content::MarkerCall& call : arms.markers) {
      const bool together = call.kind == content::MarkerCall::Kind::Together;
      found.add(together ? Mechanic::TogetherMarker : Mechanic::ApartMarker,
                sim::applies(scene_, call.condition));
    }
  }

  const sim::Scene& scene_;
  const content::Content& content_;
};

picture::Mechanics team_mechanics(const sim::Scene& scene) {
  // The tether is there from the start, but a player has enough to take in then.
  constexpr Tick kSettledTicks = 40 * kTicksPerSecond;
  const bool pair = std::ranges::all_of(scene.ships, &sim::Ship::seated);
  const auto on_last_life = [](const sim::Ship& ship) { return ship.lives == 0; };
  picture::Mechanics found;
  found.add(Mechanic::Chain, scene.score.chain >= sim::kLinksPerMultiple / 2);
  found.add(Mechanic::Gauge, scene.overdrive.gauge >= sim::kFullGauge / 5);
  found.add(Mechanic::Overdrive, scene.overdrive.ready());
  found.add(Mechanic::Answer, scene.overdrive.ready());
  found.add(Mechanic::Tether, scene.run.elapsed >= kSettledTicks);
  found.add(Mechanic::Rescue, pair && std::ranges::any_of(scene.ships, on_last_life));
  return found;
}

}  // namespace

picture::Mechanics mechanics_of(const sim::Scene& scene, const content::Content& content) {
  constexpr Tick kNoticeTicks = 4 * kTicksPerSecond;
  MechanicFinder finder(scene, content);
  for (const sim::Enemy& enemy : scene.enemies) finder.look_at(content.enemies[enemy.kind]);
  if (scene.boss) finder.look_at(sim::attack_of(*scene.boss, content));
  // The timeline stands still for a boss, so what follows is a long way off.
  const std::vector<content::Spawn>& timeline = content.stages[scene.run.stage].timeline;
  for (std::size_t i = scene.timeline.next; !scene.boss && i < timeline.size(); ++i) {
    const content::Spawn& spawn = timeline[i];
    if (spawn.is_boss() || spawn.time > scene.timeline.time + kNoticeTicks) break;
    if (spawn.is_enemy() && sim::applies(scene, spawn.condition)) finder.look_at(content.enemies[spawn.kind]);
  }
  finder.found.add(team_mechanics(scene));
  return finder.found;
}

}  // namespace wingmate::client
