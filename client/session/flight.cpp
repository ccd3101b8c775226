#include "client/session/flight.hpp"

#include <algorithm>
#include <cmath>

#include "shared/sim/validate.hpp"

namespace wingmate::client {
namespace {

/// Ticks that are longer past than this, after a hitch or a jump of the clock, were never the player's to
/// fly.
constexpr Tick kLongestHitch = sim::kGuessHorizon / 2;

/// The tick that `time` falls in. A server can make the clock say anything, so it is clamped.
Tick tick_at(double time) { return static_cast<Tick>(std::clamp(time, 0.0, double{sim::kLastTick})); }

}  // namespace

void Flight::begin(std::optional<Seat> seat) {
  seat_ = seat;
  // A spectator may come back to another room of the same code, whose ticks have nothing to do with these.
  server_tick_ = 0;
  log_ = {};
  inputs_ = {};
  clock_.reset();
  meter_ = {};
  if (prediction_) prediction_->abandon();
}

void Flight::take_scene(content::SharedContent content, sim::Scene scene) {
  ++report_.full_snapshots;
  prediction_.emplace(std::move(content), std::move(scene), seat_);
}

void Flight::take_snapshot(const protocol::Snapshot& snapshot, Time now) {
  const Tick tick = snapshot.tick();
  const Tick known_before = log_.end();
  ++report_.snapshots;
  server_tick_ = std::max(server_tick_, tick);
  meter_.observe_snapshot(tick);
  log_.merge(snapshot.inputs);
  if (!clock_) {
    clock_.emplace(now, tick);
  } else if (log_.end() > known_before && known_before > tick - protocol::kMostSpanTicks) {
    clock_->observe_snapshot(now, known_before);
  }
  if (light_) report_.ticks += log_.end() - std::max(known_before, log_.first());
  if (snapshot.receipt) take_receipt(*snapshot.receipt, tick, now);
  if (!prediction_) return;
  if (prediction_->broken()) {
    prediction_->show(snapshot.ships);
  } else if (snapshot.checksum) {
    prediction_->expect(tick, *snapshot.checksum);
  }
}

void Flight::take_receipt(const protocol::InputReceipt& receipt, Tick tick, Time now) {
  report_.late_inputs = std::max<std::uint64_t>(report_.late_inputs, receipt.late_inputs);
  const Tick received_until = tick + receipt.received_until;
  const std::optional<Time> sent = inputs_.sent_at(received_until - 1);
  if (!inputs_.acknowledge(received_until) || !sent || !clock_) return;
  clock_->observe_input(now, *sent, tick + receipt.newest_arrived, receipt.longest_gap);
  // The input also waited: on average half a tick in each side's socket, and then for this snapshot.
  const double waited = -receipt.newest_arrived * Seconds(kTickDuration).count();
  const double ms = 1000 * std::max(0.0, Seconds(now - *sent).count() - std::max(waited, 0.0));
  meter_.observe_round_trip(ms);
  report_.round_trip_ms_sum += ms;
  ++report_.round_trips;
}

bool Flight::can_see() const { return clock_ && clock_->synced() && !needs_scene() && !clock_->blind(); }

/// A spectator has nothing to dodge, so it trails the server and guesses at nothing.
double Flight::shown_time() const {
  if (!clock_) return 0;
  return seat_ && clock_->synced() ? clock_->shown() : clock_->settled() - 1;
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

void Flight::stamp_inputs(Time now, const Pilot& pilot) {
  if (!clock_) return;
  // A server that was stopped gives up that time, and the clock is then ahead by all of it. Only a
  // receipt can set it right, so the stamps must stay among those that the server accepts.
  const Tick last = std::min(tick_at(clock_->stamp()), server_tick_ + protocol::kMostInputLead);
  const Tick target = tick_at(shown_time());
  const Tick first = std::max(inputs_.end(), last - kLongestHitch);
  for (Tick tick = first; tick <= last; ++tick) {
    predict_to(target - (last - tick));
    const std::optional<ShownScene> seen = needs_scene() ? std::nullopt : shown_scene();
    const bool flies =
        seat_ && !looking_away_ && can_see() && (tick == last || (was_flying_ && tick >= log_.end()));
    was_flying_ = flies;
    inputs_.record(tick, flies ? pilot(seen ? &*seen : nullptr, *seat_) & sim::button::kAll : 0, flies, now);
    report_.inputs += flies ? 1 : 0;
  }
}

std::optional<protocol::Inputs> Flight::advance(Time now, const Pilot& pilot) {
  if (!clock_) return std::nullopt;
  const bool was_blind = clock_->blind();
  const Tick due_before = tick_at(clock_->stamp());
  clock_->advance(now);
  constexpr double kJustBefore = 1e-6;
  if (!light_) clock_->hold_at(log_.end() + sim::kGuessHorizon - kJustBefore);
  if (seat_ && clock_->held() && !needs_scene())
    report_.stalls += std::clamp(tick_at(clock_->stamp()) - due_before, 0, kLongestHitch);
  if (was_blind && prediction_) prediction_->skip_to(tick_at(shown_time()));
  const Tick stamped_before = inputs_.end();
  stamp_inputs(now, pilot);
  predict_to(tick_at(shown_time()) + 1);
  if (inputs_.end() == stamped_before) return std::nullopt;
  return inputs_.packet(log_.end());
}

std::optional<ShownScene> Flight::shown_scene() const {
  if (!prediction_) return std::nullopt;
  const double between = std::clamp(shown_time() + 1 - prediction_->predicted().tick, 0.0, 1.0);
  return prediction_->shown_scene(static_cast<float>(between), local_inputs());
}

picture::LinkHealth Flight::health() const {
  picture::LinkHealth health{meter_.ping_ms(), meter_.loss()};
  health.interrupted = !can_see();
  if (prediction_) health.depth = prediction_->predicted().tick - prediction_->confirmed().tick;
  if (clock_ && seat_) health.input_delay = tick_at(clock_->stamp() - clock_->shown() + 0.5);
  return health;
}

}  // namespace wingmate::client
