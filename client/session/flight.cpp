#include "client/session/flight.hpp"

#include <algorithm>

#include "client/session/compose.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::client {
namespace {

using sim::Presence;

/// How long a player has to take in a corrected picture, before their ship can be hit again.
constexpr Tick kGraceTicks = 12;
/// A bomb that has waited for longer than this, under a picture that stood still, is no longer meant.
constexpr Duration kStalePress = std::chrono::milliseconds(250);
/// How far past the room's clock a ship that is out of play stamps its inputs.
constexpr Tick kMostProbeLead = protocol::kMostInputLead / 2;
/// A picture that stands still for longer than this is shown as an interruption.
constexpr double kNoticeableHoldTicks = 8;
/// Whoever is out of play has nothing to dodge, and is told only of a silence this long.
constexpr Duration kNoticeableSilence = std::chrono::seconds(1);
/// A spectator's packets only acknowledge snapshots and measure the ping.
constexpr Duration kSpectatorSendsEvery = 6 * kTickDuration;

/// The tick that `time` falls in. A server can make the clock say anything, so it is clamped.
Tick tick_at(double time) { return static_cast<Tick>(std::clamp(time, 0.0, double{sim::kLastTick})); }

}  // namespace

Flight::Timing::Timing(Time now, const protocol::Snapshot& first)
    : clock(now, first.clock()),
      spectator(now, first.tick()),
      heard_at(now),
      room_clock(first.clock()),
      stops(first.stops),
      packet_sent_at(now) {}

void Flight::begin(std::optional<Seat> seat) {
  seat_ = seat;
  state_ = seat ? State::Joining : State::Watching;
  // A spectator may come back to another room of the same code, whose ticks have nothing to do with these.
  log_ = {};
  inputs_ = {};
  timing_.reset();
  link_meter_ = {};
  if (prediction_) prediction_->abandon();
}

void Flight::take_scene(content::SharedContent content, sim::Scene scene) {
  ++report_.full_snapshots;
  if (prediction_) report_.returned_bullets += count_sudden_bullets(prediction_->predicted(), scene);
  prediction_.emplace(std::move(content), std::move(scene), seat_, witness_);
}

void Flight::take_snapshot(const protocol::Snapshot& snapshot, Time now) {
  ++report_.snapshots;
  link_meter_.observe_snapshot(snapshot.number);
  measure_link(timing_ ? *timing_ : timing_.emplace(now, snapshot), snapshot, now);
  if (snapshot.receipt) fairness_.take_counts(snapshot.tick(), snapshot.receipt->counts, report_);

  const Tick known_before = log_.end();
  log_.merge(snapshot.inputs);
  const Tick first_new = std::max(known_before, log_.first());
  if (light_) report_.ticks += log_.end() - first_new;
  for (Tick tick = first_new; seat_ && in_play() && tick < log_.end(); ++tick) {
    if (was_overruled(tick, *seat_)) recover(tick, *seat_);
  }

  if (!prediction_) return;
  if (!prediction_->broken()) {
    if (snapshot.checksum) prediction_->expect(snapshot.tick(), *snapshot.checksum);
  } else if (snapshot.glimpse) {
    prediction_->show(*snapshot.glimpse);
  }
}

void Flight::measure_link(Timing& timing, const protocol::Snapshot& snapshot, Time now) {
  const Tick gap = snapshot.clock() - timing.room_clock;
  if (gap > 0 && std::exchange(timing.stops, snapshot.stops) != snapshot.stops)
    timing.clock.observe_stop(now);
  // Of snapshots that come in a bunch, only the first ends a wait.
  if (gap > 0 && std::exchange(timing.heard_at, now) != now) {
    timing.spectator.observe_snapshot(now, log_.end());
    timing.clock.observe_snapshot(now, timing.room_clock);
    // Snapshots come seldom during a long download, which would look like a slow link.
    const std::optional<Time> made = inputs_.made_at(timing.unconfirmed);
    if (made && (in_play() || gap <= 2 * protocol::kUsualBeat)) {
      if (state_ == State::Joining) timing.clock.forget_confirmations();
      timing.clock.observe_confirmation(now, *made);
    }
  }
  timing.room_clock = std::max(timing.room_clock, snapshot.clock());
  if (!snapshot.receipt) return;

  const protocol::InputReceipt& receipt = *snapshot.receipt;
  const Tick received_until = snapshot.tick() + receipt.received_until;
  inputs_.acknowledge(received_until);
  timing.send_every = receipt.send_every;
  timing.unconfirmed = std::max(timing.unconfirmed, std::min(received_until, snapshot.clock()));
  const std::optional<Time> sent =
      receipt.slowest ? inputs_.sent_at(snapshot.tick() + receipt.slowest->tick) : std::nullopt;
  if (!sent || !receipt.slowest) return;
  const Tick arrived = snapshot.tick() + receipt.slowest->clock;
  timing.clock.observe_arrival(now, *sent, arrived, receipt.patience);
  if (timing.clock.predates_stop(*sent)) return;

  // The input also waited: on average half a tick in each side's socket, and then for this snapshot.
  const Seconds waited = std::max(snapshot.clock() - arrived, 0) * Seconds(kTickDuration);
  const double ms = 1000 * std::max(0.0, (Seconds(now - *sent) - waited).count());
  link_meter_.observe_round_trip(ms);
  report_.round_trip_ms_sum += ms;
  ++report_.round_trips;
}

