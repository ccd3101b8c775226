// A client's two scenes: the confirmed one, which follows the server's inputs alone, and the predicted
// one, which runs ahead of it on the player's own inputs and a guess at the partner's.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "client/session/cues.hpp"
#include "client/session/input_stream.hpp"
#include "client/session/report.hpp"
#include "client/session/shown_scene.hpp"
#include "shared/content/load.hpp"

namespace wingmate::client {

/// For each seat that is flown from this computer, its inputs. The others are guessed.
using LocalInputs = PerSeat<const InputStream*>;

/// Sees each scene that the server has judged, with the input that led to it. That is null for a scene that
/// came whole.
using Witness = std::function<void(const content::SharedContent&, const sim::Scene&, const sim::TickInput*)>;

class Prediction {
 public:
  Prediction(content::SharedContent content, sim::Scene scene, std::optional<Seat> own_seat,
             Witness witness = {});

  /// Holds the confirmed scene to this checksum when it gets to `tick`.
  void expect(Tick tick, std::uint32_t checksum);

  /// Confirms what `log` allows, and predicts up to `target`, or as near as `sim::kGuessHorizon` allows.
  /// If the confirmed scene fails a checksum or the log has a gap, it is `broken` and stops.
  void advance(Tick target, const protocol::InputLog& log, const LocalInputs& local, Report& report);

  /// Ticks before `tick` that are not predicted yet will never be on screen.
  void skip_to(Tick tick) { unshown_until_ = tick; }
  /// Stops following the server, until a new prediction takes this one's place.
  void abandon() { broken_ = true; }
  /// Moves the ships of a broken prediction to where the server has them.
  void show(const protocol::Glimpse& glimpse);

  [[nodiscard]] bool broken() const { return broken_; }
  [[nodiscard]] const sim::Scene& confirmed() const { return confirmed_; }
  [[nodiscard]] const sim::Scene& predicted() const { return predicted_; }
  [[nodiscard]] ShownScene shown_scene(float between, const LocalInputs& local) const;
  [[nodiscard]] sim::Events take_cues() { return cues_.take(); }

 private:
  /// What the predicted scene took on one tick.
  struct Pass {
    Tick tick = -1;
    sim::TickInput input;
  };

  /// False if the predicted scene took other inputs than the server did.
  [[nodiscard]] bool confirm_one(const sim::TickInput& input, Report& report);
  [[nodiscard]] sim::TickInput guess(Tick tick, const LocalInputs& local) const;
  /// Whether a partner at this computer has since made inputs that differ from the guess.
  [[nodiscard]] bool outdated_by(const LocalInputs& local) const;
  void predict_one(const LocalInputs& local);
  void redo(const LocalInputs& local, Report& report);
  void run_to(Tick target, const protocol::InputLog& log, const LocalInputs& local, Report& report);

  content::SharedContent content_;
  std::optional<Seat> own_seat_;
  Witness witness_;
  sim::Scene confirmed_;
  sim::Scene predicted_;
  sim::Scene replaced_;  ///< The predicted scene before its last correction.
  PerSeat<sim::SeatInput> last_confirmed_;
  protocol::TickRing<Pass, 64> passes_;
  std::map<Tick, std::uint32_t> checksums_;
  Tick unshown_until_ = 0;

  bool broken_ = false;

  /// How far from its true place each guessed ship is drawn, so that a correction is a glide.
  PerSeat<Vec2> smoothing_;
  PerSeat<Vec2> previous_smoothing_;
  sim::Events events_;
  Cues cues_;
};

}  // namespace wingmate::client
