#include "shared/content/file_finder.hpp"

#include "shared/core/text.hpp"

namespace wingmate::content {

namespace fs = std::filesystem;

std::optional<fs::path> FileFinder::find(fs::path folder, const fs::path& name) {
  for (const fs::path& part : name) {
    if (std::error_code unreadable; fs::exists(folder / part, unreadable)) {
      folder /= part;
      continue;
    }
    const Spellings& spellings = spellings_in(folder);
    const auto found = spellings.find(lowercase(part.string()));
    if (found == spellings.end()) return std::nullopt;
    folder /= found->second;
  }
  return folder;
}

const FileFinder::Spellings& FileFinder::spellings_in(const fs::path& folder) {
  const Spellings*& known = asked_[folder.native()];
  if (known == nullptr) known = &list(folder);
  return *known;
}

const FileFinder::Spellings& FileFinder::list(const fs::path& folder) {
  std::error_code unreadable;
  const auto [place, is_new] = listed_.try_emplace(fs::canonical(folder / ".", unreadable));
  Spellings& spellings = place->second;
  if (!is_new) return spellings;
  for (const fs::directory_entry& entry : fs::directory_iterator(place->first, unreadable)) {
    const fs::path name = entry.path().filename();
    // A folder is listed in no fixed order, so of several spellings the least is taken.
    fs::path& known = spellings[lowercase(name.string())];
    if (known.empty() || name < known) known = name;
  }
  return spellings;
}

}  // namespace wingmate::content
