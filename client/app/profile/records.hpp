// What the player has achieved, as scores.toml holds it: the best runs, and all that they have reached.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/app/profile/kept_file.hpp"
#include "shared/content/content.hpp"

namespace wingmate::app {

inline constexpr std::size_t kScoresPerTable = 10;

struct Score {
  content::Difficulty difficulty = content::Difficulty::Normal;
  int players = 1;
  std::uint64_t points = 0;  ///< A continue starts the count again; this is the highest that it got.
  std::string names;
  int stage = 1;  ///< The last one reached, from 1.
  bool cleared = false;
  int continues = 0;
  std::string date;  ///< As 2031-12-24.
  std::string run;   ///< Names a run on a server, which a player may come back to. Empty for any other.
  std::string pack;  ///< As `pack_table` names it. Empty for the game's own campaign.

  bool operator==(const Score&) const = default;
};

struct Records {
  static constexpr int kVersion = 1;
  static constexpr Author kAuthor = Author::Game;

  std::vector<Score> scores;  ///< The best first.
  /// Stages and attacks by name, so that they stay open when stages are added or reordered.
  std::set<std::string> reached;

  /// A score that is too low for its table changes nothing. Of two for one run, the better stays.
  void add(const Score& score);
  /// Takes out one row that equals `score`, if there is any.
  void withdraw(const Score& score);
  [[nodiscard]] std::optional<Score> row_of(const std::string& run) const;
  void reach(const std::string& place);
  [[nodiscard]] std::vector<Score> table(content::Difficulty difficulty, int players,
                                         std::string_view pack = {}) const;
  /// Each that has a score.
  [[nodiscard]] std::set<std::string> packs() const;

  [[nodiscard]] static Records read(const content::TomlValue& top);
  [[nodiscard]] std::string write() const;

  bool operator==(const Records&) const = default;
};

/// Names for `Records::reached`.
[[nodiscard]] std::string place_name(const content::Stage& stage);
[[nodiscard]] std::string place_name(const content::BossKind& boss, const content::Attack& attack);

}  // namespace wingmate::app
