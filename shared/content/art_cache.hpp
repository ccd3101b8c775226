// The pictures and tunes that servers have sent, kept on disk under their hashes.
#pragma once

#include <filesystem>
#include <optional>

#include "shared/content/art_file.hpp"

namespace wingmate::content {

/// It is only a cache: a file that cannot be kept, or that no longer has its hash, is fetched again.
class ArtCache {
 public:
  ArtCache(std::filesystem::path folder, std::uintmax_t most_bytes)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  [[nodiscard]] std::optional<ArtFile> find(const ArtHash& hash) const;
  /// If there is no room, those that were used longest ago make way.
  void keep(const ArtFile& file);

 private:
  [[nodiscard]] std::filesystem::path path_of(const ArtHash& hash) const;
  /// Gives the room that the rest take.
  [[nodiscard]] std::uintmax_t shrink_to(std::uintmax_t bytes) const;

  std::filesystem::path folder_;
  std::uintmax_t most_bytes_;
  std::optional<std::uintmax_t> taken_;  ///< None until the folder has been listed.
};

}  // namespace wingmate::content
