// What the store is asked: by players, by the page, by the operator, and for making replays.
#include "server/app/boards/database.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::server {
namespace {

using SQLite::Database;

constexpr std::string_view kRowColumns =
    "runs.id AS number, points, name, ship, partner, partner_ship, leg, cleared, continues, ticks, seed, "
    "ended, (SELECT bytes FROM replays WHERE run = runs.id AND content IS NULL) AS replay";

protocol::BoardRow row_at(SQLite::Statement& rows) {
  const auto number = [&](const char* column) { return rows.getColumn(column).getUInt(); };
  const auto text = [&](const char* column) { return rows.getColumn(column).getString(); };
  protocol::BoardRow row{.run = static_cast<RunNumber>(rows.getColumn("number").getInt64()),
                         .feat = {.points = static_cast<std::uint64_t>(rows.getColumn("points").getInt64()),
                                  .crew = {{text("name"), text("ship")}},
                                  .leg = number("leg"),
                                  .cleared = number("cleared") != 0,
                                  .continues = number("continues"),
                                  .ticks = number("ticks")},
                         .seed = number("seed"),
                         .ended = static_cast<sim::Day>(number("ended")),
                         .replay_bytes = number("replay")};
  if (!text("partner").empty()) row.feat.crew.push_back({text("partner"), text("partner_ship")});
  return row;
}

protocol::Edition edition_at(SQLite::Statement& rows) {
  return {rows.getColumn("edition").getUInt(), rows.getColumn("rules").getUInt(),
          rows.getColumn("stages").getString()};
}

ListedRun listed_run(Database& database, std::int64_t number) {
  auto row = sql(database,
                 fmt::format("SELECT {}, edition, rules, stages, day, mode, difficulty, players FROM runs "
                             "JOIN boards ON boards.id = board JOIN editions ON editions.id = edition "
                             "WHERE runs.id = ?",
                             kRowColumns),
                 number);
  row.executeStep();
  ListedRun run{.edition = edition_at(row), .row = row_at(row)};
  run.table = {
      run.edition.number, named<sim::Mode>(row.getColumn("mode").getString()).value_or(sim::Mode{}),
      named<content::Difficulty>(row.getColumn("difficulty").getString()).value_or(content::Difficulty{}),
      row.getColumn("players").getInt() == 2};
  if (const std::uint32_t day = row.getColumn("day").getUInt()) run.table.day = static_cast<sim::Day>(day);
  return run;
}

}  // namespace

Result<protocol::Board> BoardStore::board(const protocol::BoardChoice& choice,
                                          const protocol::Edition& present, sim::Day today) {
  return with_database<protocol::Board>([&](Database& database) {
    protocol::Board board{.choice = choice, .editions = {present}, .days = {today}};
    const std::int64_t now = find_edition(database, present);
    const std::int64_t edition = choice.edition == protocol::kPresentEdition ? now : choice.edition;
    for (auto rows = sql(
             database,
             fmt::format("SELECT {} FROM runs WHERE board = ? ORDER BY points DESC, id LIMIT ?", kRowColumns),
             find_board(database, edition, choice), protocol::kMostBoardRows);
         rows.executeStep();)
      board.rows.push_back(row_at(rows));
    for (auto rows =
             sql(database,
                 "SELECT id AS edition, rules, stages FROM editions WHERE id != ? ORDER BY id DESC LIMIT ?",
                 now, protocol::kMostEditions - 1);
         rows.executeStep();)
      board.editions.push_back(edition_at(rows));
    for (auto rows = sql(database,
                         "SELECT DISTINCT day FROM boards WHERE edition = ? AND day NOT IN (0, ?) ORDER BY "
                         "day DESC LIMIT ?",
                         edition, today, protocol::kMostBoardDays - 1);
         rows.executeStep();)
      board.days.push_back(static_cast<sim::Day>(rows.getColumn(0).getUInt()));
    return board;
  });
}

Result<protocol::ReplayPiece> BoardStore::piece(const protocol::WantReplayPiece& wanted) {
  return with_database<protocol::ReplayPiece>([&](Database& database) {
    protocol::ReplayPiece piece{wanted.run, wanted.piece};
    auto found = sql(database,
                     "SELECT replays.bytes, pieces.bytes FROM pieces JOIN replays USING (run) WHERE run = ? "
                     "AND number = ?",
                     wanted.run, wanted.piece);
    if (!found.executeStep()) return piece;
    piece.replay_bytes = found.getColumn(0).getUInt();
    piece.bytes = found.getColumn(1).getString();
    return piece;
  });
}

Result<std::vector<ListedRun>> BoardStore::list(const std::string& part_of_name) {
  return with_database<std::vector<ListedRun>>([&](Database& database) {
    auto runs = sql(database, "SELECT id, name, partner FROM runs ORDER BY id DESC");
    // SQLite knows the letter case of ASCII alone.
    const auto matches = [&, part = fold_case(part_of_name)](const char* column) {
      return fold_case(runs.getColumn(column).getString()).find(part) != std::string::npos;
    };
    std::vector<ListedRun> listed;
    while (listed.size() < kMostListedRuns && runs.executeStep()) {
      if (matches("name") || matches("partner"))
        listed.push_back(listed_run(database, runs.getColumn("id").getInt64()));
    }
    return listed;
  });
}

Result<std::vector<PendingReplay>> BoardStore::pending_replays(const content::SharedContent& content) {
  return with_database<std::vector<PendingReplay>>([&](Database& database) {
    std::vector<PendingReplay> runs;
    for (auto rows = sql(database,
                         "SELECT run FROM replays CROSS JOIN runs ON runs.id = run CROSS JOIN boards ON "
                         "boards.id = board "
                         "WHERE content = ? AND edition = ? ORDER BY run",
                         content->digest, find_edition(database, {.stages = sim::edition_of(*content)}));
         rows.executeStep();)
      runs.push_back({static_cast<RunNumber>(rows.getColumn(0).getInt64()), content});
    return runs;
  });
}

Result<std::optional<RunRecord>> BoardStore::record_for_replay(RunNumber run) {
  return with_database<std::optional<RunRecord>>([&](Database& database) -> Result<std::optional<RunRecord>> {
    auto found = sql(database, "SELECT record FROM replays WHERE run = ? AND record IS NOT NULL", run);
    if (!found.executeStep()) return std::nullopt;
    const std::string stored = found.getColumn(0).getString();
    Result<RunRecord> record = decode<RunRecord>(Bytes(stored.begin(), stored.end()));
    if (!record) return fail("the inputs of run {} are damaged: {}", run, record.error());
    return std::move(*record);
  });
}

}  // namespace wingmate::server
