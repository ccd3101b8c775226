// Judges the campaign's balance by flying it many times. docs/balance.md gives the targets.
#include <CLI/CLI.hpp>

#include <iostream>

#include "server/runtime/flags.hpp"
#include "tests/campaign/trials.hpp"
#include "tools/logbook.hpp"

namespace wingmate {
namespace {

using content::Difficulty;

constexpr std::array kDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard,
                                   Difficulty::Insane};

std::string_view name_of_crew(int players) { return players == 1 ? "alone" : "as a pair"; }

/// The means of a run. Hits and times leave out a stage that must be earned, since not every run flies it.
struct Means {
  double cleared = 0;
  double continues = 0;
  double hits = 0;
  double seconds = 0;
  double attack_seconds = 0;
};

class Jury {
 public:
  std::uint32_t seeds = 12;
  std::uint32_t tries = 30;
  std::optional<std::uint32_t> only_stage;  ///< Counted from 1.
  int missed = 0;

  void novice() {
    if (only_stage.value_or(1) != 1) return;
    for (const int players : {1, 2}) {
      tool::Playtest playtest = run(Difficulty::Easy, players, pilot::kNovice);
      playtest.rules.one_stage = true;
      const Means means = fly(playtest, 4 * seeds);
      judge(means.cleared >= 0.8,
            "novices {} clear stage 1 on easy in {:.0f}% of runs (80% or more), with {:.1f} hits",
            name_of_crew(players), 100 * means.cleared, means.hits);
    }
  }

  void average() {
    const Means means = fly(run(Difficulty::Normal, 2, pilot::kAverage), seeds);
    judge(means.continues <= 2,
          "an average pair takes {:.2f} continues on normal (2 at most), and {:.1f} hits", means.continues,
          means.hits);
  }

  void expert() {
    const Means means = fly(run(Difficulty::Insane, 2, pilot::kExpert), seeds);
    judge(means.cleared > 0,
          "an expert pair clears insane in {:.0f}% of runs (some), with {:.1f} continues and {:.1f} hits",
          100 * means.cleared, means.continues, means.hits);
  }

  void steps() {
    steps_for("a pair of autopilots", {});
    steps_for("an average pair", pilot::kAverage);
  }

  void ships() {
    for (const int players : {1, 2}) {
      std::vector<double> times;
      std::string each;
      for (const std::string_view key : content::kOwnShipKeys) {
        const auto ship = static_cast<sim::ShipKind>(times.size());
        tool::Playtest playtest = run(Difficulty::Normal, players, {});
        playtest.ships = {ship, ship};
        const Means means = fly(playtest, (seeds + 3) / 4);
        times.push_back(means.seconds);
        each += fmt::format("\n       {}: {:.0f} s, {:.0f} s of them in attacks, {:.1f} hits", key,
                            means.seconds, means.attack_seconds, means.hits);
      }
      const auto [fastest, slowest] = std::ranges::minmax(times);
      judge(slowest <= 1.15 * fastest,
            "{}, the ships' clear times on normal are {:.1f}% apart (15% at most){}", name_of_crew(players),
            100 * (slowest / fastest - 1), each);
    }
  }

  void sitting() {
    judge_attacks("has no place to sit still", [](const tool::Playtest& drill) {
      std::string spots;
      for (const Vec2 spot : kParkingSpots) {
        if (!hits_sitters(campaign(), drill, spot)) spots += fmt::format(" ({}, {})", spot.x, spot.y);
      }
      return spots.empty() ? spots : "safe at" + spots;
    });
  }

  void way() {
    judge_attacks("has a way through", [&](const tool::Playtest& drill) {
      return has_way_through(campaign(), drill, tries) ? "" : fmt::format("hit in all {} tries", tries);
    });
  }

 private:
  template <class... Figures>
  void judge(bool met, fmt::format_string<Figures...> finding, Figures&&... figures) {
    missed += met ? 0 : 1;
    std::cout << (met ? "met    " : "MISSED ") << fmt::format(finding, std::forward<Figures>(figures)...)
              << std::endl;
  }

  [[nodiscard]] tool::Playtest run(Difficulty difficulty, int players, const pilot::Skill& skill) const {
    return {{.difficulty = difficulty,
             .first_stage = only_stage.value_or(1) - 1,
             .one_stage = only_stage.has_value()},
            players,
            skill};
  }

