// A folder beside a file that is being made, so that the file changes only once the new one is whole.
#pragma once

#include <filesystem>
#include <utility>

#include "shared/core/result.hpp"

namespace wingmate::app {

class DraftFolder {
 public:
  /// It fails if `file` could not be replaced in the end. A symbolic link is written through.
  [[nodiscard]] static Result<DraftFolder> begin(const std::filesystem::path& file);

  DraftFolder(DraftFolder&& other) noexcept
      : file_(std::move(other.file_)), folder_(std::exchange(other.folder_, {})) {}
  /// Removes the folder, with whatever is in it.
  ~DraftFolder();

  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return folder_ / name;
  }
  [[nodiscard]] std::ptrdiff_t count_files() const;
  /// `made` takes the file's place.
  [[nodiscard]] Result<> publish(const std::filesystem::path& made) const;

 private:
  DraftFolder(std::filesystem::path file, std::filesystem::path folder)
      : file_(std::move(file)), folder_(std::move(folder)) {}

  std::filesystem::path file_;
  std::filesystem::path folder_;
};

}  // namespace wingmate::app
