// How runs and their replays come into the store, and how they leave it.
#include <map>

#include "server/app/boards/database.hpp"
#include "shared/core/archive.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::server {
namespace {

using SQLite::Database;

std::int64_t make_edition(Database& database, const content::Content& content) {
  const protocol::Edition edition{.stages = sim::edition_of(content)};
  sql(database, "INSERT OR IGNORE INTO editions (rules, stages) VALUES (?, ?)", edition.rules, edition.stages)
      .exec();
  return find_edition(database, edition);
}

std::int64_t make_board(Database& database, std::int64_t edition, const RunRecord& run) {
  const protocol::BoardChoice choice{.mode = run.rules.mode,
                                     .difficulty = run.rules.difficulty,
                                     .two = run.feat.crew.size() == 2,
                                     .day = run.day};
  if (const std::int64_t found = find_board(database, edition, choice)) return found;
  sql(database, "INSERT INTO boards (edition, day, mode, difficulty, players) VALUES (?, ?, ?, ?, ?)",
      edition, choice.day.value_or(0), name_of(choice.mode), name_of(choice.difficulty), choice.two ? 2 : 1)
      .exec();
  return database.getLastInsertRowid();
}

std::int64_t insert_run(Database& database, std::int64_t board, const RunRecord& run, sim::Day today) {
  const protocol::Feat& feat = run.feat;
  std::vector<protocol::Flier> crew = feat.crew;
  crew.resize(kSeatCount);
  sql(database, "DELETE FROM runs WHERE token = ?", run.token).exec();
  sql(database,
      "INSERT INTO runs (token, board, points, name, ship, partner, partner_ship, leg, cleared, continues, "
      "ticks, seed, ended) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      run.token, board, feat.points, crew[0].name, crew[0].ship, crew[1].name, crew[1].ship, feat.leg,
      feat.cleared, feat.continues, feat.ticks, run.rules.seed, today)
      .exec();
  return database.getLastInsertRowid();
}

bool is_among_best(Database& database, std::int64_t run, std::size_t count) {
  return number_from(
             sql(database,
                 "SELECT ?1 IN (SELECT id FROM runs WHERE board = (SELECT board FROM runs WHERE id = ?1) "
                 "ORDER BY points DESC, id LIMIT ?2)",
                 run, count)) != 0;
}

/// Gives whether the new run is to have a replay.
bool make_way_among_watchable(Database& database, std::int64_t board, std::int64_t run) {
  if (!is_among_best(database, run, kWatchableRuns)) return false;
  sql(database,
      "DELETE FROM replays WHERE run = (SELECT id FROM runs WHERE board = ? ORDER BY points DESC, id LIMIT 1 "
      "OFFSET ?)",
      board, kWatchableRuns)
      .exec();
  return true;
}

/// The daily tables that are over give way first, from the oldest. Then the lowest places of all the others
/// do.
void fit_replays(Database& database, std::uint64_t most_bytes, sim::Day today) {
  if (std::cmp_less_equal(number_from(sql(database, "SELECT sum(bytes) FROM replays")), most_bytes)) return;
  sql(database, R"(
      WITH placed AS (
        SELECT run, bytes, CASE WHEN day BETWEEN 1 AND ?1 - 1 THEN ?1 - day ELSE 0 END AS days_over,
               row_number() OVER (PARTITION BY board ORDER BY points DESC, run) AS place
        FROM replays CROSS JOIN runs ON runs.id = run CROSS JOIN boards ON boards.id = board),
      summed AS (SELECT run, sum(bytes) OVER (ORDER BY days_over, place, run DESC) AS total FROM placed)
      DELETE FROM replays WHERE run IN (SELECT run FROM summed WHERE total > ?2))",
      today, most_bytes)
      .exec();
}

/// A run is entered when it is saved for a restart, and again when it ends.
bool was_removed(Database& database, const RunRecord& run) {
  return number_from(sql(database, "SELECT 1 FROM removed WHERE token = ?", run.token)) != 0;
}

bool delete_run(Database& database, std::int64_t run) {
  return sql(database, "DELETE FROM runs WHERE id = ?", run).exec() > 0;
}

}  // namespace

Result<std::vector<PendingReplay>> BoardStore::enter(std::span<const JudgedRun> runs, sim::Day today) {
  return with_database<std::vector<PendingReplay>>([&](Database& database) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    std::map<content::SharedContent, std::int64_t> editions;
    std::vector<PendingReplay> pending;
    for (const auto& [content, record] : runs) {
      if (was_removed(database, record)) continue;
      std::int64_t& edition = editions[content];
      if (edition == 0) edition = make_edition(database, *content);
      const std::int64_t board = make_board(database, edition, record);
      const std::int64_t run = insert_run(database, board, record, today);
      const std::int64_t old = run - limits_.recent_runs;
      if (old > 0 && !is_among_best(database, old, protocol::kMostBoardRows)) delete_run(database, old);
      if (!make_way_among_watchable(database, board, run) || !record.tape || limits_.replay_bytes == 0)
        continue;
      const Bytes stored = encode(record);
      sql(database, "INSERT INTO replays (run, bytes, content, record) VALUES (?, ?, ?, ?)", run,
          stored.size(), content->digest, stored)
          .exec();
      pending.push_back({static_cast<RunNumber>(run), content});
    }
    if (!pending.empty()) fit_replays(database, limits_.replay_bytes, today);
    transaction.commit();
    return pending;
  });
}

Result<bool> BoardStore::remove(RunNumber run) {
  return with_database<bool>([&](Database& database) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    sql(database, "INSERT OR IGNORE INTO removed SELECT token FROM runs WHERE id = ?", run).exec();
    const bool was_there = delete_run(database, static_cast<std::int64_t>(run));
    transaction.commit();
    return was_there;
  });
}

Result<> BoardStore::keep_replay(RunNumber run, ByteView file, sim::Day today) {
  return with_database<void>([&](Database& database) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    // Its row may have gone meanwhile, or another server may have been quicker.
    const bool wanted =
        sql(database, "DELETE FROM replays WHERE run = ? AND record IS NOT NULL", run).exec() > 0;
    if (wanted && !file.empty() &&
        file.size() <= std::min<std::uint64_t>(limits_.replay_bytes, protocol::kMostBoardReplayBytes)) {
      sql(database, "INSERT INTO replays (run, bytes) VALUES (?, ?)", run, file.size()).exec();
      fit_replays(database, limits_.replay_bytes, today);
      for (std::size_t at = 0; at < file.size(); at += protocol::kReplayPieceBytes) {
        sql(database, "INSERT INTO pieces (run, number, bytes) SELECT run, ?, ? FROM replays WHERE run = ?",
            at / protocol::kReplayPieceBytes,
            file.subspan(at, std::min(protocol::kReplayPieceBytes, file.size() - at)), run)
            .exec();
      }
    }
    transaction.commit();
    return Result<>{};
  });
}

}  // namespace wingmate::server
