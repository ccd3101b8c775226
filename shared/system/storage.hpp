// Changing the user's own files without ever losing one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "shared/core/result.hpp"

namespace wingmate {

enum class Access : std::uint8_t {
  Private,  ///< For its owner alone.
  Usual,    ///< As any program's new file: by the umask, or on Windows by its folder.
};

/// Leaves either the old file or the new one, whatever happens. Makes missing folders. A symbolic link
/// is written through, even if its file is missing. A read-only file is refused, to root as well. The
/// permissions stay as they were, and a first file gets those of `if_new`.
[[nodiscard]] Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents,
                                             Access if_new = Access::Private);

/// Makes other running copies wait their turn, so that none undoes another's read, change and write.
class FolderLock {
 public:
  /// Locks the folder that holds `file`, and makes it if it is missing.
  [[nodiscard]] static Result<FolderLock> around(const std::filesystem::path& file);

  FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~FolderLock();

 private:
  explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

/// A claim that one running copy has at a time. It ends with the process, however that ends.
class FileLock {
 public:
  /// None if it is taken, even by this process. Never waits. A missing file is made, for its owner alone.
  [[nodiscard]] static Result<std::optional<FileLock>> try_take(const std::filesystem::path& file);

 private:
  explicit FileLock(std::shared_ptr<void> open_file) : open_file_(std::move(open_file)) {}

  std::shared_ptr<void> open_file_;
};

}  // namespace wingmate
