// Lasers and markers, which say beforehand where they will harm. A pilot plans round them seconds ahead.
#pragma once

#include <vector>

#include "client/session/pilot/danger.hpp"
#include "client/session/pilot/sight.hpp"

namespace wingmate::pilot {

class Warnings {
 public:
  /// Whatever is over before the ship's `shield` ends is left out.
  Warnings(const Sight& sight, Tick shield);

  /// Of all that harms within `foresight` ticks.
  [[nodiscard]] float danger(const Dash& dash, float foresight) const;

  /// The place nearest to `goal` that a ship can reach and stay in unharmed, or else the one that is safe the
  /// longest.
  [[nodiscard]] Vec2 refuge(Vec2 ship, float speed, Vec2 goal) const;

 private:
  /// Where a laser will be at one moment of its burn.
  struct Pose {
    float moment = 0;
    Vec2 origin;
    Vec2 way;
  };
  struct Beam {
    float radius = 0;
    std::vector<Pose> poses;

    [[nodiscard]] float danger(const Dash& dash, float foresight) const;
  };
  struct Blast {
    Vec2 centre;
    float radius = 0;
    bool harms_inside = false;
    float begins = 0;
    float ends = 0;
  };

  void add(const sim::Laser& laser, Tick soonest);
  void add(const sim::Marker& marker, Tick soonest);

  std::vector<Beam> beams_;
  std::vector<Blast> blasts_;
};

}  // namespace wingmate::pilot
