#include "shared/system/storage.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace wingmate {
namespace {

auto cannot_write(const std::filesystem::path& path,
                  std::error_code cause = {errno, std::generic_category()}) {
  return fail("{} cannot be written: {}", path.string(), cause.message());
}

/// The file that `path` leads to, so that a symbolic link stays one. Its folder exists afterwards.
Result<std::filesystem::path> make_way_for(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(path, error);
  if (!error) target = std::filesystem::weakly_canonical(target, error);
  if (!error) std::filesystem::create_directories(target.parent_path(), error);
  if (error) return cannot_write(path, error);
  return target;
}

}  // namespace

Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents) {
  const auto target = make_way_for(path);
  if (!target) return tl::unexpected(target.error());

  std::string draft = target->string() + ".XXXXXX";
  const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
  if (descriptor < 0) return cannot_write(path);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{fdopen(descriptor, "wb"), std::fclose};
  if (file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
      std::fflush(file.get()) == 0 && fsync(descriptor) == 0 &&
      std::rename(draft.c_str(), target->c_str()) == 0) {
    return {};
  }
  auto failure = cannot_write(path);
  unlink(draft.c_str());
  return failure;
}

Result<FolderLock> FolderLock::around(const std::filesystem::path& file) {
  const auto target = make_way_for(file);
  if (!target) return tl::unexpected(target.error());
  FolderLock lock{open(target->parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
  if (lock.descriptor_ < 0 || flock(lock.descriptor_, LOCK_EX) != 0) return cannot_write(file);
  return lock;
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace wingmate
