#include "client/session/compose_hud.hpp"

namespace wingmate::client {
namespace {

using picture::Banners;
using picture::share_of;

constexpr picture::Countdown countdown_at(Tick age, Tick length) { return {length - age, length}; }

picture::Player player_of(const sim::Ship& ship) {
  const sim::Tally& tally = ship.tally;
  return {.ship = sim::kShipNames[static_cast<std::size_t>(ship.kind)],
          .seated = ship.seated(),
          .away = ship.seated() && !ship.present(),
          .down = ship.down(),
          .score = ship.score,
          .lives = ship.lives,
          .bombs = ship.bombs,
          .most_in_stock = sim::kMostInStock,
          .power = ship.power,
          .power_per_level = sim::kPowerPerLevel,
          .most_power = sim::kMostPower,
          .tally = {.kills = tally.kills,
                    .grazes = tally.grazes,
                    .revives = tally.revives,
                    .bombs = tally.bombs,
                    .lives_lost = tally.lives_lost,
                    .bonus = tally.bonus}};
}

std::optional<picture::BossBar> boss_bar_of(const ShownScene& shown) {
  const std::optional<sim::Boss>& boss = shown.scene.boss;
  if (!boss || !boss->solid()) return std::nullopt;
  const content::BossKind& kind = shown.content.bosses[boss->kind];
  picture::BossBar bar{.name = kind.name, .later_attacks = kind.attacks.size() - boss->attack - 1};
  if (boss->phase == sim::BossPhase::Resting) {
    bar.health = 1 - share_of(boss->phase_left, sim::kBossRestTicks);
    return bar;
  }
  const content::Attack& attack = sim::attack_of(*boss, shown.content);
  bar.health = sim::health_share(boss->hull, attack.armour);
  bar.in_crossfire = boss->hull.in_crossfire();
  const std::optional<sim::Boss>& judged = shown.confirmed.boss;
  const bool forfeit =
      judged && judged->attack == boss->attack && judged->phase != sim::BossPhase::Resting && !judged->clean;
  bar.attack = picture::BossBar::Attack{
      attack.name, countdown_at(boss->attack_age, attack.timeout),
      forfeit ? std::nullopt : std::optional(sim::attack_bonus(*boss, shown.content))};
  return bar;
}

std::optional<Banners::StageTitle> stage_title_of(const sim::Scene& scene, const content::Content& content) {
  constexpr Tick kTitleTicks = 220;
  const sim::Run& run = scene.run;
  const content::Stage& stage = content.stages[run.stage];
  if (run.phase != sim::Phase::Playing || run.stage_age > kTitleTicks) return std::nullopt;
  if (scene.boss || stage.barrage) return std::nullopt;
  const bool numbered = run.stage < content.source.outline.campaign_length && content.continues_after(0);
  return Banners::StageTitle{numbered ? std::optional(run.stage + 1) : std::nullopt, stage.subtitle,
                             countdown_at(run.stage_age, kTitleTicks)};
}

}  // namespace

void compose_hud(const ShownScene& shown, picture::Hud& hud) {
  const sim::Scene& scene = shown.confirmed;
  const content::Stage& stage = shown.content.stages[scene.run.stage];
  for (const Seat seat : kSeats) hud.players[seat] = player_of(scene.ships[seat]);
  hud.stage = stage.name;
  hud.difficulty = content::kDifficultyNames[static_cast<std::size_t>(scene.rules.difficulty)];
  hud.elapsed = scene.run.elapsed;
  const Tick length = stage.timeline.empty() ? 1 : std::max(stage.timeline.back().time, 1);
  hud.progress = stage.timeline.empty() ? 0 : share_of(scene.timeline.time, length);
  hud.boss_places.clear();
  for (const content::Spawn& spawn : stage.timeline) {
    if (spawn.is_boss) hud.boss_places.push_back(share_of(spawn.time, length));
  }
  hud.boss = boss_bar_of(shown);
}

Banners compose_banners(const ShownScene& shown) {
  const sim::Run& run = shown.confirmed.run;
  const sim::Rules& rules = shown.confirmed.rules;
  Banners banners{.playing = run.phase == sim::Phase::Playing,
                  .stage_title = stage_title_of(shown.confirmed, shown.content),
                  .resume = shown.scene.run.resume};
  if (const auto& boss = shown.scene.boss; boss && boss->phase == sim::BossPhase::Entering) {
    banners.warning =
        Banners::Warning{shown.content.bosses[boss->kind].name, {boss->phase_left, sim::kBossEntryTicks}};
  }
  if (run.phase == sim::Phase::Results) banners.results = countdown_at(run.phase_age, sim::kResultsTicks);
  if (run.stranded() && !shown.scene.run.paused()) {
    const Seat awaited = shown.confirmed.ships[0].present() ? 1 : 0;
    banners.stranded = Banners::Stranded{awaited, {run.patience, sim::kPatienceTicks - sim::kNoticeTicks}};
  }
  if (run.phase == sim::Phase::GameOver) banners.game_over = countdown_at(run.phase_age, sim::kContinueTicks);
  if (run.phase == sim::Phase::Ending)
    banners.ending = Banners::Ending{run.phase_age, rules.drill || rules.one_stage, run.continues};
  return banners;
}

}  // namespace wingmate::client
