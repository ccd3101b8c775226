// Bosses: a warning, a series of named attacks, and a grand end.
#pragma once

#include "shared/sim/battery.hpp"
#include "shared/sim/hull.hpp"

namespace wingmate::sim {

inline constexpr Timer kBossEntryTicks = 200;
inline constexpr Timer kBossRestTicks = 100;
inline constexpr Timer kBossDeathTicks = 170;
inline constexpr Timer kBossGoneTicks = 100;
static_assert(kBossEntryTicks > content::kLongestEntrance);

enum class BossPhase : std::uint8_t {
  Entering,
  Attacking,
  Breaking,  ///< The attack is decided, and fires on for `kGuessHorizon` ticks.
  Resting,   ///< On its way to the next attack.
  Dying,
  Gone,  ///< Only its explosion is left, and the timeline waits for that.
  Count
};

struct Boss {
  std::uint32_t id = 0;
  std::uint32_t kind = 0;
  std::uint32_t attack = 0;
  std::uint32_t last_attack = UINT32_MAX;  ///< It fights none after this.
  BossPhase phase = BossPhase::Entering;
  Timer phase_left = kBossEntryTicks;
  Tick attack_age = 0;
  std::uint32_t escorts_sent = 0;
  bool clean = true;  ///< No bomb and no lost life in this attack, so far.
  Vec2 position;
  Vec2 velocity;
  float lean = 0;
  Hull hull;
  Battery battery;

  [[nodiscard]] bool solid() const { return phase != BossPhase::Entering && phase < BossPhase::Dying; }

  bool operator==(const Boss&) const = default;
  void serialize(auto& archive) {
    archive(id, kind, attack, last_attack, phase, phase_left, attack_age, escorts_sent, clean, position,
            velocity, lean, hull, battery);
  }
};

[[nodiscard]] inline const content::Attack& attack_of(const Boss& boss, const content::Content& content) {
  return content.bosses[boss.kind].attacks[boss.attack];
}

/// The first attack from `first` on that is fought at this difficulty.
[[nodiscard]] std::optional<std::uint32_t> attack_from(const content::BossKind& boss, std::uint32_t first,
                                                       content::Difficulty difficulty);

/// What a clean break would pay now, before the chain: the whole bonus at first, falling to half by the
/// timeout.
[[nodiscard]] std::uint32_t attack_bonus(const Boss& boss, const content::Content& content);

/// It opens with `attack`, or else with its first.
Boss& spawn_boss(const Step& step, std::uint32_t id, std::uint32_t kind,
                 std::optional<std::uint32_t> attack = {});
/// Moves it and works its arms, before its parts do theirs.
void step_boss(const Step& step);
/// Sees whether its attack is broken or out of time, once the ships have done their damage.
void judge_boss(const Step& step);
void forfeit_bonus(Scene& scene);

}  // namespace wingmate::sim
