// A folder or a zip of stages, with the patterns, pictures and tunes that they name.
#pragma once

#include "shared/content/shelf.hpp"

namespace wingmate::content {

inline constexpr std::size_t kMostZipBytes = 96 << 20;
inline constexpr std::size_t kMostPackNameCharacters = 60;

struct PackStage {
  std::string name;  ///< Of its file.
  StoredFile file;
  Shelf shelf;
};

struct Pack {
  std::string name;  ///< The manifest's, or else that of the folder or zip. Never empty.
  std::string author;
  std::string description;
  std::vector<PackStage> stages;  ///< In the order of play.
  Shelf top;
};

/// Whether this is a folder or a .zip, as opposed to a stage or a pattern.
[[nodiscard]] bool is_pack(const std::filesystem::path& path);

/// Lists the files and reads the manifest, if there is one. The error is "FILE:LINE: cause".
/// `touched`, if given, gets every file and folder that is opened, now or through the pack.
[[nodiscard]] Result<Pack> open_pack(const std::filesystem::path& path, FileList* touched = nullptr);
/// Likewise, for the bytes of a zip. `path` only names it.
[[nodiscard]] Result<Pack> open_zipped_pack(const std::filesystem::path& path, std::string bytes);

}  // namespace wingmate::content
