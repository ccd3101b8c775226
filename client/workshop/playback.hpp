// An endless scene under the author's control: it can be paused, stepped, slowed and wound to any place.
#pragma once

#include "client/session/autopilot.hpp"
#include "client/workshop/stage_map.hpp"
#include "shared/content/load.hpp"

namespace wingmate::workshop {

struct Counters {
  Tick ticks = 0;
  std::uint64_t hits = 0;
  std::size_t peak_bullets = 0;
};

class Playback {
 public:
  Playback(content::SharedContent content, sim::Rules rules, sim::ShipKind ship);

  /// Steps as many ticks as `elapsed` is worth.
  [[nodiscard]] sim::Events advance(sim::Buttons buttons, Duration elapsed);

  // Each of these replays the run-up to the place, which may take a few calls of `advance`.
  void seek(Tick place);
  /// The ship stays the same, wherever the file now lists it.
  void replace(content::SharedContent content);
  /// The difficulty follows, since it decides which guns and waves take part.
  void set_rank(float rank);
  void toggle_partner();
  /// The partner always flies the one after.
  void take_next_ship();

  void toggle_pause() { paused_ = !paused_; }
  /// Pauses, and has the next `advance` step one tick.
  void step_once();
  void cycle_slowness();

  [[nodiscard]] client::ShownScene shown_scene() const;
  [[nodiscard]] const StageMap& stage_map() const { return stage_map_; }
  [[nodiscard]] Tick place() const {
    return ticks_to_wind_ > 0 ? wanted_place_ : stage_map_.place_of(scene_);
  }
  [[nodiscard]] const content::ShipModel& ship() const {
    return content_->ship_offered(0, static_cast<std::size_t>(ship_));
  }
  [[nodiscard]] bool paused() const { return paused_; }
  /// How many times slower than life it plays.
  [[nodiscard]] int slowness() const { return slowness_; }
  [[nodiscard]] const Counters& counters() const { return counters_; }

 private:
  [[nodiscard]] sim::TickInput input_for(sim::Presence presence) const;
  [[nodiscard]] sim::ShipKind next_ship() const;
  void wind_on();
  void play_tick(sim::Buttons held, sim::Events& events);

  content::SharedContent content_;
  StageMap stage_map_;
  sim::Rules rules_;
  sim::ShipKind ship_;
  sim::Scene scene_;
  std::optional<client::Autopilot> partner_;
  Counters counters_;

  Tick wanted_place_ = 0;
  Tick ticks_to_wind_ = 0;
  Tick single_steps_ = 0;
  Duration unspent_{};
  sim::Buttons taps_ = 0;  ///< Kept until a tick takes them.
  bool paused_ = false;
  int slowness_ = 1;
};

}  // namespace wingmate::workshop
