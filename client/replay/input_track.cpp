#include "client/replay/input_track.hpp"

#include "shared/sim/comparing.hpp"

namespace wingmate::replay {
namespace {

std::string subject_of(const sim::Rules& rules, const content::Content& content) {
  if (rules.drill) return content.bosses[rules.drill->boss].attacks[rules.drill->attack].name;
  if (rules.mode == sim::Mode::Gauntlet) return fmt::format("seed {}", rules.seed);
  const bool one_of_many = rules.one_stage || rules.first_stage != 0;
  if (!one_of_many && !content.source.outline.pack.empty()) return content.source.outline.pack;
  return one_of_many || !content.continues_after(0) ? content.stages[rules.first_stage].name : "";
}

}  // namespace

void InputStretch::append(const sim::TickInput& input) {
  if (seats[0].empty()) start = input.start;
  for (const Seat seat : kSeats) {
    std::vector<HeldInput>& held = seats[seat];
    if (held.empty() || held.back().input != input.seats[seat]) held.push_back({0, input.seats[seat]});
    ++held.back().ticks;
  }
}

std::vector<sim::TickInput> InputStretch::ticks() const {
  std::vector<sim::TickInput> inputs(kStretchTicks, sim::TickInput{});
  inputs.front().start = start;
  PerSeat<std::size_t> counts{};
  for (const Seat seat : kSeats) {
    for (const auto& [ticks, input] : seats[seat]) {
      if (ticks > inputs.size() - counts[seat] || input.buttons > sim::button::kAll) return {};
      for (int i = 0; i < ticks; ++i) inputs[counts[seat]++].seats[seat] = input;
    }
  }
  inputs.resize(counts[0] == counts[1] ? counts[0] : 0);
  return inputs;
}

bool has_frame(const sim::Scene& scene) {
  const sim::Phase phase = scene.run.phase;
  const bool decides = (phase == sim::Phase::GameOver || phase == sim::Phase::Draft) && !scene.run.paused();
  return sim::in_motion(scene) || (decides && (scene.ships[0].present() || scene.ships[1].present()));
}

std::uint64_t run_id(const sim::Scene& scene) {
  return std::uint64_t{scene.rules.seed} << 32 | static_cast<std::uint32_t>(scene.run.began);
}

Title title_of(const sim::Rules& rules, const content::Content& content) {
  const bool practice = sim::is_practice(rules) || rules.endless;
  return {std::string(practice ? "practice" : name_of(rules.mode)),
          rules.fixed_rank ? fmt::format("rank {:.2f}", *rules.fixed_rank)
                           : std::string(name_of(rules.difficulty)),
          subject_of(rules, content)};
}

void follow(Progress& progress, const sim::Scene& scene, const content::Content& content) {
  progress.score = scene.score.points;
  progress.best_score = std::max(progress.best_score, progress.score);
  progress.continues = scene.run.continues;
  progress.cleared = progress.cleared || scene.run.phase == sim::Phase::Ending;
  progress.stage = content.stages[scene.run.stage].name;
}

}  // namespace wingmate::replay
