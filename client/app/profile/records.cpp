#include "client/app/profile/records.hpp"

#include <algorithm>
#include <limits>

#include "client/app/profile/toml_fields.hpp"
#include "client/view/theme.hpp"
#include "shared/core/field.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

/// Servers choose these names, so both their number and their length are bounded.
constexpr std::size_t kMostPlaces = 4000;
constexpr std::size_t kMostScores = 2000;
constexpr std::size_t kMostExercises = 1000;
constexpr std::size_t kMostPlaceCharacters = 120;
constexpr std::size_t kMostLineBytes = 4 * kMostPlaceCharacters;
constexpr std::int64_t kMostPoints = std::numeric_limits<std::int64_t>::max();
constexpr int kMostCount = std::numeric_limits<int>::max();

std::string read_line(const content::TomlValue& value) {
  return printable(value.text(kMostLineBytes), kMostPlaceCharacters);
}

Score read_score(const content::TomlValue& entry) {
  entry.expect_keys({"difficulty", "players", "points", "names", "stage", "cleared", "continues", "date",
                     "run", "pack", "mode", "ships", "seed"});
  Score score{static_cast<content::Difficulty>(entry["difficulty"].choice(content::kDifficultyNames)),
              static_cast<int>(entry["players"].integer(1, kSeatCount)),
              static_cast<std::uint64_t>(entry["points"].integer(0, kMostPoints)),
              read_line(entry["names"]),
              static_cast<int>(entry["stage"].integer(1, kMostCount)),
              entry["cleared"].flag(),
              static_cast<int>(entry["continues"].integer(0, kMostCount)),
              printable(entry["date"].text(), kMostPlaceCharacters),
              printable(entry["run"].text_or(""), kMostPlaceCharacters),
              entry["pack"] ? read_line(entry["pack"]) : "",
              std::nullopt};
  if (entry["mode"]) score.mode = static_cast<sim::Mode>(entry["mode"].choice(sim::kModeNames));
  for (const content::TomlValue& ship : entry["ships"].items(kSeatCount))
    score.ships.push_back(read_line(ship));
  if (entry["seed"]) score.seed = static_cast<std::uint32_t>(entry["seed"].integer(0, UINT32_MAX));
  return score;
}

std::string write_score(const Score& score) {
  std::string text = fmt::format(
      "\n[[score]]\ndifficulty = {}\nplayers = {}\npoints = {}\nnames = {}\nstage = {}\ncleared = {}\n"
      "continues = {}\ndate = {}\n",
      to_toml(score.difficulty), score.players, std::min<std::uint64_t>(score.points, kMostPoints),
      toml_quoted(score.names), score.stage, score.cleared, std::max(score.continues, 0),
      toml_quoted(score.date));
  if (!score.run.empty()) text += fmt::format("run = {}\n", toml_quoted(score.run));
  if (!score.pack.empty()) text += fmt::format("pack = {}\n", toml_quoted(score.pack));
  if (score.mode) text += fmt::format("mode = {}\n", to_toml(*score.mode));
  if (!score.ships.empty()) text += fmt::format("ships = {}\n", toml_list(score.ships));
  if (score.seed) text += fmt::format("seed = {}\n", *score.seed);
  return text;
}

void read_practice(const content::TomlValue& entry, Records& records) {
  entry.expect_keys({"attack", "difficulty", "tries", "clean_breaks", "best"});
  records.practise({read_line(entry["attack"]),
                    static_cast<content::Difficulty>(entry["difficulty"].choice(content::kDifficultyNames))},
                   {static_cast<int>(entry["tries"].integer(0, kMostCount)),
                    static_cast<int>(entry["clean_breaks"].integer(0, kMostCount)),
                    static_cast<std::uint64_t>(entry["best"].integer(0, kMostPoints))});
}

bool share_a_table(const Score& one, const Score& other) {
  return one.difficulty == other.difficulty && one.players == other.players && one.pack == other.pack &&
         one.mode == other.mode;
}

}  // namespace

std::string describe(const Practice& practice) {
  return fmt::format("{} {}, {} clean, best {}", practice.tries, practice.tries == 1 ? "try" : "tries",
                     practice.clean_breaks, view::with_commas(practice.best));
}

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
  std::erase_if(scores,
                [&](const Score& other) { return share_a_table(other, score) && ++place > kScoresPerTable; });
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

void Records::practise(const Exercise& exercise, const Practice& more) {
  if (practice.size() >= kMostExercises && !practice.contains(exercise)) return;
  const auto add = [](int& count, int added) { count += std::min(added, kMostCount - count); };
  Practice& record = practice[exercise];
  add(record.tries, more.tries);
  add(record.clean_breaks, more.clean_breaks);
  record.best = std::min<std::uint64_t>(std::max(record.best, more.best), kMostPoints);
}

Practice Records::practice_of(const Exercise& exercise) const {
  const auto found = practice.find(exercise);
  return found == practice.end() ? Practice{} : found->second;
}

std::vector<Score> Records::table(content::Difficulty difficulty, int players, std::string_view pack,
                                  std::optional<sim::Mode> mode) const {
  const Score sample{.difficulty = difficulty, .players = players, .pack = std::string(pack), .mode = mode};
  std::vector<Score> table = scores;
  std::erase_if(table, [&](const Score& score) { return !share_a_table(score, sample); });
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
  top.expect_keys({"version", "reached", "score", "practice"});
  Records read;
  for (const content::TomlValue& place : top["reached"].items(kMostPlaces)) read.reach(read_line(place));
  for (const content::TomlValue& entry : top["score"].items(kMostPlaces)) read.add(read_score(entry));
  for (const content::TomlValue& entry : top["practice"].items(kMostExercises)) read_practice(entry, read);
  return read;
}

std::string Records::write() const {
  std::string text = "reached = [\n";
  for (const std::string& place : reached) text += fmt::format("  {},\n", toml_quoted(place));
  text += "]\n";
  for (const Score& score : scores) text += write_score(score);
  for (const auto& [exercise, record] : practice) {
    text += fmt::format(
        "\n[[practice]]\nattack = {}\ndifficulty = {}\ntries = {}\nclean_breaks = {}\nbest = {}\n",
        toml_quoted(exercise.first), to_toml(exercise.second), record.tries, record.clean_breaks,
        record.best);
  }
  return text;
}

}  // namespace wingmate::app
