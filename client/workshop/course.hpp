// A stage laid out along one line, with each boss attack at its full length, so that any moment has a place.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::workshop {

/// A stretch of waves, or one attack.
struct Leg {
  std::string name;
  Tick start = 0;  ///< Along the course.
  Tick length = 0;
  Tick time = 0;           ///< The timeline's time at its start.
  std::uint32_t next = 0;  ///< The timeline's next spawn at its start.
  std::optional<std::uint32_t> attack;
};

class Course {
 public:
  /// Of the content's first stage.
  explicit Course(const content::Content& content);

  /// Never empty.
  [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
  [[nodiscard]] Tick length() const { return legs_.back().start + legs_.back().length; }
  [[nodiscard]] const Leg& leg_at(Tick place) const;
  [[nodiscard]] Tick place_of(const sim::Scene& scene) const;

  /// Winds a scene that has just started to a little before `place`. Returns the ticks still to step.
  [[nodiscard]] Tick wind(sim::Scene& scene, const content::Content& content, Tick place) const;

 private:
  std::vector<Leg> legs_;
};

}  // namespace wingmate::workshop
