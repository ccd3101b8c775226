// A replay's file while its run goes on. What the disk refuses waits in memory for the next try.
#pragma once

#include <optional>

#include "client/app/replays/folder.hpp"
#include "shared/core/bytes.hpp"

namespace wingmate::app {

class GrowingFile {
 public:
  GrowingFile(ReplayFolder folder, std::string date) : folder_(std::move(folder)), date_(std::move(date)) {}

  [[nodiscard]] Result<> append(ByteView bytes);
  [[nodiscard]] bool is_behind() const { return !waiting_.empty(); }
  /// Moves it among the replays that are never deleted, now or once it is made.
  [[nodiscard]] Result<> keep();

 private:
  [[nodiscard]] Result<> write(const std::filesystem::path& path);

  ReplayFolder folder_;
  std::string date_;
  std::optional<std::filesystem::path> path_;
  std::uintmax_t written_ = 0;
  Bytes waiting_;
  bool kept_ = false;
};

}  // namespace wingmate::app
