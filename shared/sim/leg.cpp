#include "shared/sim/leg.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/sim/bosses.hpp"
#include "shared/sim/gauntlet.hpp"

namespace wingmate::sim {
namespace {

std::vector<std::uint32_t> bosses_in(const content::Stage& stage) {
  std::vector<std::uint32_t> bosses;
  for (const content::Spawn& spawn : stage.timeline) {
    if (spawn.is_boss()) bosses.push_back(spawn.kind);
  }
  return bosses;
}

/// Two attacks in a row from anywhere in the stage; in the finale, its last boss's last three.
Leg::Duel draw_duel(const std::vector<std::uint32_t>& bosses, bool finale, const Rules& rules,
                    const content::Content& content, Random& random) {
  std::vector<Drill> attacks;
  for (const std::uint32_t boss : bosses) {
    for (std::uint32_t attack = 0; attack < content.bosses[boss].attacks.size(); ++attack) {
      if (content.bosses[boss].attacks[attack].from <= rules.difficulty) attacks.push_back({boss, attack});
    }
  }
  std::size_t last = finale ? attacks.size() - 1 : random.below(attacks.size());
  std::size_t first = last;
  const auto same_boss = [&](std::size_t i) {
    return i < attacks.size() && attacks[i].boss == attacks[last].boss;
  };
  for (int more = finale ? 2 : 1; more > 0; --more) {
    if (same_boss(first - 1)) {
      --first;
    } else if (same_boss(last + 1)) {
      ++last;
    }
  }
  return {attacks[first].boss, attacks[first].attack, attacks[last].attack};
}

/// It opens with an enemy, and ends before the stage's last if the stage is long enough.
Leg::Stretch draw_stretch(const content::Stage& stage, Random& random) {
  constexpr Tick kStretchTicks = 70 * kTicksPerSecond;
  std::vector<Tick> starts;
  for (const content::Spawn& spawn : stage.timeline) {
    if (spawn.is_enemy()) starts.push_back(spawn.time);
  }
  const Tick latest = std::max(starts.back() - kStretchTicks, starts.front());
  const Tick from = starts[random.below(std::ranges::upper_bound(starts, latest) - starts.begin())];
  return {from, from + kStretchTicks};
}

}  // namespace

std::vector<std::uint32_t> stages_for(Mode mode, const content::Content& content) {
  const auto suits = [mode](const content::Spawn& spawn) {
    return spawn.is_boss() || (spawn.is_enemy() && mode != Mode::BossRush);
  };
  std::vector<std::uint32_t> stages;
  for (std::uint32_t index = 0; index == 0 || content.continues_after(index - 1); ++index) {
    const content::Stage& stage = content.stages[index];
    if (!stage.earned && std::ranges::any_of(stage.timeline, suits)) stages.push_back(index);
  }
  return stages;
}

Leg leg_in(std::uint32_t stage, const Rules& rules, const content::Content& content) {
  if (rules.drill) return {stage, Leg::Duel{rules.drill->boss, rules.drill->attack, rules.drill->attack}};
  if (rules.mode != Mode::BossRush) return {stage};
  const std::uint32_t boss = bosses_in(content.stages[stage]).back();
  return {stage, Leg::Duel{boss, attack_from(content.bosses[boss], 0, rules.difficulty).value_or(0)}};
}

Leg gauntlet_fight(int fight, const Rules& rules, const content::Content& content) {
  const std::vector<std::uint32_t> stages = stages_for(Mode::Gauntlet, content);
  const int last = static_cast<int>(stages.size()) - 1;
  Random random{mix_seed(rules.seed, fight)};
  const bool finale = fight == kGauntletFights - 1;
  const int stray = static_cast<int>(random.below(3)) - 1;
  const std::uint32_t index =
      stages[finale ? last : std::clamp(fight * (last + 1) / kGauntletFights + stray, 0, last)];
  const content::Stage& stage = content.stages[index];
  const std::vector<std::uint32_t> bosses = bosses_in(stage);
  const bool has_waves = std::ranges::any_of(stage.timeline, &content::Spawn::is_enemy);
  if (!bosses.empty() && (fight % 2 == 1 || !has_waves))
    return {index, draw_duel(bosses, finale, rules, content, random)};
  return {index, std::nullopt, draw_stretch(stage, random)};
}

}  // namespace wingmate::sim
