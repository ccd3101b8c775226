#include "client/session/compose_hud.hpp"

#include "client/session/grade.hpp"

namespace wingmate::client {
namespace {

using picture::Banners;
using picture::share_of;

constexpr picture::Countdown countdown_at(Tick age, Tick length) { return {length - age, length}; }

picture::Player player_of(const ShownScene& shown, Seat seat) {
  const sim::Ship& ship = shown.confirmed.ships[seat];
  const sim::Tally& tally = ship.tally;
  const content::ShipModel& model = sim::model_of(shown.confirmed, shown.content, seat);
  return {.ship = model.sprite,
          .ship_name = model.name,
          .seated = ship.seated(),
          .away = ship.seated() && !ship.present(),
          .down = ship.down(),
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
                    .lives_lost = tally.lives_lost}};
}

/// The gauge is as predicted, since the player acts on it.
picture::Team team_of(const ShownScene& shown) {
  const sim::Score& score = shown.confirmed.score;
  const sim::Overdrive& overdrive = shown.scene.overdrive;
  const bool pays_more = score.marks < sim::kScoreMarks.size();
  return {.score = score.points,
          .next_life = pays_more ? std::optional(sim::kScoreMarks[score.marks]) : std::nullopt,
          .chain = score.chain,
          .multiplier = static_cast<int>(score.multiplier()),
          .chain_time = {score.chain_left, sim::kChainTicks},
          .best_chain = score.best_chain,
          .stage_bonus = score.stage_bonus,
          .gauge = share_of(overdrive.gauge, sim::kFullGauge),
          .overdrive = {overdrive.left, overdrive.length},
          .doubled = overdrive.doubled,
          .answer = {overdrive.answer, sim::kAnswerTicks},
          .caller = overdrive.caller};
}

std::optional<picture::BossBar> boss_bar_of(const ShownScene& shown) {
  const std::optional<sim::Boss>& boss = shown.scene.boss;
  if (!boss || !boss->solid()) return std::nullopt;
  const content::BossKind& kind = shown.content.bosses[boss->kind];
  picture::BossBar bar{.name = kind.name};
  const auto after = [&](std::uint32_t attack) {
    return sim::attack_from(kind, attack + 1, shown.scene.rules.difficulty);
  };
  for (auto later = after(boss->attack); later && *later <= boss->last_attack; later = after(*later))
    ++bar.later_attacks;
  if (boss->phase == sim::BossPhase::Resting) {
    bar.health = 1 - share_of(boss->phase_left, sim::kBossRestTicks);
    return bar;
  }
  const content::Attack& attack = sim::attack_of(*boss, shown.content);
  bar.health = attack.outlast ? 1 - share_of(boss->attack_age, attack.timeout)
                              : sim::health_share(boss->hull, attack.armour);
  bar.in_crossfire = boss->hull.in_crossfire();
  const std::optional<sim::Boss>& judged = shown.confirmed.boss;
  const bool forfeit =
      judged && judged->attack == boss->attack && judged->phase != sim::BossPhase::Resting && !judged->clean;
  bar.attack = picture::BossBar::Attack{
      attack.name, countdown_at(boss->attack_age, attack.timeout), attack.outlast,
      forfeit ? std::nullopt
              : std::optional(sim::attack_bonus(*boss, shown.content) * shown.confirmed.score.multiplier())};
  return bar;
}

/// A boss speaks as it comes to an attack, and as it dies.
std::optional<Banners::Line> line_of(const sim::Boss& boss, const content::BossKind& kind) {
  constexpr Tick kLingerTicks = 2 * kTicksPerSecond;
  Banners::Line line{kind.name, kind.attacks[boss.attack].says, {0, sim::kBossRestTicks + kLingerTicks}};
  if (boss.phase == sim::BossPhase::Dying) {
    line = {kind.name, kind.last_words, {boss.phase_left, sim::kBossDeathTicks}};
  } else if (boss.phase == sim::BossPhase::Attacking) {
    line.shown.left = kLingerTicks - boss.attack_age;
  } else if (boss.phase == sim::BossPhase::Entering || boss.phase == sim::BossPhase::Resting) {
    line.shown.left = boss.phase_left <= sim::kBossRestTicks ? kLingerTicks + boss.phase_left : 0;
  }
  return line.shown.running() && !line.words.empty() ? std::optional(line) : std::nullopt;
}

/// The newest line that is being said.
std::optional<Banners::Line> line_of(const sim::Scene& scene, const content::Content& content) {
  std::optional<Banners::Line> newest;
  if (scene.boss) newest = line_of(*scene.boss, content.bosses[scene.boss->kind]);
  if (newest) return newest;
  for (const sim::Prop& prop : scene.timeline.props) {
    const content::Spawn& spawn = content.stages[scene.run.stage].timeline[prop.spawn];
    if (spawn.what != content::Spawn::What::Line) continue;
    const content::Line& line = content.lines[spawn.kind];
    newest = {line.speaker, line.words, countdown_at(prop.age, line.lasts)};
  }
  return newest;
}

std::optional<Banners::StageTitle> stage_title_of(const sim::Scene& scene, const content::Content& content) {
  constexpr Tick kTitleTicks = 220;
  const sim::Run& run = scene.run;
  const content::Stage& stage = content.stages[run.stage];
  if (run.phase != sim::Phase::Playing || run.stage_age > kTitleTicks) return std::nullopt;
  if (scene.boss || stage.barrage || scene.rules.mode != sim::Mode::Campaign) return std::nullopt;
  const bool numbered =
      run.stage < content.source.outline.campaign_length && content.continues_after(0) && !stage.earned;
  return Banners::StageTitle{numbered ? std::optional(run.stage + 1) : std::nullopt, stage.subtitle,
                             countdown_at(run.stage_age, kTitleTicks)};
}

}  // namespace

void compose_hud(const ShownScene& shown, picture::Hud& hud) {
  const sim::Scene& scene = shown.confirmed;
  const content::Stage& stage = shown.content.stages[scene.run.stage];
  for (const Seat seat : kSeats) hud.players[seat] = player_of(shown, seat);
  hud.team = team_of(shown);
  hud.stage = stage.name;
  hud.difficulty = name_of(scene.rules.difficulty);
  hud.elapsed = scene.run.elapsed;
  const Tick length = stage.timeline.empty() ? 1 : std::max(stage.timeline.back().time, 1);
  hud.progress = stage.timeline.empty() ? 0 : share_of(scene.timeline.time, length);
  hud.boss_places.clear();
  for (const content::Spawn& spawn : stage.timeline) {
    if (spawn.is_boss()) hud.boss_places.push_back(share_of(spawn.time, length));
  }
  hud.boss = boss_bar_of(shown);
}

Banners compose_banners(const ShownScene& shown) {
  const sim::Run& run = shown.confirmed.run;
  const sim::Rules& rules = shown.confirmed.rules;
  Banners banners{.playing = run.phase == sim::Phase::Playing,
                  .stage_title = stage_title_of(shown.confirmed, shown.content),
                  .line = line_of(shown.confirmed, shown.content),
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
  if (run.phase == sim::Phase::GameOver && !rules.repeats_drill)
    banners.game_over = countdown_at(run.phase_age, sim::kContinueTicks);
  if (run.phase == sim::Phase::Ending) {
    banners.ending = Banners::Ending{.age = run.phase_age, .continues = run.continues};
    if (!rules.drill && !rules.one_stage)
      banners.ending->grade = grade_of(rules.mode, shown.confirmed.score.points, run.elapsed, run.continues);
  }
  return banners;
}

}  // namespace wingmate::client
