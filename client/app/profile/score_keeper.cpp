#include "client/app/profile/score_keeper.hpp"

#include <algorithm>

#include "shared/system/process.hpp"

namespace wingmate::app {
namespace {

bool is_whole_run(const sim::Rules& rules) {
  return rules.first_stage == 0 && !rules.one_stage && !rules.drill && !rules.endless && !rules.fixed_rank;
}

}  // namespace

void ScoreKeeper::reach(const std::string& place) {
  if (!records_->reached.contains(place))
    records_.change([place](Records& records) { records.reach(place); });
}

void ScoreKeeper::enter_score() {
  std::optional<Score> score = std::exchange(running_, std::nullopt);
  if (!score || score->points == 0) return;
  score->date = today();
  records_.change([entry = *score](Records& records) { records.add(entry); });
  const std::vector<Score> table = records_->table(score->difficulty, score->players);
  if (const auto found = std::ranges::find(table, *score); found != table.end())
    last_rank_ = found - table.begin() + 1;
}

void ScoreKeeper::observe(const sim::Scene& scene, const content::Content& content,
                          const PerSeat<std::string>& names) {
  const sim::Run& run = scene.run;
  const bool under_way = run.phase == sim::Phase::Playing || run.phase == sim::Phase::Results;
  if (under_way) {
    last_rank_.reset();
    reach(place_name(content.stages[run.stage]));
    if (scene.boss && scene.boss->phase == sim::BossPhase::Attacking)
      reach(place_name(content.bosses[scene.boss->kind], sim::attack_of(*scene.boss, content)));
    for (const Seat seat : kSeats) {
      if (scene.ships[seat].seated() && !names[seat].empty()) crew_[seat] = names[seat];
    }
  }
  if (running_ || (under_way && content.digest == campaign_digest_ && is_whole_run(scene.rules))) {
    const bool two = crew_[0] && crew_[1];
    running_ = Score{scene.rules.difficulty,
                     two ? 2 : 1,
                     scene.ships[0].score + scene.ships[1].score,
                     crew_[0].value_or("") + (two ? " & " : "") + crew_[1].value_or(""),
                     static_cast<int>(run.stage) + 1,
                     run.phase == sim::Phase::Ending,
                     static_cast<int>(run.continues)};
  }
  if (!under_way) enter_score();
  if (run.phase == sim::Phase::Lobby) crew_ = {};
}

}  // namespace wingmate::app
