#include "client/app/play/content_art.hpp"

#include "shared/content/art_cache.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::app {
namespace {

/// A page holds its whole cache in memory.
constexpr std::uintmax_t kMostCachedBytes = (kInBrowser ? 96 : 512) << 20;

platform::Raster raster_of(const content::PackedArt& art) {
  // Loading has decoded the file once already.
  const content::PictureSize size =
      content::measure_png(art.file.bytes()).value_or(content::PictureSize{1, 1});
  return {content::drawn_size(art.kind, size, art.density), art.file};
}

}  // namespace

void ContentArt::use(const content::Content& content, sound::Mixer& mixer) {
  if (digest_ == content.digest) return;
  use(content::packed_art(content.source), mixer);
  digest_ = content.digest;
}

void ContentArt::use(std::span<const content::PackedArt> files, sound::Mixer& mixer) {
  digest_.reset();
  platform::Rasters& rasters = waiting_.emplace();
  sound::PackedTunes tunes;
  for (const content::PackedArt& art : files) {
    if (art.kind == content::ArtKind::Tune) {
      tunes.emplace(art.name, art.file);
    } else {
      rasters.emplace(art.name, raster_of(art));
    }
  }
  mixer.set_packed_tunes(std::move(tunes));
}

void ContentArt::hand_to(platform::Sprites& sprites) {
  if (const auto rasters = std::exchange(waiting_, std::nullopt)) sprites.set_rasters(*rasters);
}

protocol::ArtStore art_store_in(const std::filesystem::path& folder) {
  if (folder.empty()) return {};
  const auto cache = std::make_shared<content::ArtCache>(folder, kMostCachedBytes);
  return {[cache](const content::ArtHash& hash) { return cache->find(hash); },
          [cache](const content::ArtFile& file) { cache->keep(file); }};
}

}  // namespace wingmate::app
