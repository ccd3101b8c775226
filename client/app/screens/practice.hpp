// Choosing a stage or a boss attack to practise, among those that the player has reached.
#pragma once

#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

/// What a run covers.
struct RunScope {
  std::uint32_t first_stage = 0;
  bool one_stage = false;
  std::optional<sim::Drill> drill;

  /// Each of these takes rules or a room's settings.
  [[nodiscard]] static RunScope of(const auto& run) { return {run.first_stage, run.one_stage, run.drill}; }
  void apply_to(auto& run) const {
    run.first_stage = first_stage;
    run.one_stage = one_stage;
    run.drill = drill;
    run.repeats_drill = drill.has_value();
    run.mode = sim::Mode::Campaign;
  }
};

/// Whether there is a whole to play, apart from practising its stages.
[[nodiscard]] bool has_campaign(const content::Content& content);

[[nodiscard]] std::string label_of(const RunScope& scope, const content::Content& content);

/// A row for each stage and each attack that is open to the player, under a heading for each stage.
/// An attack's row has its record on `difficulty`.
[[nodiscard]] std::vector<Row> scope_rows(const content::Content& content, const Records& records,
                                          content::Difficulty difficulty,
                                          const std::function<void(const RunScope&)>& pick);

void open_practice(Context& context);
void open_practice_of(Context& context, const content::SharedContent& content);

}  // namespace wingmate::app
