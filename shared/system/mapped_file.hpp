// A file's bytes in memory, of which only those that are touched are read. There is none on Windows.
#pragma once

#include <filesystem>
#include <memory>

namespace wingmate {

struct MappedFile {
  std::shared_ptr<const void> bytes;  ///< Null if the file is empty or cannot be read.
  std::size_t size = 0;
};

[[nodiscard]] MappedFile map_file(const std::filesystem::path& path);

}  // namespace wingmate
