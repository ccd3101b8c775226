#include "client/app/profile/records.hpp"

#include <algorithm>
#include <limits>

#include "client/app/profile/spelling.hpp"
#include "shared/core/field.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

/// Servers choose these names, so both their number and their length are bounded.
constexpr std::size_t kMostPlaces = 4000;
constexpr std::size_t kMostScores = 2000;
constexpr std::size_t kMostPlaceCharacters = 120;
constexpr std::size_t kMostLineBytes = 4 * kMostPlaceCharacters;
constexpr std::int64_t kMostPoints = std::numeric_limits<std::int64_t>::max();
constexpr int kMostCount = std::numeric_limits<int>::max();

Score read_score(const content::TomlValue& entry) {
  entry.expect_keys(
      {"difficulty", "players", "points", "names", "stage", "cleared", "continues", "date", "run", "pack"});
  return {static_cast<content::Difficulty>(entry["difficulty"].choice(content::kDifficultyNames)),
          static_cast<int>(entry["players"].integer(1, kSeatCount)),
          static_cast<std::uint64_t>(entry["points"].integer(0, kMostPoints)),
          printable(entry["names"].text(kMostLineBytes), kMostPlaceCharacters),
          static_cast<int>(entry["stage"].integer(1, kMostCount)),
          entry["cleared"].flag(),
          static_cast<int>(entry["continues"].integer(0, kMostCount)),
          printable(entry["date"].text(), kMostPlaceCharacters),
          printable(entry["run"].text_or(""), kMostPlaceCharacters),
          entry["pack"] ? printable(entry["pack"].text(kMostLineBytes), kMostPlaceCharacters) : ""};
}

bool is_in_table(const Score& score, content::Difficulty difficulty, int players, std::string_view pack) {
  return score.difficulty == difficulty && score.players == players && score.pack == pack;
}

}  // namespace

std::string place_name(const content::Stage& stage) { return printable(stage.name, kMostPlaceCharacters); }

std::string place_name(const content::BossKind& boss, const content::Attack& attack) {
  return printable(boss.name + ": " + attack.name, kMostPlaceCharacters);
}

void Records::add(const Score& score) {
  if (const std::optional<Score> earlier = row_of(score.run)) {
    if (earlier->points > score.points) return;
    withdraw(*earlier);
  }
  scores.insert(std::ranges::upper_bound(scores, score.points, std::greater{}, &Score::points), score);
  std::size_t place = 0;
  std::erase_if(scores, [&](const Score& other) {
    return is_in_table(other, score.difficulty, score.players, score.pack) && ++place > kScoresPerTable;
  });
  // There is no end to packs, so the oldest of their rows makes way before the file outgrows its reader.
  if (scores.size() <= kMostScores) return;
  scores.erase(std::ranges::min_element(
      scores, {}, [](const Score& row) { return std::pair(row.pack.empty(), row.date); }));
}

void Records::withdraw(const Score& score) {
  if (const auto row = std::ranges::find(scores, score); row != scores.end()) scores.erase(row);
}

std::optional<Score> Records::row_of(const std::string& run) const {
  const auto row = std::ranges::find(scores, run, &Score::run);
  return run.empty() || row == scores.end() ? std::nullopt : std::optional(*row);
}

void Records::reach(const std::string& place) {
  if (reached.size() < kMostPlaces) reached.insert(place);
}

std::vector<Score> Records::table(content::Difficulty difficulty, int players, std::string_view pack) const {
  std::vector<Score> table = scores;
  std::erase_if(table, [&](const Score& score) { return !is_in_table(score, difficulty, players, pack); });
  return table;
}

std::set<std::string> Records::packs() const {
  std::set<std::string> packs;
  for (const Score& score : scores) {
    if (!score.pack.empty()) packs.insert(score.pack);
  }
  return packs;
}

Records Records::read(const content::TomlValue& top) {
  top.expect_keys({"version", "reached", "score"});
  Records read;
  for (const content::TomlValue& place : top["reached"].items(kMostPlaces))
    read.reach(printable(place.text(kMostLineBytes), kMostPlaceCharacters));
  for (const content::TomlValue& entry : top["score"].items(kMostPlaces)) read.add(read_score(entry));
  return read;
}

std::string Records::write() const {
  std::string text = "reached = [\n";
  for (const std::string& place : reached) text += fmt::format("  {},\n", toml_quoted(place));
  text += "]\n";
  for (const Score& score : scores) {
    text += fmt::format(
        "\n[[score]]\ndifficulty = {}\nplayers = {}\npoints = {}\nnames = {}\nstage = {}\ncleared = {}\n"
        "continues = {}\ndate = {}\n",
        to_toml(score.difficulty), score.players, std::min<std::uint64_t>(score.points, kMostPoints),
        toml_quoted(score.names), score.stage, score.cleared, std::max(score.continues, 0),
        toml_quoted(score.date));
    if (!score.run.empty()) text += fmt::format("run = {}\n", toml_quoted(score.run));
    if (!score.pack.empty()) text += fmt::format("pack = {}\n", toml_quoted(score.pack));
  }
  return text;
}

}  // namespace wingmate::app
