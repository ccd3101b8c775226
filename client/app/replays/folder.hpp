// The player's replays on disk. Those in the folder itself are kept; those in recent/ roll over.
#pragma once

#include <filesystem>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::app {

inline constexpr std::size_t kMostRecentReplays = 30;
/// Runs that were given up at once are counted apart, so that they push out no real one.
inline constexpr std::size_t kMostFalseStarts = 5;
inline constexpr std::uintmax_t kFalseStartBytes = 16 << 10;
/// A page holds them all in memory.
inline constexpr std::uintmax_t kMostRecentBytes = (kInBrowser ? 48 : 1024) << 20;

/// Whether the game chose its name. A file that the player named, or was sent, is never the game's to delete.
[[nodiscard]] bool has_own_name(const std::filesystem::path& file);

class ReplayFolder {
 public:
  explicit ReplayFolder(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The newest first.
  [[nodiscard]] std::vector<std::filesystem::path> kept() const;
  [[nodiscard]] std::vector<std::filesystem::path> recent() const;
  [[nodiscard]] bool is_recent(const std::filesystem::path& file) const;

  /// Makes an empty recent file under a name of its own, and deletes the oldest to make room.
  [[nodiscard]] Result<std::filesystem::path> add(const std::string& date) const;
  /// Moves a recent file among the kept, and gives its new path.
  [[nodiscard]] Result<std::filesystem::path> keep(const std::filesystem::path& file) const;

  /// Does so for each recent file of a run.
  [[nodiscard]] Result<> keep_run(std::uint64_t run) const;

 private:
  std::filesystem::path path_;
};

}  // namespace wingmate::app
