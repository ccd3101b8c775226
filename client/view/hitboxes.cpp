#include "client/view/hitboxes.hpp"

namespace wingmate::view {
namespace {

void draw_targets(Canvas& canvas, const picture::Foe& foe) {
  using State = picture::Foe::State;
  if (foe.immune || (foe.state != State::Fighting && foe.state != State::BossFighting)) return;
  if (!foe.twin_cores) return canvas.arc(foe.centre, foe.radius, 1, theme::kGold);
  for (const picture::Core& core : *foe.twin_cores) {
    if (core.health > 0) canvas.arc(core.centre, core.radius, 1, theme::kGold);
  }
}

}  // namespace

void draw_hitboxes(const Frame& frame, std::span<const float> hit_radii) {
  constexpr Rgba kHarmful = theme::kDanger.faded(0.9F);
  Canvas& canvas = frame.canvas;
  canvas.fill(kBeyondField, theme::kInk.faded(0.55F));
  for (const picture::Foe& foe : frame.picture.foes) {
    if (foe.solid()) canvas.disc(foe.centre, foe.harmful_radius, kHarmful);
    draw_targets(canvas, foe);
  }
  for (const picture::Laser& laser : frame.picture.lasers) {
    if (laser.burning()) canvas.line(laser.origin, laser.tip(), 2 * laser.harmful_radius, kHarmful);
  }
  for (std::size_t i = 0; i < frame.picture.bullets.size(); ++i) {
    const picture::Bullet bullet = frame.picture.bullets[i];
    canvas.disc(bullet.centre, hit_radii.empty() ? bullet.harmful_radius() : hit_radii[bullet.look],
                kHarmful);
  }
  for (const picture::Ship& ship : frame.picture.ships) {
    if (!ship.away && !ship.down) canvas.disc(ship.centre, ship.hit_radius, theme::kGood);
  }
}

}  // namespace wingmate::view
