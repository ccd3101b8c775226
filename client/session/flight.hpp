// The part of a session that runs on every tick: snapshots in, inputs out, and the scene in between.
// docs/netcode.md draws its states on a timeline.
#pragma once

#include <functional>

#include "client/picture/link_health.hpp"
#include "client/session/fairness_meter.hpp"
#include "client/session/link_meter.hpp"
#include "client/session/prediction.hpp"
#include "client/session/tick_clock.hpp"

namespace wingmate::client {

/// Chooses the buttons for one tick. It gets no scene while there is none.
using Pilot = std::function<sim::Buttons(const ShownScene* shown, Seat seat)>;

class Flight {
 public:
  enum class State : std::uint8_t {
    Joining,      ///< The scene, or a measure of the link, is still to come. The ship is out of play.
    Flying,       ///< Each tick is shown as it will be judged.
    Covered,      ///< The server had to guess. The ship is safe until its player has seen the outcome.
    LookingAway,  ///< Nobody can see the game. The ship is out of play.
    Watching,     ///< There is no seat.
  };

  /// A `light` flight sends and acknowledges the same packets, but runs no scene.
  explicit Flight(bool light) : light_(light) {}

  /// A connection begins. The old scene stays on screen until the server's arrives.
  void begin(std::optional<Seat> seat);
  void take_scene(content::SharedContent content, sim::Scene scene);
  void take_snapshot(const protocol::Snapshot& snapshot, Time now);
  /// Brings everything up to `now`. Returns the packet to send, if one is due.
  [[nodiscard]] std::optional<protocol::Inputs> advance(Time now, const Pilot& pilot);

  /// Predicts the partner from its real inputs, for two players at one computer. It must outlive this.
  void sit_beside(const Flight& partner) { beside_ = &partner; }
  /// Call it before the first scene comes.
  void set_witness(Witness witness) { witness_ = std::move(witness); }
  /// While the player cannot see the game, the server is told so and keeps their ship out of harm.
  void look_away(bool away) { looking_away_ = away; }
  /// Call it for each picture that the player gets to see. A hit that none of them shows is unseen.
  void note_drawn(const picture::Picture& picture);
  /// For a player who has no screen: makes this frame's picture, with its cues, and counts it as drawn.
  void draw_offscreen(picture::Picture& picture);

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool needs_scene() const { return !light_ && (!prediction_ || prediction_->broken()); }
  [[nodiscard]] std::optional<ShownScene> shown_scene() const;
  [[nodiscard]] sim::Events take_cues() { return prediction_ ? prediction_->take_cues() : sim::Events{}; }
  [[nodiscard]] picture::LinkHealth health() const;
  [[nodiscard]] const Report& report() const { return report_; }

 private:
  /// What one connection knows of the room's time.
  struct Timing {
    Timing(Time now, const protocol::Snapshot& first);

    TickClock clock;
    SpectatorClock spectator;
    Time heard_at;
    Tick room_clock;
    std::uint8_t stops;
    Tick unconfirmed = 0;  ///< The first input that would be unconfirmed even with a perfect partner.
    Tick send_every = 1;   ///< Ticks between input packets, as the room last asked.
    Time packet_sent_at;
    double held_for = 0;    ///< Ticks for which the clock has been held back, up to now.
    Duration silent_for{};  ///< Since the last snapshot that brought news.
  };

  /// Cover ends once the stamp and the confirmed ticks are both past these.
  struct Cover {
    Tick until_stamped = 0;
    Tick until_confirmed = 0;
  };

  void measure_link(Timing& timing, const protocol::Snapshot& snapshot, Time now);
  [[nodiscard]] bool was_overruled(Tick tick, Seat seat) const;
  void recover(Tick first_overruled, Seat seat);
  [[nodiscard]] State next_state(const Timing& timing) const;
  /// Returns the first tick to stamp. A jump skips those before it.
  [[nodiscard]] Tick run_clock(Timing& timing, Time now);
  void stamp_inputs(Tick first, const TickClock& clock, Time now, const Pilot& pilot);
  [[nodiscard]] sim::Buttons insist_on_pause(sim::Buttons buttons, const ShownScene& shown);
  [[nodiscard]] sim::Buttons ask_pilot(const Pilot& pilot, Seat seat, Time now);
  [[nodiscard]] bool is_packet_due(const Timing& timing, Time now) const;
  void predict_to(Tick target);
  [[nodiscard]] bool has_joined() const { return timing_ && !needs_scene() && state_ != State::Joining; }
  [[nodiscard]] bool is_interrupted() const;
  [[nodiscard]] bool in_play() const { return state_ == State::Flying || state_ == State::Covered; }
  [[nodiscard]] double shown_time() const;
  [[nodiscard]] LocalInputs local_inputs() const;

  bool light_;
  std::optional<Seat> seat_;
  const Flight* beside_ = nullptr;
  Witness witness_;
  bool looking_away_ = false;

  State state_ = State::Joining;
  bool ever_joined_ = false;
  Cover cover_;
  /// The clock must jump ahead, once the picture has shown the ticks before this one, which counted as they
  /// were flown.
  std::optional<Tick> catch_up_at_;
  Time pilot_asked_at_;
  bool wants_pause_ = false;  ///< The player has paused, and the server has not yet.

  protocol::InputLog log_;
  InputStream inputs_;
  std::optional<Timing> timing_;  ///< From the connection's first snapshot on.
  std::optional<Prediction> prediction_;

  LinkMeter link_meter_;
  FairnessMeter fairness_;
  double stalled_ticks_ = 0;
  Report report_;
};

}  // namespace wingmate::client
