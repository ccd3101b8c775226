#include "shared/sim/might.hpp"

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

float might_of(const Scene& scene, Seat seat, Vec2 target) {
  constexpr float kClose = 170;
  constexpr float kFar = 320;
  constexpr float kSideBySide = 80;
  constexpr float kFarApart = 220;
  const float drive = scene.overdrive.on() ? kOverdriveDamage : 1;
  if (scene.rules.mode != Mode::Gauntlet) return drive;

  // The gains add up, so that a dozen of them do not run away.
  const Ship& ship = scene.ships[seat];
  float gain = 0;
  const auto add = [&](Upgrade upgrade, bool holds, float share) {
    gain += holds && ship.upgrades.has(upgrade) ? share : 0;
  };
  add(Upgrade::PiercingRounds, true, 0.1F);
  add(Upgrade::GlassCannon, true, 0.7F);
  add(Upgrade::PointBlank, within(ship.position, target, kClose), 0.5F);
  add(Upgrade::LongBarrels, !within(ship.position, target, kFar), 0.25F);
  add(Upgrade::Siege, ship.velocity == Vec2{}, 0.35F);
  add(Upgrade::Afterburner, ship.velocity != Vec2{} && !ship.focused, 0.35F);
  add(Upgrade::LastStand, ship.bombs == 0, 0.5F);
  add(Upgrade::Momentum, true, 0.6F * static_cast<float>(scene.score.chain) / kLongestChain);
  if (count_in_play(scene.ships) == 2) {
    const float apart = length(scene.ships[0].position - scene.ships[1].position);
    const int fitting = apart < kSideBySide ? count_with(scene.ships, Upgrade::Formation)
                        : apart > kFarApart ? count_with(scene.ships, Upgrade::Pincer)
                                            : 0;
    gain += 0.25F * static_cast<float>(fitting);
  }
  return drive * (1 + gain);
}

}  // namespace wingmate::sim
