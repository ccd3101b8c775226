#include "shared/content/art_cache.hpp"

#include <fmt/ranges.h>

#include <fstream>
#include <map>

#include "shared/content/source.hpp"
#include "shared/core/files.hpp"

namespace wingmate::content {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCachedExtension = ".art";

/// Small files count for more, which bounds their number too.
std::uintmax_t room_for(std::uintmax_t bytes) { return std::max<std::uintmax_t>(bytes, 16 << 10); }

}  // namespace

fs::path ArtCache::path_of(const ArtHash& hash) const {
  return folder_ / fmt::format("{:02x}{}", fmt::join(hash, ""), kCachedExtension);
}

std::optional<ArtFile> ArtCache::find(const ArtHash& hash) const {
  Result<std::string> bytes = read_file(path_of(hash), kMostArtFileBytes);
  if (!bytes) return std::nullopt;
  ArtFile file(std::move(*bytes));
  if (file.hash() != hash) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(path_of(hash), fs::file_time_type::clock::now(), ignored);
  return file;
}

void ArtCache::keep(const ArtFile& file) {
  const std::uintmax_t room = room_for(file.bytes().size());
  if (room > most_bytes_) return;
  if (!taken_) taken_ = shrink_to(most_bytes_ - room);
  // Freeing more than is needed spares listing the folder for each of many files.
  if (*taken_ + room > most_bytes_) taken_ = shrink_to((most_bytes_ - room) / 8 * 7);
  *taken_ += room;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  std::ofstream(path_of(file.hash()), std::ios::binary) << file.bytes();
}

std::uintmax_t ArtCache::shrink_to(std::uintmax_t bytes) const {
  std::error_code error;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const fs::path& file : list_files(folder_, kCachedExtension))
    newest_first.emplace(fs::last_write_time(file, error), file);
  std::uintmax_t kept = 0;
  for (const auto& [used, file] : newest_first) {
    const std::uintmax_t room = room_for(fs::file_size(file, error));
    if (room <= bytes - kept) {
      kept += room;
    } else {
      fs::remove(file, error);
    }
  }
  return kept;
}

}  // namespace wingmate::content
