// A video that a second copy of the game is making, so that this one keeps its window and its sound.
#pragma once

#include <atomic>
#include <future>

#include "client/app/replays/selection.hpp"
#include "client/app/replays/showing.hpp"
#include "shared/system/child.hpp"

namespace wingmate::app {

/// Runs in `wingmate replay --export`: prints the percentage that is done, and says when to stop.
class ExportProgress {
 public:
  /// One that is `supervised` also stops when anything comes on its standard input.
  explicit ExportProgress(bool supervised) : supervised_(supervised) {}

  [[nodiscard]] bool goes_on(int percent);
  /// Ends the line of percentages. Call it before anything else is logged.
  void end() const;

 private:
  bool supervised_;
  std::optional<int> shown_;
};

struct VideoOrder {
  std::filesystem::path replay;
  Clip clip;
  Aids aids;
  float scale = 1;
  std::filesystem::path video;
};

/// Runs in the game: starts that command, and follows what it prints.
class VideoJob {
 public:
  [[nodiscard]] static Result<std::unique_ptr<VideoJob>> start(const VideoOrder& order);

  explicit VideoJob(Child child);
  /// Cancels it, and waits until it has tidied up.
  ~VideoJob();

  [[nodiscard]] int percent() const { return percent_; }
  /// It ends a moment later, and leaves no file unless that was already whole.
  void cancel();
  /// How it went, once, when it has ended.
  [[nodiscard]] std::optional<Result<>> poll();

 private:
  std::string read_to_end();

  Child child_;
  std::atomic<int> percent_ = 0;
  std::future<std::string> last_line_;
};

}  // namespace wingmate::app