/// Whether the server flew the ship otherwise than this client asked, and so otherwise than it showed.
bool Flight::was_overruled(Tick tick, Seat seat) const {
  const std::optional<sim::SeatInput> sent = inputs_.at(tick);
  if (!sent) return true;
  const sim::SeatInput applied = log_.at(tick).seats[seat];
  if (sent->presence == Presence::Flying) return applied.presence != Presence::Flying;
  if (sent->presence != Presence::Covered) return false;
  return applied.presence == Presence::Away || ((applied.buttons ^ sent->buttons) & sim::button::kHeld) != 0;
}

/// Has the clock catch up, and keeps the ship covered until its player has seen what really happened.
void Flight::recover(Tick first_overruled, Seat seat) {
  if (!catch_up_at_) catch_up_at_ = std::min(first_overruled, inputs_.end());
  if (log_.at(log_.end() - 1).seats[seat].presence != Presence::Covered) {
    // The ship has left play, and its return brings safety enough.
    state_ = State::Flying;
    return;
  }
  inputs_.cover_from(log_.end());
  if (state_ != State::Covered) cover_.until_confirmed = std::max(inputs_.end(), log_.end());
  state_ = State::Covered;
}

Flight::State Flight::next_state(const Timing& timing) const {
  if (!seat_) return State::Watching;
  if (needs_scene() || !timing.clock.measured()) return State::Joining;
  if (looking_away_) return State::LookingAway;
  // Cover lasts through the clock's jump and the grace after it, and until all that was flown blind is
  // settled.
  const bool cover_lasts =
      catch_up_at_ || inputs_.end() < cover_.until_stamped || log_.end() <= cover_.until_confirmed;
  return state_ == State::Covered && cover_lasts ? State::Covered : State::Flying;
}

Tick Flight::run_clock(Timing& timing, Time now) {
  constexpr double kJustBefore = 1e-6;
  const double horizon = log_.end() + sim::kGuessHorizon - kJustBefore;
  const bool was_in_play = in_play();
  state_ = next_state(timing);
  timing.spectator.advance(now, log_.end() - kJustBefore);
  timing.silent_for = now - timing.heard_at;

  // A ship that is out of play has no need of an exact picture, and its inputs only measure the link.
  const double held = timing.clock.advance(now, in_play() ? horizon : timing.room_clock + kMostProbeLead);
  timing.held_for = held > 0 ? timing.held_for + held : 0;
  if (in_play()) report_.stalls = static_cast<std::uint64_t>(stalled_ticks_ += held);

  // In play the clock only slews, unless a recovery calls for a jump. Out of play it may always jump.
  const bool may_jump = catch_up_at_ && (!prediction_ || prediction_->predicted().tick >= *catch_up_at_);
  if (was_in_play && !may_jump) return inputs_.end();
  catch_up_at_.reset();
  timing.clock.catch_up(now, horizon);
  cover_.until_stamped = tick_at(timing.clock.stamp()) + kGraceTicks;
  if (prediction_ && seat_) prediction_->skip_to(tick_at(timing.clock.shown()) - kMostTicksPerFrame);
  return std::max(inputs_.end(), tick_at(timing.clock.stamp()));
}

/// An outage can swallow the tap, and whoever paused may have got up by the time the link is back.
sim::Buttons Flight::insist_on_pause(sim::Buttons buttons, const ShownScene& shown) {
  const sim::Run& run = shown.confirmed.run;
  if (run.paused_by || !run.under_way()) wants_pause_ = false;
  if ((buttons & sim::button::kPause) != 0) wants_pause_ = true;
  if ((buttons & sim::button::kConfirm) != 0) wants_pause_ = false;
  buttons &= ~sim::button::kPause;
  return wants_pause_ && !shown.scene.run.paused_by ? buttons | sim::button::kPause : buttons;
}

