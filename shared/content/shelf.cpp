#include "shared/content/shelf.hpp"

#include <algorithm>
#include <memory>

#include "shared/content/file_finder.hpp"
#include "shared/core/files.hpp"

namespace wingmate::content {

StoredFile disk_file(const std::filesystem::path& path, FileList* touched) {
  return {path.string(), [path, touched](std::size_t most_bytes) {
            if (touched != nullptr) touched->push_back(path);
            return read_file(path, most_bytes);
          }};
}

Shelf disk_shelf(const std::filesystem::path& folder, FileList* touched) {
  const auto find = [folder, touched, files = std::make_shared<FileFinder>()](std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    const std::optional<std::filesystem::path> found = files->find(folder, name);
    if (!found && touched != nullptr) touched->push_back(folder / name);
    return found ? std::optional(disk_file(*found, touched)) : std::nullopt;
  };
  return {folder.string(), find};
}

}  // namespace wingmate::content
