#include "shared/content/pack_files.hpp"

#include <algorithm>

#include "shared/content/zip.hpp"
#include "shared/core/text.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::content {
namespace {

namespace fs = std::filesystem;

/// What systems and editors leave behind.
bool is_litter(std::string_view place) {
  return place.find("/.") != std::string_view::npos || place.find("/__macosx/") != std::string_view::npos;
}

/// `name` is where it lies in the pack. Of two that differ only in spelling, the first stays.
void add_file(PackFiles& files, const fs::path& pack, const std::string& name, StoredFile file) {
  if (name.size() > kMostEntryNameBytes || name.ends_with('/') || name.ends_with('\\')) return;
  file.label = fmt::format("{}/{}", pack.string(), printable(name, kMostEntryNameBytes));
  if (std::string place = place_of(name); !place.empty() && !is_litter(place))
    files.try_emplace(std::move(place), std::move(file));
}

}  // namespace

std::string place_of(const std::string& name) {
  // Windows and macOS ignore letter case, and macOS writes an accent apart from its letter.
  const std::string path = fold_case(name);
  std::string place;
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find_first_of("/\\", start), path.size());
    const std::string part = path.substr(start, end - start);
    start = end + 1;
    if (part == ".." && place.empty()) return {};
    if (part == "..") {
      place.resize(place.rfind('/'));
    } else if (!part.empty() && part != ".") {
      place += '/' + part;
    }
  }
  return place;
}

std::string folder_of(const std::string& place) { return place.substr(0, place.rfind('/') + 1); }

Result<PackFiles> list_folder(const fs::path& folder, Links links, FileList* touched) {
  FileList found;
  std::size_t entries = 0;
  std::error_code error;
  if (touched != nullptr) touched->push_back(folder);
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (++entries > kMostPackEntries) return fail("has more than {} files and folders", kMostPackEntries);
    const fs::file_status status =
        links == Links::Followed ? entry->status(error) : entry->symlink_status(error);
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(status)) {
      found.push_back(entry->path());
    } else if (fs::is_directory(status) && touched != nullptr) {
      touched->push_back(entry->path());
    }
  }
  if (error) return fail("cannot be read: {}", error.message());
  std::sort(found.begin(), found.end());
  PackFiles files;
  for (const fs::path& file : found)
    add_file(files, folder, file.lexically_relative(folder).generic_string(), disk_file(file, touched));
  return files;
}

Result<PackFiles> list_zip([[maybe_unused]] const fs::path& path, [[maybe_unused]] std::string bytes) {
  if constexpr (kInBrowser) {
    return fail("cannot be opened in a browser");
  } else {
    return open_zip(std::move(bytes)).map([&](const std::vector<StoredFile>& entries) {
      PackFiles files;
      for (const StoredFile& entry : entries) add_file(files, path, entry.label, entry);
      return files;
    });
  }
}

Shelf shelf_among(const std::shared_ptr<const PackFiles>& files, const fs::path& pack,
                  const std::string& folder, const std::string& top) {
  const auto find = [files, folder, top](const std::string& name) -> std::optional<StoredFile> {
    for (const std::string& start : {folder, top}) {
      if (const auto found = files->find(place_of(start + name)); found != files->end()) return found->second;
    }
    return std::nullopt;
  };
  return {pack.string() + folder, find};
}

Shelf listed_shelf(const fs::path& folder, FileList* touched) {
  return shelf_among(
      std::make_shared<const PackFiles>(list_folder(folder, Links::Followed, touched).value_or(PackFiles{})),
      folder, "/", "/");
}

}  // namespace wingmate::content
