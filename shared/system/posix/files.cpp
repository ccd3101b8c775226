#include "shared/system/files.hpp"

#include <cerrno>
#include <cstdio>

namespace wingmate {

std::error_code create_new_file(const std::filesystem::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr) return {errno, std::generic_category()};
  std::fclose(file);
  return {};
}

std::chrono::nanoseconds last_change(const std::filesystem::path& file) {
  std::error_code missing;
  const auto written = std::filesystem::last_write_time(file, missing);
  if (missing) return {};
  return written.time_since_epoch();
}

}  // namespace wingmate
