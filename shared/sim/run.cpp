#include "shared/sim/run.hpp"

#include <algorithm>

#include "shared/sim/hazards.hpp"
#include "shared/sim/lives.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::sim {
namespace {

std::optional<Seat> who_tapped(const Step& step, Buttons button) {
  for (const Seat seat : kSeats) {
    if (step.scene.ships[seat].present() && (step.input.seats[seat].buttons & button) != 0) return seat;
  }
  return std::nullopt;
}

void enter_phase(Run& run, Phase phase) {
  run.phase = phase;
  run.phase_age = 0;
}

void begin_leg(const Step& step, const Leg& leg) {
  Scene& scene = step.scene;
  enter_phase(scene.run, Phase::Playing);
  scene.run.stage = leg.stage;
  scene.run.stage_age = 0;
  for (Ship& ship : scene.ships) ship.tally = {};
  // A Gauntlet's fights are short, so its chain runs through them all.
  const std::uint16_t chain = scene.rules.mode == Mode::Gauntlet ? scene.score.chain : 0;
  scene.score = {
      .points = scene.score.points, .marks = scene.score.marks, .chain = chain, .chain_left = kChainTicks};
  step.emit(EventKind::StageBegan, leg.stage);
  start_timeline(step, leg);
}

void begin_stage(const Step& step, std::uint32_t stage) {
  begin_leg(step, leg_in(stage, step.scene.rules, step.content));
}

void begin_fight(const Step& step) {
  Scene& scene = step.scene;
  for (Ship& ship : scene.ships) {
    if (ship.upgrades.has(Upgrade::BombRack) && ship.bombs < kMostInStock) ++ship.bombs;
    // Its client could not foresee the partner's pick.
    ship.shield = std::max<Timer>(ship.shield, 2 * kGuessHorizon);
  }
  begin_leg(step, gauntlet_fight(scene.gauntlet.fight, scene.rules, step.content));
}

/// A run that starts late gets about the power that it would have gathered by then.
std::uint8_t starting_power(const Rules& rules, const content::Content& content) {
  if (rules.mode != Mode::Campaign) return rules.mode == Mode::BossRush ? kMostPower : kMostPower / 2;
  const bool in_campaign = rules.first_stage < content.source.outline.campaign_length;
  const std::uint32_t levels = (in_campaign ? 2 * rules.first_stage : 0) + (rules.drill ? 2 : 0);
  return std::min<std::uint32_t>(levels * kPowerPerLevel, kMostPower);
}

/// Empties the field. The tick keeps counting, and the players keep their seats.
void reset_scene(Scene& scene, const Rules& rules) {
  Scene fresh{.tick = scene.tick, .rules = rules};
  for (const Seat seat : kSeats) {
    fresh.ships[seat].presence = scene.ships[seat].presence;
    fresh.ships[seat].kind = scene.ships[seat].kind;
  }
  fresh.sightings.reset(fresh.ships);
  scene = std::move(fresh);
}

/// `rules` is a copy, since it may be the scene's own.
void begin_run(const Step& step, const Rules rules) {
  reset_scene(step.scene, rules);
  step.scene.run.began = step.scene.tick;
  for (Ship& ship : step.scene.ships) {
    ship.power = starting_power(rules, step.content);
    ship.shield = kGuessHorizon;  // Its client could not foresee the start.
  }
  if (rules.mode == Mode::Gauntlet) return begin_fight(step);
  begin_stage(step,
              rules.mode == Mode::BossRush ? stages_for(rules.mode, step.content)[0] : rules.first_stage);
}

void retry_run(const Step& step) {
  step.emit(EventKind::Retried);
  begin_run(step, step.scene.rules);
}

/// The ships and the score stay as they are, so that the lobby can show how the run went.
void end_run(const Step& step) {
  const Ships ships = step.scene.ships;
  const Score score = step.scene.score;
  const Run run = step.scene.run;
  step.emit(EventKind::RunEnded, 0, {}, run.phase == Phase::Ending ? 1 : 0);
  reset_scene(step.scene, step.scene.rules);
  step.scene.ships = ships;
  step.scene.score = score;
  step.scene.run = {.stage = run.stage, .elapsed = run.elapsed, .continues = run.continues};
}

void continue_run(const Step& step) {
  ++step.scene.run.continues;
  enter_phase(step.scene.run, Phase::Playing);
  step.scene.score = {};
  for (Ship& ship : step.scene.ships) {
    ship.lives = kStartingLives;
    ship.bombs = kStartingBombs;
    ship.power = kMostPower;  // Whoever needs a continue has lost most of it.
    ship.doom = 0;
    ship.beacon = ship.rescue = 0;
    ship.shield = kRespawnShieldTicks;
  }
  step.emit(EventKind::Continued);
}

/// A pause takes hold at once. The partner's picture steps back a little, but nothing can hit anyone,
/// and the countdown gives both clients time to learn when play resumes.
void direct_pause(const Step& step) {
  Run& run = step.scene.run;
  if (!run.paused_by) {
    run.paused_by = who_tapped(step, button::kPause);
    if (run.paused_by) step.emit(EventKind::Paused, *run.paused_by);
  } else if (who_tapped(step, button::kRetire)) {
    return end_run(step);
  } else if (who_tapped(step, button::kRetry)) {
    return retry_run(step);
  } else if (who_tapped(step, button::kConfirm)) {
    run.paused_by.reset();
    run.resume = kResumeTicks;
  } else if (const Seat partner = partner_of(*run.paused_by);
             !step.scene.ships[*run.paused_by].seated() && step.scene.ships[partner].seated()) {
    run.paused_by = partner;  // Who may have got up too, so the game must not start by itself.
  }
  if (run.paused_by) run.resume = 0;
  if (run.resume > 0 && run.resume % kTicksPerSecond == 0) {
    step.emit(EventKind::Countdown, 0, {}, run.resume / kTicksPerSecond);
  }
  runs_out(run.resume);
}

bool anyone_present(const Ships& ships) { return ships[0].present() || ships[1].present(); }

bool waits_for_partner(const Ships& ships) {
  return std::ranges::any_of(kSeats, [&](Seat seat) {
    return ships[seat].down() && ships[partner_of(seat)].presence == Presence::Away;
  });
}

void declare_game_over(const Step& step) {
  step.scene.run.patience = 0;
  enter_phase(step.scene.run, Phase::GameOver);
  step.emit(EventKind::GameOver);
}

/// Only the partner can bring a ship back. Without them it is a game over like any other, so that a continue
/// goes on at its usual price, and the partner's seat stays theirs.
void direct_wait(const Step& step) {
  Run& run = step.scene.run;
  if (!waits_for_partner(step.scene.ships) || !anyone_present(step.scene.ships)) {
    run.patience = 0;
  } else if (run.patience == 0) {
    run.patience = kPatienceTicks;
  } else if (!run.paused()) {
    if ((run.stranded() && who_tapped(step, button::kConfirm)) || runs_out(run.patience))
      declare_game_over(step);
  }
}

void direct_game_over(const Step& step) {
  if (!anyone_present(step.scene.ships)) return;
  const Tick age = ++step.scene.run.phase_age;
  if (who_tapped(step, button::kRetry)) return retry_run(step);
  if (age < kNoticeTicks) return;
  if (step.scene.rules.repeats_drill) {
    retry_run(step);
  } else if (who_tapped(step, button::kConfirm)) {
    continue_run(step);
  } else if (age >= kContinueTicks || who_tapped(step, button::kRetire)) {
    end_run(step);
  }
}

void clear_stage(const Step& step) {
  Scene& scene = step.scene;
  step.emit(EventKind::StageCleared, scene.run.stage);
  if (scene.rules.endless)
    return begin_stage(step, next_stage(scene, step.content).value_or(scene.rules.first_stage));
  enter_phase(scene.run, Phase::Results);
  clear_enemy_fire(scene);
  for (Ship& ship : scene.ships) ship.doom = ship.beacon = ship.rescue = 0;
  scene.score.stage_bonus = stage_bonus(scene);
  add_score(step, scene.score.stage_bonus);
  if (scene.rules.mode != Mode::Gauntlet || scene.gauntlet.fight + 1 == kGauntletFights) return;
  enter_phase(scene.run, Phase::Draft);
  scene.shots.clear();
  scene.bombs.clear();
  deal_hands(step);
}

void direct_draft(const Step& step) {
  Scene& scene = step.scene;
  if (scene.run.paused() || !anyone_present(scene.ships) || !step_draft(step)) return;
  scene.gauntlet.fight = std::min(scene.gauntlet.fight + 1, kGauntletFights - 1);
  begin_fight(step);
}

/// A drill that repeats waits only for the gems to be gathered, and not for the boss to finish dying.
bool drill_is_over(const Scene& scene) {
  constexpr Timer kGatheringTicks = 110;
  return scene.rules.repeats_drill && scene.boss && scene.boss->phase == BossPhase::Dying &&
         scene.boss->phase_left <= kBossDeathTicks - kGatheringTicks;
}

}  // namespace

