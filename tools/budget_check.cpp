#include "tools/budget_check.hpp"

#include <fmt/format.h>

#include "server/session/work.hpp"
#include "tools/in_parallel.hpp"

namespace wingmate::tool {
namespace {

/// A pattern alone repeats, as it does in a gun, so it has no end to wait for.
constexpr Tick kTriedPatternTicks = 20 * kTicksPerSecond;
constexpr Tick kMostTriedStageTicks = 30 * 60 * kTicksPerSecond;

std::optional<std::string> excess_of(const content::Content& content, std::uint32_t stage) {
  // In endless play the ships last, and a hit clears no bullets.
  sim::TickInput input{.start = sim::Rules{.difficulty = content::Difficulty::Insane,
                                           .first_stage = stage,
                                           .one_stage = true,
                                           .endless = true}};
  for (sim::SeatInput& seat : input.seats) seat.presence = sim::Presence::Flying;
  const Tick most_ticks = content.stages[stage].barrage ? kTriedPatternTicks : kMostTriedStageTicks;
  const auto ends_stage = [](const sim::Event& event) { return event.kind == sim::EventKind::StageCleared; };
  sim::Scene scene;
  sim::Events events;
  server::WorkMeter meter;
  for (; scene.tick < most_ticks; input.start.reset()) {
    events.clear();
    sim::step(scene, content, input, events);
    meter.count(scene, server::kUsualRoomBudget);
    if (meter.overspent() || meter.oversized())
      return fmt::format("at {} s it takes {}", scene.tick / kTicksPerSecond,
                         server::describe_cost(scene, server::kUsualRoomBudget));
    if (!content.stages[stage].barrage && std::ranges::any_of(events, ends_stage)) break;
  }
  return std::nullopt;
}

std::optional<std::string> warning_for(const content::Content& content, std::uint32_t stage) {
  const std::optional<std::string> excess = excess_of(content, stage);
  if (!excess) return std::nullopt;
  return fmt::format(
      "{}: warning: too heavy for a room's budget, so a server with other rooms may end the game: {}",
      content.source.outline.stages[stage].file.name, *excess);
}

}  // namespace

std::vector<std::string> budget_warnings(const content::Content& content, std::size_t threads) {
  std::vector<std::string> warnings;
  in_parallel(content.stages.size(), threads, std::bind_front(warning_for, std::cref(content)),
              [&](const std::optional<std::string>& warning) {
                if (warning) warnings.push_back(*warning);
              });
  return warnings;
}

}  // namespace wingmate::tool
