#include "shared/content/packed_art.hpp"

#include <algorithm>
#include <cmath>

#include "shared/content/vorbis.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/field.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

/// A ship must fit its cards in the lobby and the HUD, and neither it nor its fire may hide the field.
float longest_side(ArtKind kind) {
  constexpr float kLongestShip = 48;
  constexpr float kLongestShot = 168;
  if (kind == ArtKind::Ship) return kLongestShip;
  return kind == ArtKind::Shot ? kLongestShot : kFieldHeight;
}

}  // namespace

Result<> ArtBudget::admit(ArtKind kind, const ArtFile& file, int density) {
  const std::size_t size = file.bytes().size();
  bytes_ += size;
  if (size > kMostArtFileBytes)
    return fail("is too large: {} bytes, and the limit is {}", size, kMostArtFileBytes);
  if (++files_ > kMostArtFiles)
    return fail("is one too many: the limit is {} pictures and tunes", kMostArtFiles);
  if (bytes_ > kMostArtBytes) return fail("takes the pictures and tunes past {} bytes in all", kMostArtBytes);
  if (kind != ArtKind::Tune) return admit_picture(kind, file, density);
  if (++tunes_ > kMostTunes) return fail("is one too many: the limit is {} tunes", kMostTunes);
  return VorbisStream::open(file).map([](const auto& /*stream*/) {});
}

Result<> ArtBudget::admit_picture(ArtKind kind, const ArtFile& file, int density) {
  const Result<PictureSize> size = measure_png(file.bytes());
  if (!size) return tl::unexpected(size.error());
  const Vec2 drawn = drawn_size(kind, *size, density);
  file_pixels_ += static_cast<std::size_t>(size->width) * size->height;
  field_pixels_ += static_cast<std::size_t>(drawn.x * drawn.y);
  if (file_pixels_ > kMostFilePixels)
    return fail("takes the pictures past {} pixels in all", kMostFilePixels);
  if (field_pixels_ > kMostFieldPixels)
    return fail("takes the pictures past {} pixels in all, as they are drawn on the field", kMostFieldPixels);
  return decode_png(file.bytes()).and_then([](const Pixels& pixels) {
    const bool shows = std::ranges::any_of(pixels.argb, [](std::uint32_t pixel) { return pixel >> 24 != 0; });
    return shows ? Result<>{} : fail("is wholly transparent, so nobody would see it");
  });
}

Result<> check_art(const Source& source) {
  constexpr std::size_t kMostQuoted = 100;
  if (source.art.size() > kMostArtFiles)
    return fail("there are more than {} pictures and tunes", kMostArtFiles);
  ArtBudget budget;
  const auto admit = [&](const SourceArt& art, std::size_t index) -> Result<> {
    const std::optional<SourceLayer>& layer = art.layers[index];
    if (!layer) return index == 0 ? fail("was not sent") : Result<>{};
    if (layer->file >= source.art.size()) return fail("was not sent");
    if (spec_of(art.kind).layers[index].packed.empty()) return fail("is a layer that its kind does not have");
    if (layer->density < 1 || layer->density > kMostDensity) return fail("has a density out of range");
    return budget.admit(art.kind, source.art[layer->file], layer->density);
  };
  for (const SourceArt& art : source.outline.art) {
    for (std::size_t index = 0; index < kMostArtLayers; ++index) {
      if (const Result<> admitted = admit(art, index); !admitted) {
        return fail("{}{} {}", printable(art.name, kMostQuoted), spec_of(art.kind).layers[index].packed,
                    admitted.error());
      }
    }
  }
  return {};
}

std::string key_of(const SourceArt& art, const Source& source) {
  Bytes identity;
  for (const std::optional<SourceLayer>& layer : art.layers) {
    identity.push_back(layer ? layer->density : 0);
    if (layer) std::ranges::copy(source.art[layer->file].hash(), std::back_inserter(identity));
  }
  // '~' sorts last, so the first background by name, which stands in for a missing one, is the game's own.
  return fmt::format("~{:016x}", checksum_of(identity));
}

Vec2 drawn_size(ArtKind kind, PictureSize size, int density) {
  constexpr float kShortestBackground = 32;
  constexpr float kTallestBackground = 4096;
  const Vec2 pixels{static_cast<float>(size.width), static_cast<float>(size.height)};
  if (kind == ArtKind::Background) {
    return {kFieldWidth, std::clamp(std::round(pixels.y * kFieldWidth / pixels.x), kShortestBackground,
                                    kTallestBackground)};
  }
  return pixels *
         std::min(1 / static_cast<float>(density), longest_side(kind) / std::max(pixels.x, pixels.y));
}

std::vector<PackedArt> packed_art(const Source& source) {
  std::vector<PackedArt> files;
  for (const SourceArt& art : source.outline.art) {
    const ArtSpec& spec = spec_of(art.kind);
    const std::string key = key_of(art, source);
    for (std::size_t index = 0; index < kMostArtLayers; ++index) {
      const bool borrows = spec.by_seat && index < kSeatCount && !art.layers[index];
      const std::optional<SourceLayer>& layer = art.layers[borrows ? 0 : index];
      if (!layer) continue;
      files.push_back(
          {art.kind,
           art.kind == ArtKind::Tune ? key : fmt::format("{}/{}{}", spec.folder, key, spec.layers[index].own),
           source.art[layer->file], layer->density});
    }
  }
  return files;
}

}  // namespace wingmate::content
