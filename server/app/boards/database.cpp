#include "server/app/boards/database.hpp"

namespace wingmate::server {
namespace {

constexpr int kBoardsFormat = 2;

/// On a file of an older format, this adds what is missing.
constexpr const char* kSchema = R"(
  CREATE TABLE IF NOT EXISTS editions (
    id INTEGER PRIMARY KEY, rules INTEGER NOT NULL, stages TEXT NOT NULL, UNIQUE (rules, stages));
  CREATE TABLE IF NOT EXISTS boards (
    id INTEGER PRIMARY KEY, edition INTEGER NOT NULL REFERENCES editions,
    day INTEGER NOT NULL,  -- Since 1970, or 0 if the table is not a daily one.
    mode TEXT NOT NULL, difficulty TEXT NOT NULL, players INTEGER NOT NULL,
    UNIQUE (edition, day, mode, difficulty, players));
  CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, token INTEGER NOT NULL UNIQUE,
    board INTEGER NOT NULL REFERENCES boards, points INTEGER NOT NULL,
    name TEXT NOT NULL, ship TEXT NOT NULL, partner TEXT NOT NULL, partner_ship TEXT NOT NULL,
    leg INTEGER NOT NULL, cleared INTEGER NOT NULL, continues INTEGER NOT NULL, ticks INTEGER NOT NULL,
    seed INTEGER NOT NULL, ended INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS places ON runs (board, points DESC, id);
  CREATE TABLE IF NOT EXISTS removed (token INTEGER PRIMARY KEY);  -- Runs that the operator took off.
  CREATE TABLE IF NOT EXISTS replays (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, bytes INTEGER NOT NULL,
    content INTEGER, record BLOB);  -- Until the file is made: the content's digest, and the run's inputs.
  CREATE TABLE IF NOT EXISTS pieces (
    run INTEGER NOT NULL REFERENCES replays ON DELETE CASCADE, number INTEGER NOT NULL, bytes BLOB NOT NULL,
    PRIMARY KEY (run, number));)";

}  // namespace

std::unique_ptr<SQLite::Database> open_boards(const std::filesystem::path& file) {
  constexpr int kWaitForOthersMilliseconds = 5000;
  std::error_code reported_below;
  std::filesystem::create_directories(file.parent_path(), reported_below);
  auto database = std::make_unique<SQLite::Database>(
      file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kWaitForOthersMilliseconds);
  const int format = database->execAndGet("PRAGMA user_version").getInt();
  if (format > kBoardsFormat) throw std::runtime_error("they are from a later release");
  database->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 4194304");
  if (format == kBoardsFormat) return database;
  // With a write-ahead log, no reader waits for a writer.
  database->exec("PRAGMA journal_mode = WAL");
  SQLite::Transaction transaction(*database, SQLite::TransactionBehavior::IMMEDIATE);
  database->exec(fmt::format("{} PRAGMA user_version = {}", kSchema, kBoardsFormat));
  transaction.commit();
  return database;
}

std::string describe_failure(const std::filesystem::path& file, const std::exception& error) {
  // SQLite mostly calls a full disk an I/O error.
  std::error_code unknown;
  const bool full =
      std::filesystem::space(file.parent_path(), unknown).available < protocol::kReplayPieceBytes;
  return fmt::format("the leaderboards in {} cannot be used: {}{}", file.string(), error.what(),
                     full ? ", and the disk is full" : "");
}

std::int64_t find_edition(SQLite::Database& database, const protocol::Edition& edition) {
  return number_from(
      sql(database, "SELECT id FROM editions WHERE rules = ? AND stages = ?", edition.rules, edition.stages));
}

std::int64_t find_board(SQLite::Database& database, std::int64_t edition,
                        const protocol::BoardChoice& choice) {
  return number_from(sql(
      database,
      "SELECT id FROM boards WHERE edition = ? AND day = ? AND mode = ? AND difficulty = ? AND players = ?",
      edition, choice.day.value_or(0), name_of(choice.mode), name_of(choice.difficulty), choice.two ? 2 : 1));
}

BoardStore::BoardStore(std::filesystem::path file, StoreLimits limits)
    : file_(std::move(file)), limits_(limits) {}

BoardStore::~BoardStore() = default;

}  // namespace wingmate::server