bool in_motion(const Scene& scene) {
  const Run& run = scene.run;
  return run.phase != Phase::Lobby && run.phase != Phase::GameOver && run.phase != Phase::Draft &&
         !run.paused() && anyone_present(scene.ships) && !waits_for_partner(scene.ships);
}

std::optional<std::uint32_t> next_stage(const Scene& scene, const content::Content& content) {
  const Rules& rules = scene.rules;
  const std::uint32_t stage = scene.run.stage;
  if (rules.mode == Mode::BossRush) {
    const std::vector<std::uint32_t> stages = stages_for(rules.mode, content);
    const auto next = std::ranges::upper_bound(stages, stage);
    return next == stages.end() ? std::nullopt : std::optional(*next);
  }
  const bool follows = rules.mode == Mode::Campaign && !rules.one_stage && !rules.drill &&
                       content.continues_after(stage) &&
                       (!content.stages[stage + 1].earned || scene.run.continues == 0);
  return follows ? std::optional(stage + 1) : std::nullopt;
}

void direct_run(const Step& step) {
  if (step.input.start && is_valid(*step.input.start, step.content))
    return begin_run(step, *step.input.start);
  const Run& run = step.scene.run;
  if (run.under_way()) {
    direct_pause(step);
    if (run.phase == Phase::Draft) direct_draft(step);
    if (run.phase == Phase::Playing) direct_wait(step);
  } else if (run.phase == Phase::GameOver) {
    direct_game_over(step);
  } else if (run.phase == Phase::Ending) {
    if (who_tapped(step, button::kRetry)) return retry_run(step);
    const bool dismissed = run.phase_age >= kNoticeTicks && who_tapped(step, button::kConfirm);
    if (dismissed || run.phase_age >= kEndingTicks) end_run(step);
  }
}

void advance_run(const Step& step) {
  Run& run = step.scene.run;
  const Ships& ships = step.scene.ships;
  ++run.phase_age;
  ++run.stage_age;
  if (run.phase == Phase::Playing) {
    ++run.elapsed;
    if (drill_is_over(step.scene)) {
      retry_run(step);
    } else if (timeline_over(step)) {
      clear_stage(step);
    } else if (std::all_of(ships.begin(), ships.end(),
                           [](const Ship& ship) { return !ship.seated() || ship.down(); })) {
      declare_game_over(step);
    }
  } else if (run.phase == Phase::Results && run.phase_age >= kResultsTicks) {
    const std::optional<std::uint32_t> next = next_stage(step.scene, step.content);
    next ? begin_stage(step, *next) : enter_phase(run, Phase::Ending);
  }
}

}  // namespace wingmate::sim
