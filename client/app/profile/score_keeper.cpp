#include "client/app/profile/score_keeper.hpp"

#include <algorithm>

#include "shared/core/archive.hpp"
#include "shared/sim/comparing.hpp"
#include "shared/system/process.hpp"

namespace wingmate::app {

std::string pack_table(const content::Content& content) {
  return content.source.outline.pack.empty() ? "" : sim::edition_of(content);
}

bool ScoreKeeper::is_campaign(const content::Content& content) const {
  return sim::is_campaign(content, campaign_.get());
}

void ScoreKeeper::begin_run(const sim::Scene& scene, const content::Content& content) {
  const sim::Rules& rules = scene.rules;
  const std::string_view obstacle = sim::why_unlike(rules, content, campaign_.get());
  run_ = WatchedRun{.scored = obstacle.empty() && !sim::is_practice(rules),
                    .comparable = obstacle.empty(),
                    .began = scene.run.began};
  if (!room_.empty()) {
    const std::string id =
        fmt::format("{:016x}", checksum_of(fmt::format("{} {} {}", room_, rules.seed, scene.run.began)));
    run_->row = records_->row_of(id);
    run_->score = run_->row.value_or(Score{.run = id});
  }
  run_->score.pack = pack_table(content);
  run_->score.mode = rules.mode;
  if (rules.mode == sim::Mode::Gauntlet) run_->score.seed = rules.seed;
  last_rank_.reset();
  last_points_.reset();
  why_unscored_ = obstacle.empty() || sim::is_practice(rules) ? "" : fmt::format("Not scored: {}.", obstacle);
  if (!why_unscored_.empty()) notice_ = why_unscored_;
}

void ScoreKeeper::end_run() {
  enter_score();
  if (run_ && run_->exercise) notice_ = describe(records_->practice_of(*run_->exercise));
  run_.reset();
}

void ScoreKeeper::follow(const sim::Scene& scene, const content::Content& content,
                         const PerSeat<std::string>& names) {
  if (!run_) return;
  run_->elapsed = scene.run.elapsed;
  auto& crew = run_->crew;
  const bool takes_on_crew = scene.run.under_way() || (!crew[0] && !crew[1]);
  for (const Seat seat : kSeats) {
    if (takes_on_crew && scene.ships[seat].seated() && !names[seat].empty())
      crew[seat] = {names[seat], sim::model_of(scene, content, seat).key};
  }
  Score& score = run_->score;
  score.difficulty = scene.rules.difficulty;
  score.stage = std::max(score.stage, static_cast<int>(sim::leg_number(scene)));
  score.cleared = score.cleared || scene.run.phase == sim::Phase::Ending;
  score.continues = static_cast<int>(scene.run.continues);
  // The best points stay with those who won them, whoever joins after a continue.
  const std::uint64_t points = scene.score.points;
  if (points < score.points) return;
  const bool two = crew[0] && crew[1];
  score.points = points;
  if (score.players == 2 && !two) return;  // The partner left while this player was out of the room.
  score.players = two ? 2 : 1;
  score.names.clear();
  score.ships.clear();
  for (const std::optional<Flier>& flier : crew) {
    if (!flier) continue;
    score.names += (score.ships.empty() ? "" : " & ") + flier->name;
    score.ships.push_back(flier->ship);
  }
}

void ScoreKeeper::note_practice(const Practice& more) {
  if (run_ && run_->exercise)
    records_.change(
        [exercise = *run_->exercise, more](Records& records) { records.practise(exercise, more); });
}

void ScoreKeeper::follow_drill(const sim::Boss& boss, const Exercise& exercise) {
  if (!run_ || !run_->comparable) return;
  if (!run_->exercise && boss.phase == sim::BossPhase::Attacking) {
    run_->exercise = exercise;
    note_practice({.tries = 1});
  }
  if (boss.hull.destroyed() && boss.clean && !std::exchange(run_->broken_cleanly, true))
    note_practice({.clean_breaks = 1});
}

/// A boss rush or a Gauntlet shows what the campaign has yet to reach, so neither opens anything.
void ScoreKeeper::note_places(const sim::Scene& scene, const content::Content& content) {
  if (scene.rules.mode != sim::Mode::Campaign) return;
  reach(place_name(content.stages[scene.run.stage]));
  if (!scene.boss) return;
  const std::string attack =
      place_name(content.bosses[scene.boss->kind], sim::attack_of(*scene.boss, content));
  if (scene.boss->phase == sim::BossPhase::Attacking) reach(attack);
  if (scene.rules.drill) follow_drill(*scene.boss, {attack, scene.rules.difficulty});
}

void ScoreKeeper::reach(const std::string& place) {
  if (!records_->reached.contains(place))
    records_.change([place](Records& records) { records.reach(place); });
}

std::optional<std::uint64_t> ScoreKeeper::best() const {
  if (run_ && run_->exercise) return records_->practice_of(*run_->exercise).best;
  if (!run_ || !run_->scored) return std::nullopt;
  const Score& score = run_->score;
  const std::vector<Score> table = records_->table(score.difficulty, score.players, score.pack, score.mode);
  return table.empty() ? std::nullopt : std::optional(table.front().points);
}

void ScoreKeeper::enter_score() {
  if (run_ && run_->exercise && run_->score.points > records_->practice_of(*run_->exercise).best)
    note_practice({.best = run_->score.points});
  if (!run_ || !run_->scored || run_->score.points == 0 || run_->row == run_->score) return;
  Score& score = run_->score;
  score.date = today();
  last_points_ = score.points;
  records_.change([old = std::exchange(run_->row, score), score](Records& records) {
    if (old) records.withdraw(*old);
    records.add(score);
  });
  const std::vector<Score> table = records_->table(score.difficulty, score.players, score.pack, score.mode);
  const auto found = std::ranges::find(table, score);
  if (found == table.end()) return;
  last_rank_ = found - table.begin() + 1;
  if (on_ranked_) on_ranked_(run_->began);
}

void ScoreKeeper::observe(const sim::Scene& scene, const content::Content& content,
                          const PerSeat<std::string>& names) {
  const sim::Run& run = scene.run;
  // A retry has no lobby before it, and an outage can hide one.
  if (run_ && run.phase != sim::Phase::Lobby && (run.began != run_->began || run.elapsed < run_->elapsed))
    end_run();
  // Someone who comes back after a crash may find that the run has just ended.
  if (!run_ && (run.under_way() || (came_back_ && run.phase != sim::Phase::Lobby))) begin_run(scene, content);
  if (run.under_way()) note_places(scene, content);
  follow(scene, content, names);
  if (run.phase == sim::Phase::Lobby) return end_run();
  if (!run.under_way()) enter_score();
}

}  // namespace wingmate::app
