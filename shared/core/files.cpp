#include "shared/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "shared/core/text.hpp"

namespace wingmate {

namespace fs = std::filesystem;

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return fail("cannot be read: {}", error.message());
  if (size > most_bytes) return fail("is too large: {} bytes, and the limit is {}", size, most_bytes);
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    return fail("cannot be read: {}", std::generic_category().message(errno));
  }
  return text;
}

bool has_extension(const fs::path& path, std::string_view extension) {
  return lowercase(path.extension().string()) == extension;
}

std::vector<fs::path> list_files(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && has_extension(entry.path(), extension)) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace wingmate
