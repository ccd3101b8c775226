#include "server/session/room.hpp"

#include <algorithm>

#include "shared/sim/validate.hpp"

namespace wingmate::server {
namespace {

using protocol::Closure;

constexpr Tick kSilentAfter = 2 * kTicksPerSecond;
constexpr Tick kIdleOwnerTicks = 60 * kTicksPerSecond;
/// Rooms that are each within their budget can still be too much together. The heaviest then give way.
constexpr Work kBudgetCutWhenBehind = 4;

constexpr Tick ticks_in(std::chrono::seconds time) {
  return static_cast<Tick>(time.count()) * kTicksPerSecond;
}

Tick seat_goes_at(const Member& member) { return member.last_heard + ticks_in(protocol::kSeatKeptFor); }

/// Rounded up.
std::uint32_t seconds_between(Tick now, Tick then) {
  return (std::max(then - now, 0) + kTicksPerSecond - 1) / kTicksPerSecond;
}

}  // namespace

Room::Room(RoomContext& context, std::uint64_t number, std::string code, bool open_to_all)
    : context_(context),
      number_(number),
      code_(std::move(code)),
      offer_(context.offer()),
      rules_(context.options().rules),
      fixed_seed_(context.options().fixed_seed),
      settings_(settings_for(rules_, open_to_all)) {
  if (fixed_seed_) settings_.seed = rules_.seed;
}

protocol::RoomSettings Room::settings_for(const sim::Rules& rules, bool open_to_all) {
  return {.difficulty = rules.difficulty,
          .first_stage = rules.first_stage,
          .one_stage = rules.one_stage,
          .drill = rules.drill,
          .open_to_all = open_to_all,
          .mode = rules.mode,
          .repeats_drill = rules.repeats_drill};
}

bool Room::may_finish() const { return has_game() && !scene().rules.endless && connected_players() > 0; }

std::size_t Room::connected_players() const {
  return std::count_if(seats_.begin(), seats_.end(),
                       [](const Member* member) { return member != nullptr && member->peer; });
}

bool Room::seats_someone_from(const std::string& host) const {
  return std::any_of(seats_.begin(), seats_.end(),
                     [&](const Member* member) { return member != nullptr && member->host == host; });
}

std::size_t Room::spectators() const {
  return std::count_if(members_.begin(), members_.end(), [](const Member& member) { return !member.seat; });
}

std::optional<Seat> Room::free_seat() const {
  for (const Seat seat : kSeats) {
    if (seats_[seat] == nullptr) return seat;
  }
  return std::nullopt;
}

std::optional<Closure> Room::objection(protocol::Intent intent, const std::string& host) const {
  if (banned_hosts_.contains(host)) return Closure::Removed;
  if (intent != protocol::Intent::Watch) return free_seat() ? std::nullopt : std::optional(Closure::RoomFull);
  if (!settings_.spectators || spectators() >= context_.options().max_spectators)
    return Closure::NoSpectators;
  return std::nullopt;
}

void Room::log(const Member& member, std::string_view deed) const {
  context_.log(fmt::format("room {}: {} {:?} from {} {}", number_, member.seat ? "player" : "spectator",
                           member.player.name, member.host, deed));
}

Member& Room::admit(protocol::PeerId peer, const std::string& host, const protocol::Hello& hello) {
  Member& member = members_.emplace_back();
  member.host = host;
  member.player = {hello.name.empty() ? "Pilot" : hello.name, hello.ship};
  if (const std::optional<Seat> seat = free_seat(); seat && hello.intent != protocol::Intent::Watch) {
    if (deserted()) owner_ = *seat;
    member.seat = seat;
    seats_[*seat] = &member;
    for (std::uint64_t& half : member.ticket) half = context_.long_entropy();
  }
  welcome(context_, *offer_, member, peer, hello, code_, scene().tick);
  if (const std::string& motd = context_.options().motd; !motd.empty())
    context_.send(peer, protocol::Said{std::nullopt, motd});
  view_changed_ = true;
  log(member, "joined");
  return member;
}

Member* Room::readmit(protocol::PeerId peer, const protocol::Hello& hello) {
  for (Member* member : seats_) {
    if (member == nullptr || member->ticket != hello.ticket) continue;
    if (member->peer) context_.dismiss(*member->peer, Closure::Lost);
    welcome(context_, *offer_, *member, peer, hello, code_, scene().tick);
    view_changed_ = true;
    log(*member, "came back");
    return member;
  }
  return nullptr;
}

void Room::lose(Member& member, Closure why) {
  member.peer.reset();
  member.scene_upload.reset();
  if (!member.seat || why != Closure::Lost) return remove(member, why);
  log(member, "lost the connection; the seat is kept");
}

void Room::dismiss(Member& member, Closure why) {
  if (member.peer) context_.dismiss(*member.peer, why);
  remove(member, why);
}

void Room::remove(Member& member, Closure why) {
  log(member, fmt::format("left ({})", protocol::label(why)));
  if (member.seat) seats_[*member.seat] = nullptr;
  if (member.seat == owner_) owner_ = partner_of(owner_);
  members_.remove_if([gone = &member](const Member& other) { return &other == gone; });
  view_changed_ = true;
}

void Room::remove_those(const std::function<std::optional<Closure>(const Member&)>& reason_to_go) {
  for (auto next = members_.begin(); next != members_.end();) {
    Member& member = *next++;
    if (const std::optional<Closure> why = reason_to_go(member)) dismiss(member, *why);
  }
}

void Room::free_seats_kept_for(const std::string& host) {
  expel([&](const Member& member) { return !member.peer && member.host == host; }, Closure::SeatGone);
}

void Room::close(Closure why) {
  hand_over_run();
  remove_those([&](const Member&) { return why; });
}

bool Room::holds(const Choice& chosen) const { return std::ranges::any_of(members_, chosen); }

std::size_t Room::expel(const Choice& chosen, Closure why) {
  const std::size_t before = members_.size();
  remove_those([&](const Member& member) { return chosen(member) ? std::optional(why) : std::nullopt; });
  return before - members_.size();
}

std::optional<Closure> Room::overstayed(const Member& member) const {
  const std::optional<Duration>& idle_limit = context_.options().idle_limit;
  const Tick idle_for = scene().tick - member.last_active();
  if (!member.peer && scene().tick > seat_goes_at(member)) return Closure::SeatGone;
  if (member.seat && idle_limit && idle_for * kTickDuration > *idle_limit) return Closure::Idle;
  if (scene().tick > sim::kLastTick / 2) return Closure::RoomClosed;
  return std::nullopt;
}

sim::Rules Room::rules_for(const protocol::RoomSettings& settings) const {
  sim::Rules rules = rules_;
  rules.difficulty = settings.difficulty;
  rules.first_stage = settings.first_stage;
  rules.one_stage = settings.one_stage;
  rules.drill = settings.drill;
  rules.repeats_drill = settings.repeats_drill;
  rules.mode = settings.mode;
  rules.endless = rules.endless && rules.mode == sim::Mode::Campaign;
  return rules;
}

std::uint32_t Room::draw_seed() const {
  if (settings_.mode != sim::Mode::Gauntlet) return fixed_seed_ ? rules_.seed : context_.entropy();
  if (settings_.daily) return sim::daily_seed(sim::utc_today());
  return settings_.seed ? *settings_.seed : context_.entropy() % sim::kShortSeeds;
}

void Room::notice_silences() {
  for (Member* member : seats_) {
    if (member == nullptr) continue;
    const bool silent = !member->peer || scene().tick - member->last_heard > kSilentAfter;
    if (std::exchange(member->silent, silent) != silent) view_changed_ = true;
  }
}

bool Room::hears_player(bool ready) const {
  return std::ranges::any_of(seats_, [&](const Member* member) {
    return member != nullptr && !member->silent && member->player.ready == ready;
  });
}

/// Strangers meet in an open room, and only its owner can change its settings, retire or free a seat. Waiting
/// for a partner is not being idle.
void Room::replace_idle_owner() {
  const Member* owner = seats_[owner_];
  const Member* partner = seats_[partner_of(owner_)];
  if (!open_to_all() || context_.options().only_code || partner == nullptr || partner->silent) return;
  const Tick idle_since = std::max(owner->last_active(), partner->welcomed_at);
  if (scene().tick - idle_since < kIdleOwnerTicks || partner->last_active() <= owner->last_active()) return;
  log(*owner, "is idle, and owns the room no more");
  owner_ = partner_of(owner_);
  if (starts_anyway_at_ && partner->player.ready) starts_anyway_at_ = scene().tick;
  send_to_all(protocol::Said{std::nullopt, fmt::format("{} is idle, so {} owns the room now.",
                                                       owner->player.name, partner->player.name)});
  view_changed_ = true;
}

void Room::time_the_lobby() {
  const std::optional<std::chrono::seconds>& patience = context_.options().lobby_patience;
  const bool one_waits = patience && in_lobby() && hears_player(true) && hears_player(false);
  if (one_waits == starts_anyway_at_.has_value()) return;
  starts_anyway_at_ = one_waits ? std::optional(scene().tick + ticks_in(*patience)) : std::nullopt;
  view_changed_ = true;
}

bool Room::ready_to_start() const {
  const bool waited_enough = starts_anyway_at_ && scene().tick >= *starts_anyway_at_;
  return in_lobby() && scene().tick >= next_start_ && hears_player(true) &&
         (!hears_player(false) || waited_enough);
}

sim::TickInput Room::gather_input() {
  sim::TickInput input;
  for (const Seat seat : kSeats) {
    if (seats_[seat] == nullptr) continue;
    input.seats[seat] = seats_[seat]->inputs.take(scene().tick, scene().ships[seat]);
    input.seats[seat].ship = seats_[seat]->player.ship;
    if (seat != owner_) input.seats[seat].buttons &= ~(sim::button::kRetire | sim::button::kRetry);
  }
  if (ready_to_start()) {
    input.start = rules_for(settings_);
    input.start->seed = draw_seed();
    next_start_ = scene().tick + kTicksPerSecond;  // It bounds the starts that one snapshot carries.
    for (Member& member : members_) member.player.sits_out = !std::exchange(member.player.ready, false);
  }
  return input;
}

void Room::send_to_all(const protocol::ServerMessage& message) {
  for (const Member& member : members_) {
    if (member.peer) context_.send(*member.peer, message);
  }
}

void Room::send_view() {
  protocol::RoomView view{.owner = owner_,
                          .spectators = static_cast<std::uint32_t>(spectators()),
                          .settings = settings_,
                          .in_lobby = in_lobby(),
                          .code = code_,
                          .host = context_.options().host_name,
                          .resumes = context_.saves_games,
                          .has_boards = static_cast<bool>(context_.options().read_boards)};
  for (const Seat seat : kSeats) {
    const Member* member = seats_[seat];
    if (member == nullptr) continue;
    protocol::PlayerView& player = view.players[seat].emplace(member->player);
    player.sits_out = player.sits_out && !view.in_lobby;
    if (member->silent) player.kept_for_seconds = seconds_between(scene().tick, seat_goes_at(*member));
  }
  if (starts_anyway_at_) view.starting_in_seconds = seconds_between(scene().tick, *starts_anyway_at_);
  if (context_.closing_at) {
    view.closing_in_seconds =
        std::chrono::ceil<std::chrono::seconds>(std::max(*context_.closing_at - context_.now, Duration{}))
            .count();
  }
  send_to_all(view);
  view_changed_ = false;
  told_of_closing_ = context_.closing_at.has_value();
}

bool Room::past_budget() const {
  return context_.options().room_budget &&
         (true_scene_.meter().overspent() || true_scene_.meter().oversized());
}

bool Room::settle(bool alone) {
  const Work budget = context_.options().room_budget.value_or(kUsualRoomBudget) /
                      (context_.headroom.behind ? kBudgetCutWhenBehind : 1);
  while (true_scene_.can_settle(seats_)) {
    const sim::TickInput input = gather_input();
    true_scene_.settle(content(), input, seats_, budget);
    note_step(input);
    if (alone || !past_budget()) continue;
    context_.log(fmt::format("room {}: {:?} is too heavy: it takes {}", number_,
                             content().stages[scene().run.stage].name, describe_cost(scene(), budget)));
    return false;
  }
  return true;
}

void Room::look_after_members() {
  if (true_scene_.is_due(kTicksPerSecond))
    remove_those([&](const Member& member) { return overstayed(member); });
  notice_silences();
  replace_idle_owner();
  time_the_lobby();
}

void Room::tick(bool alone) {
  if (context_.closing_at && !(context_.saves_games ? has_game() : may_finish()))
    return close(Closure::ServerStopping);
  true_scene_.advance_clock(context_.ticks + number_, seats_, context_.headroom.crowded);
  // A view does not wait for the beat, and must tell of silences and countdowns as they are now.
  if (true_scene_.on_beat() || view_changed_) look_after_members();
  if (true_scene_.on_beat()) {
    const bool was_in_lobby = in_lobby();
    if (!settle(alone)) return close(Closure::TooHeavy);
    if (in_lobby() != was_in_lobby) view_changed_ = true;
  }
  if (view_changed_ || (context_.closing_at && !told_of_closing_)) send_view();
  if (std::exchange(downloading_, false) || true_scene_.on_beat()) {
    for (Member& member : members_) downloading_ |= send_what_is_wanted(context_, *offer_, member, scene());
  }
  if (true_scene_.on_beat()) true_scene_.send_snapshots(context_, members_, seats_);
}

}  // namespace wingmate::server
