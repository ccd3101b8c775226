// Each tab has its own files in memory and runs one thing at a time, so there is nothing to lock.
#include "shared/system/storage.hpp"

#include "shared/system/web/imports.hpp"

namespace wingmate {

Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents,
                               Access /*if_new*/) {
  if (web_storage_save(path.c_str(), contents.data(), contents.size())) return {};
  return fail("{} cannot be kept: the browser's storage is full or turned off", path.filename().string());
}

Result<FolderLock> FolderLock::around(const std::filesystem::path& file) {
  web_storage_load(file.c_str());
  return FolderLock{-1};
}

FolderLock::~FolderLock() = default;

Result<std::optional<FileLock>> FileLock::try_take(const std::filesystem::path& /*file*/) {
  return FileLock{nullptr};
}

}  // namespace wingmate
