// One thread's connection to the leaderboards' SQLite file, which servers may share. Every call waits for the
// disk, and every change is whole or not at all.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "server/session/run_log.hpp"

namespace SQLite {
class Database;
}

namespace wingmate::server {

/// So many of the best in each table get a replay.
inline constexpr int kWatchableRuns = 5;
inline constexpr std::size_t kMostListedRuns = 100;

using RunNumber = std::uint64_t;

struct StoreLimits {
  std::uint64_t replay_bytes = 0;
  /// A run that is followed by so many others is forgotten, unless its table shows it.
  std::int64_t recent_runs = 1'000'000;
};

/// A run whose inputs are stored, and whose replay is still to be made from them.
struct PendingReplay {
  RunNumber run = 0;
  content::SharedContent content;
};

/// A row, and where it stands.
struct ListedRun {
  protocol::Edition edition;
  protocol::BoardChoice table;
  protocol::BoardRow row;
};

class BoardStore {
 public:
  /// The file is opened, or made, at the first call, and again after each failure.
  explicit BoardStore(std::filesystem::path file, StoreLimits limits = {});
  BoardStore(const BoardStore&) = delete;
  ~BoardStore();

  /// Each takes the place of any row with its token. One whose row was removed is left out.
  [[nodiscard]] Result<std::vector<PendingReplay>> enter(std::span<const JudgedRun> runs, sim::Day today);
  /// Gives whether there was such a row.
  [[nodiscard]] Result<bool> remove(RunNumber run);

  /// Those that an earlier start left, and that were flown with these rules and `content`.
  [[nodiscard]] Result<std::vector<PendingReplay>> pending_replays(const content::SharedContent& content);
  /// None if its replay is no longer wanted.
  [[nodiscard]] Result<std::optional<RunRecord>> record_for_replay(RunNumber run);
  /// Puts `file` in the place of the inputs. One that is empty or too large leaves the run with neither.
  [[nodiscard]] Result<> keep_replay(RunNumber run, ByteView file, sim::Day today);

  [[nodiscard]] Result<protocol::Board> board(const protocol::BoardChoice& choice,
                                              const protocol::Edition& present, sim::Day today);
  [[nodiscard]] Result<protocol::ReplayPiece> piece(const protocol::WantReplayPiece& wanted);
  /// The newest rows that have `part_of_name` in a name, in any letter case.
  [[nodiscard]] Result<std::vector<ListedRun>> list(const std::string& part_of_name);

 private:
  template <class T>
  [[nodiscard]] Result<T> with_database(const auto& use);

  std::filesystem::path file_;
  StoreLimits limits_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace wingmate::server
