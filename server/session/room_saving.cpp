// How a room is put by at a restart, and taken up again.
#include "server/session/room.hpp"

namespace wingmate::server {

SavedRoom Room::save() const {
  SavedRoom saved{.content = offer_->content,
                  .scene = scene(),
                  .code = code_,
                  .rules = rules_for(settings_),
                  .fixed_seed = fixed_seed_,
                  .open_to_all = settings_.open_to_all,
                  .spectators = settings_.spectators,
                  .gauntlet_seed = settings_.seed,
                  .daily = settings_.daily,
                  .owner = owner_,
                  .banned_hosts = {banned_hosts_.begin(), banned_hosts_.end()}};
  if (run_log_) saved.run = run_log_->record();
  for (const Seat seat : kSeats) {
    const Member* member = seats_[seat];
    if (member == nullptr) continue;
    saved.seats[seat] = {.name = member->player.name,
                         .host = member->host,
                         .ship = member->player.ship,
                         .sits_out = member->player.sits_out,
                         .ticket = member->ticket,
                         .late_inputs = member->counts.late_inputs,
                         .hits = member->counts.hits,
                         .covered_ticks = member->counts.covered_ticks};
  }
  return saved;
}

/// It is as if both links had broken on the saved tick: nothing moves until a player is back.
Room::Room(RoomContext& context, std::uint64_t number, SharedOffer offer, SavedRoom saved)
    : context_(context),
      number_(number),
      code_(std::move(saved.code)),
      offer_(std::move(offer)),
      rules_(saved.rules),
      fixed_seed_(saved.fixed_seed),
      settings_(settings_for(saved.rules, saved.open_to_all)),
      owner_(saved.owner),
      banned_hosts_(saved.banned_hosts.begin(), saved.banned_hosts.end()),
      true_scene_(std::move(saved.scene)) {
  settings_.spectators = saved.spectators;
  settings_.seed = saved.gauntlet_seed;
  settings_.daily = saved.daily;
  for (const Seat seat : kSeats) {
    const std::optional<SavedSeat>& kept = saved.seats[seat];
    if (!kept) continue;
    Member& member = members_.emplace_back();
    seats_[seat] = &member;
    member.seat = seat;
    member.player = {.name = kept->name, .ship = kept->ship, .sits_out = kept->sits_out};
    member.host = kept->host;
    member.ticket = kept->ticket;
    member.last_heard = member.last_spoke = scene().tick;
    member.inputs = InputBuffer::of_absent_player();
    member.counts = {kept->late_inputs, kept->hits, kept->covered_ticks};
  }
  if (saved.run) {
    run_log_.emplace(std::move(*saved.run), scene());
  } else if (has_game()) {
    begin_run_log(false);
  }
}

}  // namespace wingmate::server
