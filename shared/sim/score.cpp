#include "shared/sim/score.hpp"

#include <algorithm>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

void add_life(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  ship.lives = std::min<int>(ship.lives + 1, kMostInStock);
  step.emit(EventKind::ExtraLife, seat, ship.position);
}

void add_score(const Step& step, Seat seat, std::uint32_t points) {
  Ship& ship = step.scene.ships[seat];
  if (!ship.seated()) return;
  ship.score += points;
  while (ship.score_marks < kScoreMarks.size() && ship.score >= kScoreMarks[ship.score_marks]) {
    ++ship.score_marks;
    add_life(step, seat);
  }
}

void pay_team(const Step& step, std::uint32_t points, Vec2 position) {
  for (const Seat seat : kSeats) add_score(step, seat, points);
  step.emit(EventKind::Scored, 0, position, points);
}

std::uint32_t kill_score(std::uint32_t base, float distance, bool crossfire) {
  constexpr float kPointBlank = 80;
  constexpr float kLongRange = 320;
  const float closeness = std::clamp((kLongRange - distance) / (kLongRange - kPointBlank), 0.F, 1.F);
  const std::uint32_t tenths = 10 + static_cast<std::uint32_t>(closeness * 10);
  return base * tenths * (crossfire ? 3 : 2) / 20;
}

std::uint32_t gem_score(const Ship& ship) {
  constexpr std::uint32_t kBase = 300;
  constexpr std::uint32_t kPerGraze = 2;
  return (kBase + kPerGraze * ship.tally.grazes) * (ship.position.y < kFieldHeight / 2 ? 2 : 1);
}

std::uint32_t stage_bonus(const Ship& ship) {
  constexpr std::uint32_t kForClearing = 20'000;
  constexpr std::uint32_t kForNoLifeLost = 50'000;
  constexpr std::uint32_t kPerBombKept = 3000;
  return kForClearing + (ship.tally.lives_lost == 0 ? kForNoLifeLost : 0) + kPerBombKept * ship.bombs;
}

}  // namespace wingmate::sim
