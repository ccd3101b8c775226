#include "shared/system/storage.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <tuple>

namespace wingmate {
namespace {

auto cannot_write(const std::filesystem::path& path,
                  std::error_code cause = {errno, std::generic_category()}) {
  return fail("{} cannot be written: {}", path.string(), cause.message());
}

/// The file that `path` leads to, so that a symbolic link stays one. The folder of `path` is made if it is
/// missing. That of a link's target is not: it may be on a disk that is not mounted.
Result<std::filesystem::path> make_way_for(const std::filesystem::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(path, error);
  if (!error) std::filesystem::create_directories(target.parent_path(), error);
  if (error) return cannot_write(path, error);
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code not_a_link;
    const std::filesystem::path next = std::filesystem::read_symlink(target, not_a_link);
    if (not_a_link) return target;
    target = target.parent_path() / next;
  }
  return cannot_write(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

/// A rename would not notice: it needs only the folder's permission, and root needs none.
bool is_read_only(const std::filesystem::path& file, const struct stat& status) {
  return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(file.c_str(), W_OK) != 0;
}

/// As far as it can be done: only root may give a file away, and some file systems have no permissions.
void copy_permissions(const struct stat& old, int descriptor) {
  std::ignore = fchown(descriptor, old.st_uid, old.st_gid);
  fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

/// The name and descriptor of a new file beside `target`. That of mkstemp could not follow the umask.
std::pair<std::string, int> open_draft(const std::filesystem::path& target, Access access) {
  const mode_t mode = access == Access::Private ? 0600 : 0666;
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}.draft{}", target.string(), number);
    const int descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0 || errno != EEXIST) return {std::move(name), descriptor};
  }
}

}  // namespace

Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents, Access if_new) {
  const auto target = make_way_for(path);
  if (!target) return tl::unexpected(target.error());
  struct stat old {};
  const bool replaces = stat(target->c_str(), &old) == 0;
  if (replaces && is_read_only(*target, old)) return fail("{} is read-only", path.string());

  const auto [draft, descriptor] = open_draft(*target, replaces ? Access::Private : if_new);
  if (descriptor < 0) return cannot_write(path);
  if (replaces) copy_permissions(old, descriptor);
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

Result<std::optional<FileLock>> FileLock::try_take(const std::filesystem::path& file) {
  const auto target = make_way_for(file);
  if (!target) return tl::unexpected(target.error());
  const int descriptor = open(target->c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return cannot_write(file);
  FileLock lock{{nullptr, [descriptor](void*) { close(descriptor); }}};
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return std::nullopt;
  return cannot_write(file);
}

}  // namespace wingmate
