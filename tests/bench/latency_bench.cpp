// The time from a key press to the refresh that shows it. The game is real, but the display and the cost of
// drawing are modelled.
#include <fmt/format.h>

#include <cstdlib>

#include "tests/support/key_latency.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

using namespace std::chrono_literals;

/// Few enough that the first stage's enemies cannot end the run.
constexpr int kPressesInGame = 100;
constexpr int kGames = 10;

double milliseconds_in(Duration time) { return 1000 * Seconds(time).count(); }

void measure(std::string_view driver, const support::MonitorModel& model) {
  platform::Window window =
      platform::Window::open({.scale = 0.25F, .display = platform::Display::Offscreen}).value();
  const Result<server::Game> campaign = server::load_game({});
  support::ModelMonitor monitor(model);
  std::vector<Duration> all;
  for (int game = 0; game < kGames; ++game) {
    app::Profile profile;
    app::App app(window, profile, campaign, false);
    // Each game's ticks fall elsewhere between the refreshes.
    monitor.now += monitor.period() * game / kGames;
    const std::vector<Duration> latencies = support::key_latencies(app, monitor, kPressesInGame, game);
    all.insert(all.end(), latencies.begin(), latencies.end());
  }
  std::ranges::sort(all);
  const Duration bound = monitor.period() + kTickDuration;
  fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {} of {} |\n", model.hertz, driver,
             milliseconds_in(all[all.size() / 2]), milliseconds_in(all[all.size() * 99 / 100]),
             milliseconds_in(all.back()), milliseconds_in(bound),
             all.end() - std::ranges::upper_bound(all, bound), all.size());
}

}  // namespace
}  // namespace wingmate

int main() {
  using namespace wingmate;
  const ScratchFolder home;
  setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
  setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  fmt::print(
      "| Hz | driver | median, ms | 99th percentile | worst | a refresh and a tick | presses over that |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
  for (const double hertz : {59.94, 60.0, 144.0, 240.0})
    measure("waits", {.hertz = hertz, .stated_rate = static_cast<int>(std::lround(hertz))});
  measure("waits; drawing takes 8 ms", {.work = 8ms});
  measure("queues a frame", {.queue = 1});
  measure("never waits", {.waits = false});
}
