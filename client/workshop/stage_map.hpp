// A stage laid out along one line, with each boss attack at its full length, so that any moment has a place.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::workshop {

/// A stretch of waves, or one attack.
struct Section {
  std::string name;
  Tick start = 0;  ///< Its place on the map.
  Tick length = 0;
  Tick time = 0;           ///< The timeline's time at its start.
  std::uint32_t next = 0;  ///< The timeline's next spawn at its start.
  std::optional<std::uint32_t> attack;
};

class StageMap {
 public:
  /// Of the content's first stage.
  explicit StageMap(const content::Content& content);

  /// Never empty.
  [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
  [[nodiscard]] Tick length() const { return sections_.back().start + sections_.back().length; }
  [[nodiscard]] const Section& section_at(Tick place) const;
  [[nodiscard]] Tick place_of(const sim::Scene& scene) const;

  /// Winds a scene that has just started to a little before `place`. Returns the ticks still to step.
  [[nodiscard]] Tick wind(sim::Scene& scene, const content::Content& content, Tick place) const;

 private:
  std::vector<Section> sections_;
};

}  // namespace wingmate::workshop