sim::Buttons Flight::ask_pilot(const Pilot& pilot, Seat seat, Time now) {
  const std::optional<ShownScene> shown = shown_scene();
  sim::Buttons buttons = pilot(shown ? &*shown : nullptr, seat) & sim::button::kAll;
  if (shown) buttons = insist_on_pause(buttons, *shown);
  const bool stale = now - std::exchange(pilot_asked_at_, now) > kStalePress;
  const bool saves_ship = shown && shown->scene.ships[seat].doom > 0;
  return stale && !saves_ship ? buttons & ~sim::button::kBomb : buttons;
}

void Flight::stamp_inputs(Tick first, const TickClock& clock, Time now, const Pilot& pilot) {
  const Tick last = tick_at(clock.stamp());
  const Tick target = tick_at(shown_time());

  for (Tick tick = first; tick <= last; ++tick) {
    if (!in_play() || !seat_) {
      inputs_.record(tick, {0, Presence::Away}, now);
      continue;
    }
    predict_to(std::min(target - (last - tick), tick));
    const Presence presence = state_ == State::Covered ? Presence::Covered : Presence::Flying;
    inputs_.record(tick, {ask_pilot(pilot, *seat_, now), presence}, now);
    ++report_.inputs;
    report_.input_delay_sum += clock.stamp() - clock.shown();
  }
}

bool Flight::is_packet_due(const Timing& timing, Time now) const {
  const Duration since_last = now - timing.packet_sent_at;
  if (!seat_) return since_last >= kSpectatorSendsEvery;
  // A clock that is held stamps nothing, but what it stamped before may have been lost.
  const bool repeats = timing.held_for > 0 && since_last >= kTickDuration;
  return repeats || inputs_.is_due(timing.room_clock, timing.send_every);
}

std::optional<protocol::Inputs> Flight::advance(Time now, const Pilot& pilot) {
  fairness_.judge_until(needs_scene() || !prediction_ ? sim::kLastTick : prediction_->predicted().tick,
                        report_);
  if (!timing_) return std::nullopt;
  const Tick first = run_clock(*timing_, now);
  const bool had_flown = report_.inputs > 0;
  stamp_inputs(first, timing_->clock, now, pilot);
  predict_to(tick_at(shown_time()) + 1);
  // Whoever drops into a game finds bullets in flight, which is no fault of the link.
  if (!had_flown) report_.returned_bullets = 0;
  ever_joined_ = ever_joined_ || has_joined();

  if (!is_packet_due(*timing_, now)) return std::nullopt;
  timing_->packet_sent_at = now;
  protocol::Inputs packet = inputs_.send(log_.end(), now);
  if (!needs_scene()) packet.slack = std::min(tick_at(timing_->clock.slack()), protocol::kMostWaitTicks);
  return packet;
}

double Flight::shown_time() const {
  if (!timing_) return 0;
  return seat_ && timing_->clock.measured() ? timing_->clock.shown() : timing_->spectator.shown();
}

LocalInputs Flight::local_inputs() const {
  LocalInputs local{};
  if (beside_ != nullptr && beside_->seat_) local[*beside_->seat_] = &beside_->inputs_;
  if (seat_) local[*seat_] = &inputs_;
  return local;
}

void Flight::predict_to(Tick target) {
  if (prediction_) prediction_->advance(target, log_, local_inputs(), report_);
}

std::optional<ShownScene> Flight::shown_scene() const {
  if (!prediction_) return std::nullopt;
  const double between = std::clamp(shown_time() + 1 - prediction_->predicted().tick, 0.0, 1.0);
  return prediction_->shown_scene(static_cast<float>(between), local_inputs());
}

void Flight::note_drawn(const picture::Picture& picture) {
  if (seat_) fairness_.take_picture(picture, *seat_);
}

void Flight::draw_offscreen(picture::Picture& picture) {
  const std::optional<ShownScene> shown = shown_scene();
  if (!shown) return;
  compose(*shown, take_cues(), picture);
  note_drawn(picture);
}

bool Flight::is_interrupted() const {
  if (!timing_ || !has_joined()) return ever_joined_;
  return in_play() ? timing_->held_for > kNoticeableHoldTicks : timing_->silent_for > kNoticeableSilence;
}

picture::LinkHealth Flight::health() const {
  picture::LinkHealth health{link_meter_.ping_ms(), link_meter_.loss()};
  health.interrupted = is_interrupted();
  if (prediction_) health.depth = prediction_->predicted().tick - prediction_->confirmed().tick;
  if (timing_ && seat_) health.input_delay = tick_at(timing_->clock.stamp() - timing_->clock.shown() + 0.5);
  return health;
}

}  // namespace wingmate::client
