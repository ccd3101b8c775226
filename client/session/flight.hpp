// The part of a session that runs on every tick: snapshots in, inputs out, and the scene in between.
#pragma once

#include <functional>
#include <optional>

#include "client/picture/link_health.hpp"
#include "client/session/link_meter.hpp"
#include "client/session/prediction.hpp"
#include "client/session/tick_clock.hpp"

namespace wingmate::client {

/// Chooses the buttons for one tick. It gets no picture while there is no scene.
using Pilot = std::function<sim::Buttons(const ShownScene* shown, Seat seat)>;

class Flight {
 public:
  /// A `light` flight sends and acknowledges the same packets, but runs no scene.
  explicit Flight(bool light) : light_(light) {}

  /// A connection begins. The old scene stays on screen until the server's arrives.
  void begin(std::optional<Seat> seat);
  void take_scene(content::SharedContent content, sim::Scene scene);
  void take_snapshot(const protocol::Snapshot& snapshot, Time now);

  /// Brings everything up to `now`. Returns the packet to send, if a tick has passed.
  [[nodiscard]] std::optional<protocol::Inputs> advance(Time now, const Pilot& pilot);

  /// Predicts the partner from its real inputs, for two players at one computer. It must outlive this.
  void sit_beside(const Flight& partner) { beside_ = &partner; }

  /// While the player cannot see the game, the server is told so and keeps their ship out of harm.
  void look_away(bool away) { looking_away_ = away; }

  [[nodiscard]] bool needs_scene() const { return !light_ && (!prediction_ || prediction_->broken()); }
  [[nodiscard]] std::optional<ShownScene> shown_scene() const;
  [[nodiscard]] sim::Events take_cues() { return prediction_ ? prediction_->take_cues() : sim::Events{}; }
  [[nodiscard]] picture::LinkHealth health() const;
  [[nodiscard]] const Report& report() const { return report_; }

 private:
  void take_receipt(const protocol::InputReceipt& receipt, Tick tick, Time now);
  void stamp_inputs(Time now, const Pilot& pilot);
  void predict_to(Tick target);
  [[nodiscard]] bool can_see() const;
  [[nodiscard]] double shown_time() const;
  [[nodiscard]] LocalInputs local_inputs() const;

  bool light_;
  bool was_flying_ = false;
  bool looking_away_ = false;
  std::optional<Seat> seat_;
  const Flight* beside_ = nullptr;
  Tick server_tick_ = 0;  ///< That of the newest snapshot. The log may trail it.
  protocol::InputLog log_;
  InputStream inputs_;
  std::optional<TickClock> clock_;
  std::optional<Prediction> prediction_;
  LinkMeter meter_;
  Report report_;
};

}  // namespace wingmate::client
