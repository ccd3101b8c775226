#include "shared/system/storage.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <thread>

#include "shared/system/windows/win32.hpp"
// These need <windows.h> first.
#include <aclapi.h>
#include <sddl.h>

namespace wingmate {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

struct LocalFreer {
  void operator()(void* memory) const { LocalFree(memory); }
};
/// A security descriptor.
using Permissions = std::unique_ptr<void, LocalFreer>;

auto cannot_write(const fs::path& path, std::error_code cause = last_error()) {
  return fail("{} cannot be written: {}", path.string(), cause.message());
}

bool has_attribute(const fs::path& file, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(file.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// The file that `path` leads to, so that a symbolic link stays one. The folder of `path` is made if it is
/// missing.
Result<fs::path> make_way_for(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error);
  if (!error) fs::create_directories(whole.parent_path(), error);
  if (error) return cannot_write(path, error);
  if (!has_attribute(whole, FILE_ATTRIBUTE_REPARSE_POINT)) return whole;
  const Handle file = owned(CreateFileW(whole.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
  if (!file) return cannot_write(path);
  std::wstring target(UNICODE_STRING_MAX_CHARS, L'\0');
  target.resize(GetFinalPathNameByHandleW(file.get(), target.data(), target.size(), 0));
  if (target.empty()) return cannot_write(path);
  return target;
}

/// For this user and the system. The user is named, since an administrator's files are owned by a group.
Permissions private_permissions() {
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  HANDLE token = nullptr;
  DWORD size = 0;
  char* name = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == FALSE ||
      GetTokenInformation(owned(token).get(), TokenUser, user.data(), user.size(), &size) == FALSE ||
      ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &name) == FALSE) {
    return nullptr;
  }
  const std::string rules = fmt::format("D:P(A;;FA;;;SY)(A;;FA;;;{})", name);
  LocalFree(name);
  void* descriptor = nullptr;
  ConvertStringSecurityDescriptorToSecurityDescriptorA(rules.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
  return Permissions(descriptor);
}

/// Those that the file has, if it is there. With none, a new file takes its folder's.
Permissions permissions_for(const fs::path& file, Access if_new) {
  void* descriptor = nullptr;
  const DWORD status = GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                             nullptr, nullptr, nullptr, &descriptor);
  if (status == ERROR_SUCCESS) return Permissions(descriptor);
  return if_new == Access::Private ? private_permissions() : nullptr;
}

std::error_code write_new_file(const fs::path& file, std::string_view contents,
                               const Permissions& permissions) {
  SECURITY_ATTRIBUTES security{sizeof security, permissions.get()};
  const Handle handle = owned(CreateFileW(file.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, 0, nullptr));
  DWORD written = 0;
  const bool done = handle &&
                    WriteFile(handle.get(), contents.data(), contents.size(), &written, nullptr) != FALSE &&
                    FlushFileBuffers(handle.get()) != FALSE;
  return done ? std::error_code() : last_error();
}

/// Windows replaces no file that is open, and a virus scanner or another copy may be reading it just now.
std::error_code replace_patiently(const fs::path& draft, const fs::path& target) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ==
         FALSE) {
    const std::error_code error = last_error();
    const bool in_use = error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
    if (!in_use || std::chrono::steady_clock::now() > deadline) return error;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return {};
}

Handle open_for_locking(const fs::path& file) {
  const Permissions permissions = private_permissions();
  SECURITY_ATTRIBUTES security{sizeof security, permissions.get()};
  return owned(CreateFileW(file.c_str(), GENERIC_READ, kShareAll, &security, OPEN_ALWAYS, 0, nullptr));
}

/// A lock on Windows also bars reading, so it is put on a byte far beyond the file's end.
bool take_lock(const Handle& file, DWORD flags) {
  OVERLAPPED place{};
  place.OffsetHigh = 1 << 30;
  return LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place) != FALSE;
}

}  // namespace

Result<> write_file_atomically(const fs::path& path, std::string_view contents, Access if_new) {
  const auto target = make_way_for(path);
  if (!target) return tl::unexpected(target.error());
  if (has_attribute(*target, FILE_ATTRIBUTE_READONLY)) return fail("{} is read-only", path.string());

  const fs::path draft =
      fs::path(*target).concat(fmt::format(".{}-{}", GetCurrentThreadId(), GetTickCount64()));
  std::error_code error = write_new_file(draft, contents, permissions_for(*target, if_new));
  if (!error) error = replace_patiently(draft, *target);
  if (!error) return {};
  DeleteFileW(draft.c_str());
  return cannot_write(path, error);
}

/// A folder cannot be locked, so a file in it stands for it.
Result<FolderLock> FolderLock::around(const fs::path& file) {
  const auto target = make_way_for(file);
  if (!target) return tl::unexpected(target.error());
  Handle marker = open_for_locking(target->parent_path() / ".lock");
  if (!marker || !take_lock(marker, 0)) return cannot_write(file);
  return FolderLock(_open_osfhandle(reinterpret_cast<std::intptr_t>(marker.release()), _O_RDONLY));
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

Result<std::optional<FileLock>> FileLock::try_take(const fs::path& file) {
  const auto target = make_way_for(file);
  if (!target) return tl::unexpected(target.error());
  Handle handle = open_for_locking(*target);
  if (handle && take_lock(handle, LOCKFILE_FAIL_IMMEDIATELY)) return FileLock(std::move(handle));
  if (GetLastError() == ERROR_LOCK_VIOLATION) return std::nullopt;
  return cannot_write(file);
}

}  // namespace wingmate
