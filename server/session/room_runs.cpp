// How a room follows its runs for the leaderboards, and hands each over when it ends.
#include "server/session/room.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::server {

void Room::begin_run_log(bool from_start) {
  const ServerOptions& options = context_.options();
  const sim::Rules& rules = scene().rules;
  if (!options.keep_run || sim::is_practice(rules) ||
      !sim::why_unlike(rules, content(), options.campaign.get()).empty())
    return;
  run_log_.emplace(context_.long_entropy(), scene(), sim::utc_today(), from_start);
}

void Room::note_step(const sim::TickInput& input) {
  // A retry has no lobby before it.
  if (!in_lobby() && scene().run.began + 1 == scene().tick) {
    hand_over_run();
    begin_run_log(true);
  }
  if (!run_log_) return;
  for (const Seat seat : kSeats) {
    if (seats_[seat] != nullptr) run_log_->note_flier(seat, seats_[seat]->player.name, scene(), content());
  }
  run_log_->note_step(input.seats, scene());
  if (in_lobby()) hand_over_run();
}

void Room::hand_over_run() {
  if (!run_log_) return;
  RunRecord record = run_log_->record();
  run_log_.reset();
  const auto& keep_run = context_.options().keep_run;
  if (!keep_run || record.feat.points == 0 || record.feat.crew.empty()) return;
  if (!record.much_covered()) return keep_run({offer_->content, std::move(record)});
  context_.log(fmt::format("room {}: a run is left off the leaderboards: it was covered for {} of {} ticks",
                           number_, record.covered_ticks, record.feat.ticks));
  send_to_all(protocol::Said{
      std::nullopt,
      "That run is not on the leaderboards: a poor link kept a ship out of harm for too long."});
}

}  // namespace wingmate::server
