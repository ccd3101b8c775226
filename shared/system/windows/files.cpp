#include "shared/system/files.hpp"

#include "shared/system/windows/win32.hpp"

namespace wingmate {

std::error_code create_new_file(const std::filesystem::path& path) {
  const Handle file = owned(CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr));
  return file ? std::error_code() : last_error();
}

std::chrono::nanoseconds last_change(const std::filesystem::path& file) {
  // Windows counts from 1601, which is too long ago for nanoseconds.
  constexpr FileTicks kUnixEpoch{116'444'736'000'000'000};
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == FALSE) return {};
  return ticks_of(facts.ftLastWriteTime) - kUnixEpoch;
}

}  // namespace wingmate
