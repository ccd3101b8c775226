// Flies the campaign on insane in the game itself, with the wingman, and names its slowest frames.
//
// There is one frame for each tick and no wait between them, so it takes a fraction of the time of playing.
#include <CLI/CLI.hpp>
#include <SDL.h>

#include <set>

#include "client/app/app.hpp"
#include "client/app/screens/room.hpp"
#include "tests/bench/thread_time.hpp"

namespace wingmate::app {
namespace {

constexpr Milliseconds kLongestAllowed{16};
constexpr Tick kMostTicks = 3600 * kTicksPerSecond;

struct Trial {
  std::pair<int, int> size{1920, 1080};
  std::uint32_t stage = 0;  ///< Counted from 1, or 0 for all.
  std::string attack;
  int resize_seconds = 0;
};

struct Sample {
  Milliseconds clock;
  Milliseconds cpu;  ///< Of the frame's own thread.
  std::uint32_t stage = 0;
  Tick stage_age = 0;
  std::size_t bullets = 0;
  bool resized = false;
};

/// False if the campaign has no such attack.
bool practise(std::string_view name, const content::Content& content, sim::Rules& rules) {
  for (rules.first_stage = 0; rules.first_stage < content.stages.size(); ++rules.first_stage) {
    for (const content::Spawn& spawn : content.stages[rules.first_stage].timeline) {
      if (!spawn.is_boss()) continue;
      const auto& attacks = content.bosses[spawn.kind].attacks;
      const auto found = std::ranges::find(attacks, name, &content::Attack::name);
      if (found == attacks.end()) continue;
      rules.drill = {spawn.kind, static_cast<std::uint32_t>(found - attacks.begin())};
      return true;
    }
  }
  return false;
}

Result<Plan> plan_of(const Trial& trial) {
  Result<server::Game> game = server::load_game({.seed = 1, .difficulty = content::Difficulty::Insane});
  if (!game) return tl::unexpected(game.error());
  if (trial.stage > game->content->stages.size()) return fail("the campaign has no stage {}", trial.stage);
  sim::Rules& rules = game->options.rules;
  rules.one_stage = trial.stage > 0;
  rules.first_stage = std::max(trial.stage, 1U) - 1;
  if (!trial.attack.empty() && !practise(trial.attack, *game->content, rules))
    return fail("the campaign has no attack named {}", trial.attack);
  return Plan{
      .company = Company::Wingman, .game = *game, .name = "Pilot", .skips_lobby = true, .autopilot = true};
}

/// Between the whole size and four fifths of it. Says whether it is time to.
bool resize(platform::Window& window, const Trial& trial, Tick tick) {
  const Tick period = trial.resize_seconds * kTicksPerSecond;
  if (period == 0 || tick == 0 || tick % period != 0) return false;
  const int fifths = tick / period % 2 == 0 ? 5 : 4;
  SDL_SetWindowSize(window.handle(), trial.size.first * fifths / 5, trial.size.second * fifths / 5);
  return true;
}

Sample time_frame(App& app, platform::Window& window, Time now) {
  const Time began = Clock::now();
  const Milliseconds used = thread_time();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) app.handle(event, now);
  app.update(now);
  app.draw();
  window.present();
  return {Clock::now() - began, thread_time() - used};
}

/// Every frame from the first to the run's ending.
Result<std::vector<Sample>> fly(const Trial& trial, const Plan& plan) {
  Result<std::unique_ptr<Match>> started = Match::start(plan);
  if (!started) return tl::unexpected(started.error());
  const Vec2 size{static_cast<float>(trial.size.first), static_cast<float>(trial.size.second)};
  Result<platform::Window> window = platform::Window::open({.scale = 1, .size = size});
  if (!window) return tl::unexpected(window.error());
  Profile profile;
  App app(*window, profile, plan.game, true);
  const Match& match = **started;
  open_room(app.context(), std::move(*started), StartedFrom::CommandLine);

  std::vector<Sample> samples;
  const Time start = Clock::now();
  for (Tick tick = 0; tick < kMostTicks; ++tick) {
    const bool resized = resize(*window, trial, tick);
    Sample& sample = samples.emplace_back(time_frame(app, *window, start + tick * kTickDuration));
    if (app.context().exit_with) return fail("the game stopped");
    sample.resized = resized;
    const std::optional<client::ShownScene> shown = match.shown_scene();
    if (!shown) continue;
    sample.stage = shown->scene.run.stage;
    sample.stage_age = shown->scene.run.stage_age;
    sample.bullets = shown->scene.barrage.size();
    if (tick == 1 && window->capture().size() != size) return fail("the window is not of the size asked for");
    if (shown->scene.run.phase == sim::Phase::Ending) return samples;
  }
  return fail("the run did not come to its ending");
}

void print_times(std::string_view heading, std::vector<Sample> samples, Milliseconds Sample::*time) {
  constexpr std::size_t kWorstShown = 8;
  std::ranges::sort(samples, std::greater(), time);
  const auto late = std::ranges::count_if(samples, [&](auto& each) { return each.*time > kLongestAllowed; });
  fmt::print("{}: median {:.2f} ms, 99th percentile {:.2f} ms, {} over {} ms\n", heading,
             (samples[samples.size() / 2].*time).count(), (samples[samples.size() / 100].*time).count(), late,
             kLongestAllowed.count());
  for (const Sample& sample : std::span(samples).first(std::min(kWorstShown, samples.size()))) {
    fmt::print("  {:5.1f} ms at tick {} of stage {}, with {} bullets{}\n", (sample.*time).count(),
               sample.stage_age, sample.stage + 1, sample.bullets, sample.resized ? ", on a resize" : "");
  }
}

Result<> run(const Trial& trial) {
  const Result<Plan> plan = plan_of(trial);
  const Result<std::vector<Sample>> samples = plan.and_then([&](const Plan& it) { return fly(trial, it); });
  if (!samples) return tl::unexpected(samples.error());
  std::set<std::uint32_t> stages;
  for (const Sample& sample : *samples) stages.insert(sample.stage);
  if (trial.stage == 0 && trial.attack.empty() && stages.size() != plan->game.content->stages.size())
    return fail("only {} stages were flown", stages.size());
  fmt::print("{} frames at {}x{}, with up to {} bullets and {} resizes\n", samples->size(), trial.size.first,
             trial.size.second, std::ranges::max(*samples, {}, &Sample::bullets).bullets,
             std::ranges::count_if(*samples, &Sample::resized));
  print_times("by the clock", *samples, &Sample::clock);
  print_times("in CPU time", *samples, &Sample::cpu);
  return {};
}

}  // namespace
}  // namespace wingmate::app

int main(int argc, char** argv) try {
  wingmate::app::Trial trial;
  CLI::App flags("Flies the campaign on insane with the wingman, and names its slowest frames.");
  flags.add_option("--size", trial.size, "WIDTHxHEIGHT of the window")->delimiter('x');
  flags.add_option("--stage", trial.stage, "Only this stage, counted from 1");
  flags.add_option("--attack", trial.attack, "Only the boss attack of this name");
  flags.add_option("--resize-every", trial.resize_seconds, "Seconds")->check(CLI::PositiveNumber);
  CLI11_PARSE(flags, argc, argv);
  const wingmate::Result<> ran = wingmate::app::run(trial);
  if (!ran) fmt::print(stderr, "{}\n", ran.error());
  return ran ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
