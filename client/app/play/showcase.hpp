// A ship in action, for whoever is choosing one: it shoots, focuses and bombs at targets that never fire
// back.
#pragma once

#include "client/app/play/metronome.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::app {

class Showcase {
 public:
  enum class Act : std::uint8_t { Shot, Focus, Bomb };

  /// All the action is in a strip this tall at the foot of the field.
  Showcase(const content::Content& content, const content::ShipModel& ship, Seat seat, float height);

  /// Plays up to `now`, and gives what happened.
  [[nodiscard]] sim::Events advance(Time now);
  [[nodiscard]] client::ShownScene shown_scene() const;
  [[nodiscard]] Act act() const;

 private:
  void step(sim::Events& events);

  content::Content range_;
  Seat seat_;
  sim::Scene scene_;
  Metronome metronome_;
};

}  // namespace wingmate::app