  [[nodiscard]] Means fly(tool::Playtest playtest, std::uint32_t runs) const {
    const auto mean = [runs](std::uint64_t sum) { return static_cast<double>(sum) / runs; };
    tool::Logbook logbook;
    playtest.observer = std::bind_front(&tool::Logbook::note, &logbook);
    std::size_t cleared = 0;
    for (playtest.rules.seed = 0; playtest.rules.seed < runs; ++playtest.rules.seed)
      cleared += tool::fly(campaign(), playtest).cleared ? 1 : 0;
    Means means{.cleared = mean(cleared)};
    for (const auto& [index, stage] : logbook.stages()) {
      if (campaign().stages[index].earned && !only_stage) continue;
      means.continues += mean(stage.whole.continues);
      means.hits += mean(stage.whole.hits);
      means.seconds += mean(stage.whole.ticks) / kTicksPerSecond;
      for (const auto& [which, attack] : stage.attacks)
        means.attack_seconds += mean(attack.ticks) / kTicksPerSecond;
    }
    return means;
  }

  void steps_for(std::string_view crew, const pilot::Skill& skill) {
    std::optional<double> below;
    for (const Difficulty difficulty : kDifficulties) {
      const double hits = fly(run(difficulty, 2, skill), seeds).hits;
      // Under one hit a run, a ratio is only noise.
      if (below) {
        judge(hits <= 3 * std::max(*below, 1.0),
              "{} takes {:.1f} hits on {}, and {:.1f} a step below (3 times at most)", crew, hits,
              name_of(difficulty), *below);
      }
      below = hits;
    }
  }

  /// `fault_of` a drill is empty if it has none.
  void judge_attacks(std::string_view rule,
                     const std::function<std::string(const tool::Playtest&)>& fault_of) {
    std::string faults;
    int drills = 0;
    for (const Encounter& encounter : encounters()) {
      if (only_stage && encounter.stage + 1 != only_stage) continue;
      for (const Difficulty difficulty : kDifficulties) {
        if (difficulty < encounter.attack().from) continue;
        for (const int players : {1, 2}) {
          ++drills;
          const std::string fault = fault_of(encounter.playtest(difficulty, players, 1));
          if (fault.empty()) continue;
          faults += fmt::format("\n       stage {}, \"{}\", {} on {}: {}", encounter.stage + 1,
                                encounter.attack().name, name_of_crew(players), name_of(difficulty), fault);
        }
      }
    }
    judge(faults.empty(), "every attack {}, in {} drills{}", rule, drills, faults);
  }
};

constexpr auto kTargetNames =
    std::to_array<std::string_view>({"novice", "average", "expert", "steps", "ships", "sitting", "way"});
constexpr std::array kTargets{&Jury::novice, &Jury::average, &Jury::expert, &Jury::steps,
                              &Jury::ships,  &Jury::sitting, &Jury::way};

int judge_campaign(int argc, char** argv) {
  using Counts = server::Bounds<std::uint32_t>;
  Jury jury;
  std::vector<std::size_t> chosen;
  const auto choose = [&](const std::vector<std::string>& names) {
    for (const std::string& name : names) chosen.push_back(server::choose("TARGET", name, kTargetNames));
  };
  CLI::App app("Judges the campaign's balance. It exits 1 if a target is missed.");
  app.add_option_function<std::vector<std::string>>(
      "TARGET", choose, "novice, average, expert, steps, ships, sitting or way; all of them without one");
  server::add_number_flag(app, "--only-stage", jury.only_stage,
                          Counts{1, campaign().source.outline.campaign_length}, "Fly just this stage");
  server::add_number_flag(app, "--seeds", jury.seeds, Counts{1, 1000}, "Runs for each figure");
  server::add_number_flag(app, "--tries", jury.tries, Counts{1, 1000}, "Tries at finding a way through");
  if (const std::optional<int> status = server::parse_flags(app, argc, argv)) return *status;
  for (std::size_t target = 0; target < kTargets.size(); ++target) {
    if (chosen.empty() || std::ranges::count(chosen, target) > 0) (jury.*kTargets[target])();
  }
  return jury.missed == 0 ? 0 : server::kFailed;
}

}  // namespace
}  // namespace wingmate

int main(int argc, char** argv) try {
  return wingmate::judge_campaign(argc, argv);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
