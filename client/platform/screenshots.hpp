// Saving frames as picture files.
#pragma once

#include <deque>
#include <filesystem>
#include <optional>

#include "client/platform/image.hpp"
#include "client/platform/worker.hpp"
#include "shared/core/result.hpp"

namespace wingmate::platform {

/// A JPEG if the name ends in .jpg or .jpeg, and otherwise a PNG.
[[nodiscard]] Result<> save_picture(const Bitmap& frame, const std::filesystem::path& path);

/// Numbered JPEGs in one folder, encoded in the background. None replaces another, even another program's.
class Screenshots {
 public:
  using Outcome = Result<std::filesystem::path>;

  /// The folder is made when it is first needed.
  explicit Screenshots(std::filesystem::path folder) : folder_(std::move(folder)) {}
  /// Waits for those still being saved.
  ~Screenshots();

  /// Ignored while too many others are waiting.
  void save(Bitmap frame);
  /// How the next one went, once it is done.
  [[nodiscard]] std::optional<Outcome> poll();

 private:
  std::filesystem::path folder_;
  std::deque<std::future<Outcome>> saving_;
  Worker<Outcome> worker_;
};

}  // namespace wingmate::platform
