#include "shared/sim/score.hpp"

#include <algorithm>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

void add_life(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  ship.lives = std::min<int>(ship.lives + 1, kMostInStock);
  step.emit(EventKind::ExtraLife, seat, ship.position);
}

void add_score(const Step& step, std::uint64_t points) {
  Score& score = step.scene.score;
  score.points += points;
  for (; score.marks < kScoreMarks.size() && score.points >= kScoreMarks[score.marks]; ++score.marks) {
    for (const Seat seat : kSeats) {
      if (step.scene.ships[seat].seated()) add_life(step, seat);
    }
  }
}

std::uint32_t add_chained_score(const Step& step, std::uint32_t points) {
  const std::uint32_t sum = points * step.scene.score.multiplier();
  add_score(step, sum);
  return sum;
}

void lengthen_chain(const Step& step, std::uint16_t links) {
  Score& score = step.scene.score;
  const std::uint32_t before = score.multiplier();
  score.chain = std::min<int>(score.chain + links, kLongestChain);
  score.chain_left = kChainTicks;
  score.best_chain = std::max(score.best_chain, score.chain);
  if (score.multiplier() > before) step.emit(EventKind::ChainGrew, 0, {}, score.multiplier());
}

void hold_chain(Score& score) { score.chain_left = std::max<Timer>(score.chain_left, 2 * kChainTicks / 3); }

void halve_chain(const Step& step) {
  if (step.scene.score.chain > 0) step.emit(EventKind::ChainHalved);
  step.scene.score.chain /= 2;
}

void step_chain(const Step& step) {
  bool any_target = false;
  for_each_target(step.scene, step.content, [&](const Target&) { any_target = true; });
  Score& score = step.scene.score;
  if (!any_target || count_with(step.scene.ships, Upgrade::IronChain) > 0) return;
  if (score.chain_left == 0 && score.chain > 0) --score.chain;
  runs_out(score.chain_left);
}

std::uint32_t kill_score(std::uint32_t base, float distance, bool crossfire) {
  constexpr float kPointBlank = 80;
  constexpr float kLongRange = 320;
  const float closeness = std::clamp((kLongRange - distance) / (kLongRange - kPointBlank), 0.F, 1.F);
  const std::uint32_t tenths = 10 + static_cast<std::uint32_t>(closeness * 10);
  return base * tenths * (crossfire ? 3 : 2) / 20;
}

std::uint32_t gem_score(const Ship& taker) { return taker.position.y < kFieldHeight / 2 ? 400 : 200; }

std::uint32_t stage_bonus(const Scene& scene) {
  constexpr std::uint32_t kForClearing = 100'000;
  constexpr std::uint32_t kPerLink = 1000;
  constexpr std::uint32_t kForNoLifeLost = 500'000;
  constexpr std::uint32_t kForNoBomb = 250'000;
  const Tally& first = scene.ships[0].tally;
  const Tally& second = scene.ships[1].tally;
  // Nothing is paid for bombs in stock, since a lost life refills them.
  const bool unharmed = first.lives_lost + second.lives_lost == 0;
  return kForClearing + kPerLink * scene.score.best_chain + (unharmed ? kForNoLifeLost : 0) +
         (unharmed && first.bombs + second.bombs == 0 ? kForNoBomb : 0);
}

}  // namespace wingmate::sim
