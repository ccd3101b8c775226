#include "server/session/run_log.hpp"

#include <algorithm>

#include "shared/sim/comparing.hpp"

namespace wingmate::server {
namespace {

/// A ship that is away does not count: it takes no part, and a partner's crash must not cost the run.
bool is_covered(const sim::Ship& ship) { return ship.in_play() && ship.ghostly(); }

bool is_in_crew(const SeatRecord& seat, const protocol::Feat& feat) {
  if (seat.flier.name.empty()) return false;
  const std::int64_t flown = seat.flown;
  return flown > kLongestVisitTicks || flown * 100 > feat.ticks * std::int64_t{kLongestVisitPercent};
}

}  // namespace

bool RunRecord::much_covered() const {
  return covered_ticks > kCoverGraceTicks &&
         std::int64_t{covered_ticks} * 100 > std::int64_t{feat.ticks} * kMostCoveredPercent;
}

RunLog::RunLog(std::uint64_t token, const sim::Scene& scene, sim::Day today, bool from_start)
    : record_{.token = token, .rules = scene.rules, .began = scene.run.began} {
  if (scene.rules.mode == sim::Mode::Gauntlet && scene.rules.seed == sim::daily_seed(today))
    record_.day = today;
  if (from_start) tape_.emplace();
  for (const Seat seat : kSeats) {
    if (!from_start && scene.ships[seat].seated()) record_.seats[seat].flown = scene.run.elapsed;
  }
}

RunLog::RunLog(RunRecord saved, const sim::Scene& scene) : record_(std::move(saved)) {
  if (std::optional<Bytes> tape = std::exchange(record_.tape, std::nullopt))
    tape_.emplace(std::move(*tape), scene.tick - record_.began);
}

void RunLog::note_flier(Seat seat, const std::string& name, const sim::Scene& scene,
                        const content::Content& content) {
  auto& [flier, lead, flown] = record_.seats[seat];
  if (static_cast<std::uint32_t>(scene.run.elapsed) == record_.feat.ticks) return;
  ++flown;
  if (flier.name != name && lead > 0) {
    --lead;
    return;
  }
  ++lead;
  if (flier.name == name) return;
  flier = {name, sim::model_of(scene, content, seat).key};
  flier_changed_ = true;
}

void RunLog::note_step(const SeatInputs& inputs, const sim::Scene& scene) {
  if (tape_ && !tape_->append(inputs)) tape_.reset();
  protocol::Feat& feat = record_.feat;
  const auto flown = static_cast<std::uint32_t>(scene.run.elapsed);
  const bool flew = std::exchange(feat.ticks, flown) != flown;
  if (flew && std::ranges::any_of(scene.ships, is_covered)) ++record_.covered_ticks;
  feat.leg = std::max(feat.leg, sim::leg_number(scene));
  feat.cleared = feat.cleared || scene.run.phase == sim::Phase::Ending;
  feat.continues = scene.run.continues;
  // The best points stay with those who won them, whoever joins after a continue.
  if (scene.score.points < feat.points) return;
  feat.points = scene.score.points;
  const PerSeat<bool> in_crew{is_in_crew(record_.seats[0], feat), is_in_crew(record_.seats[1], feat)};
  flier_changed_ = std::exchange(in_crew_, in_crew) != in_crew || flier_changed_;
  if (!std::exchange(flier_changed_, false)) return;
  feat.crew.clear();
  for (const Seat seat : kSeats) {
    if (in_crew[seat]) feat.crew.push_back(record_.seats[seat].flier);
  }
}

RunRecord RunLog::record() const {
  RunRecord record = record_;
  if (tape_) record.tape = tape_->bytes();
  return record;
}

}  // namespace wingmate::server
