// What replays cost: their size, and the time to record, open, seek and verify them. One table row a run.
#include <iostream>

#include "client/replay/projector.hpp"
#include "client/replay/recorder.hpp"
#include "client/replay/rerun.hpp"
#include "shared/system/process.hpp"
#include "tools/playtest.hpp"

namespace wingmate {
namespace {

using sim::ShipKind;

constexpr Tick kMinute = 60 * kTicksPerSecond;

struct Case {
  std::string_view name;
  sim::Rules rules;
  PerSeat<ShipKind> ships;
  /// The inputs are played over and over until there are so many, if they are fewer.
  Tick least_ticks = 0;
};

double cpu_seconds_of(const auto& work) {
  const Seconds before = cpu_time();
  work();
  return (cpu_time() - before).count();
}

std::vector<sim::TickInput> inputs_of(const content::Content& content, const Case& flown) {
  std::vector<sim::TickInput> inputs;
  tool::Playtest playtest{.rules = flown.rules, .ships = flown.ships};
  playtest.record = [&](const sim::TickInput& input) { inputs.push_back(input); };
  std::ignore = tool::fly(content, playtest);
  if (flown.least_ticks == 0) return inputs;
  inputs.front().start.value().endless = true;
  for (std::size_t again = 1; std::ssize(inputs) < flown.least_ticks; ++again)
    inputs.push_back(inputs[again]);
  return inputs;
}

std::size_t bytes_of_worst_minute(const replay::Replay& replay) {
  constexpr std::size_t kStretches = kMinute / replay::kStretchTicks;
  std::size_t worst = 0;
  for (std::size_t first = 0; first + kStretches <= replay.stretches().size(); ++first) {
    std::size_t bytes = 0;
    for (const replay::Stretch& stretch : std::span(replay.stretches()).subspan(first, kStretches))
      bytes += encode(stretch).size();
    worst = std::max(worst, bytes);
  }
  return worst;
}

/// To the last frame of each stretch, in an order that never finds one loaded.
double slowest_seek(replay::Projector& projector) {
  double slowest = 0;
  for (std::size_t stretch = projector.replay().stretches().size(); stretch > 0; --stretch)
    slowest = std::max(slowest,
                       cpu_seconds_of([&] { projector.seek(projector.replay().first_frame(stretch) - 1); }));
  return slowest;
}

void measure(const content::SharedContent& campaign, const Case& flown) {
  const std::vector<sim::TickInput> inputs = inputs_of(*campaign, flown);
  replay::Recorder recorder(campaign, {.own_digest = campaign->digest}, {});
  const double recording = cpu_seconds_of([&] {
    for (const sim::TickInput& input : inputs) recorder.step(input);
    recorder.finish();
  });
  const Bytes file = recorder.take_bytes();
  std::optional<replay::Projector> opened;
  const double opening =
      cpu_seconds_of([&] { opened = replay::Replay::open(file).and_then(replay::Projector::load).value(); });
  replay::Projector& projector = opened.value();
  replay::Verdict verdict;
  const double verifying = cpu_seconds_of([&] { verdict = replay::verify(projector.replay(), campaign); });
  if (!verdict.objection.empty() || verdict.ticks != std::ssize(inputs) || verdict.progress.best_score == 0)
    throw std::runtime_error(fmt::format("{} was not recorded whole: {}", flown.name, verdict.objection));

  const double minutes = static_cast<double>(projector.replay().frames()) / kMinute;
  std::cout << fmt::format("| {} | {:.0f} | {:.0f}; {} | {:.0f} µs | {:.0f} ms | {:.1f} ms | {:.0f}x |",
                           flown.name, minutes, static_cast<double>(file.size()) / 1000 / minutes,
                           bytes_of_worst_minute(projector.replay()) / 1000, 1e6 * recording / verdict.ticks,
                           1e3 * opening, 1e3 * slowest_seek(projector), 60 * minutes / verifying)
            << std::endl;
}

}  // namespace
}  // namespace wingmate

int main() try {
  using namespace wingmate;
  constexpr PerSeat<ShipKind> kStraight{ShipKind::Spread, ShipKind::Lance};
  constexpr PerSeat<ShipKind> kHoming{ShipKind::Seeker, ShipKind::Seeker};
  const content::SharedContent campaign = content::load_files(content::campaign_files()).value();
  std::cout << "| run | minutes | kB a minute; the worst | recording a tick | opening | the slowest seek | "
               "`verify` |\n"
               "| --- | --- | --- | --- | --- | --- | --- |\n";
  for (const Case& flown :
       {Case{"The campaign on normal", {.seed = 11}, kStraight},
        Case{"The same with two Seekers", {.seed = 12}, kHoming},
        Case{"A boss rush on normal", {.seed = 13, .mode = sim::Mode::BossRush}, kStraight},
        Case{"A Gauntlet on normal, two Seekers", {.seed = 14, .mode = sim::Mode::Gauntlet}, kHoming},
        Case{"The campaign on insane", {.seed = 15, .difficulty = content::Difficulty::Insane}, kStraight},
        Case{"Ten campaigns, endless", {.seed = 16}, kStraight, 350 * kMinute}}) {
    measure(campaign, flown);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
