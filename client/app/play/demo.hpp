// The game that two autopilots fly behind the menus. It needs no server, as nobody else takes part.
#pragma once

#include "client/app/play/metronome.hpp"
#include "client/session/autopilot.hpp"
#include "shared/content/load.hpp"

namespace wingmate::app {

class Demo {
 public:
  explicit Demo(content::SharedContent content);

  /// Plays up to `now`, and gives what happened. Time in which it was not called is skipped.
  [[nodiscard]] sim::Events advance(Time now);
  [[nodiscard]] client::ShownScene shown_scene() const;

 private:
  void step(const std::optional<sim::Rules>& start, sim::Events& events);

  content::SharedContent content_;
  sim::Scene scene_;
  PerSeat<client::Autopilot> pilots_{client::Autopilot{1}, client::Autopilot{2}};
  Metronome metronome_;
};

}  // namespace wingmate::app
