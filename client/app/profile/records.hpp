// What the player has achieved, as scores.toml holds it: the best runs, their practice, and all that
// they have reached.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "client/app/profile/kept_file.hpp"
#include "shared/sim/rules.hpp"

namespace wingmate::app {

inline constexpr std::size_t kScoresPerTable = 10;

struct Score {
  content::Difficulty difficulty = content::Difficulty::Normal;
  int players = 1;
  std::uint64_t points = 0;  ///< A continue starts the count again; this is the highest that it got.
  std::string names;
  int stage = 1;  ///< The last one reached, or a Gauntlet's last fight, from 1.
  bool cleared = false;
  int continues = 0;
  std::string date;  ///< As 2031-12-24.
  std::string run;   ///< Names a run on a server, which a player may come back to. Empty for any other.
  std::string pack;  ///< As `pack_table` names it. Empty for the game's own campaign.
  std::optional<sim::Mode> mode = sim::Mode::Campaign;  ///< None if it was made under 0.1.0's rules.
  std::vector<std::string> ships;                       ///< Their keys, in the order of `names`.
  std::optional<std::uint32_t> seed;                    ///< A Gauntlet's.

  bool operator==(const Score&) const = default;
};

/// How the practice of one attack on one difficulty has gone.
struct Practice {
  int tries = 0;
  int clean_breaks = 0;  ///< With no bomb and no life lost.
  std::uint64_t best = 0;

  bool operator==(const Practice&) const = default;
};

/// An attack's `place_name`, and a difficulty.
using Exercise = std::pair<std::string, content::Difficulty>;

struct Records {
  static constexpr int kVersion = 2;
  static constexpr Author kAuthor = Author::Game;

  std::vector<Score> scores;  ///< The best first.
  /// Stages and attacks by name, so that they stay open when stages are added or reordered.
  std::set<std::string> reached;
  std::map<Exercise, Practice> practice;

  /// A score that is too low for its table changes nothing. Of two for one run, the better stays.
  void add(const Score& score);
  /// Takes out one row that equals `score`, if there is any.
  void withdraw(const Score& score);
  [[nodiscard]] std::optional<Score> row_of(const std::string& run) const;
  void reach(const std::string& place);
  /// Adds the counts of `more`, and keeps the better score.
  void practise(const Exercise& exercise, const Practice& more);
  [[nodiscard]] Practice practice_of(const Exercise& exercise) const;
  [[nodiscard]] std::vector<Score> table(content::Difficulty difficulty, int players,
                                         std::string_view pack = {},
                                         std::optional<sim::Mode> mode = sim::Mode::Campaign) const;
  /// Each that has a score.
  [[nodiscard]] std::set<std::string> packs() const;

  [[nodiscard]] static Records read(const content::TomlValue& top);
  [[nodiscard]] std::string write() const;

  bool operator==(const Records&) const = default;
};

/// As "12 tries, 3 clean, best 45,600".
[[nodiscard]] std::string describe(const Practice& practice);

/// Names for `Records::reached`.
[[nodiscard]] std::string place_name(const content::Stage& stage);
[[nodiscard]] std::string place_name(const content::BossKind& boss, const content::Attack& attack);

}  // namespace wingmate::app
