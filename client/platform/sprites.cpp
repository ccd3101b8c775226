#include "client/platform/sprites.hpp"

#include <SDL_image.h>

#include <cstring>
#include <utility>

#include "client/platform/owned.hpp"
#include "client/platform/resize.hpp"
#include "client/platform/worker.hpp"
#include "shared/content/png.hpp"
#include "shared/core/files.hpp"

namespace wingmate::platform {
namespace {

constexpr std::size_t kMostSvgBytes = 4 << 20;
/// Most GPUs take textures of this size, and it bounds the memory of a zoomed background.
constexpr float kLongestSidePixels = 8192;
/// Only bytes reach a page's workers, so a raster goes as this mark, its size and its PNG.
constexpr std::string_view kRasterMark = "Raster";
constexpr std::uint64_t kSpriteLifeFrames = 2000;
constexpr std::uint64_t kSweepFramesApart = 100;
/// Enough for a few small sprites, which thus show on their first frame. A page must never wait.
constexpr Duration kWaitInFrame = std::chrono::milliseconds(kInBrowser ? 0 : 3);

/// SDL tells an SVG's size only by drawing it, so this draws the opening tag alone.
Vec2 natural_size(std::string_view svg) {
  const std::string blank = std::string(svg.substr(0, svg.find('>', svg.find("<svg")))) + "></svg>";
  const Owned<SDL_RWops, SDL_RWclose> stream(
      SDL_RWFromConstMem(blank.data(), static_cast<int>(blank.size())));
  const Owned<SDL_Surface, SDL_FreeSurface> surface(IMG_LoadSVG_RW(stream.get()));
  return surface ? Vec2{static_cast<float>(surface->w), static_cast<float>(surface->h)} : Vec2{};
}

/// How many pixels a side of a sprite takes.
int pixels_along(float side, Vec2 size, float density) {
  const float allowed = std::min(density, kLongestSidePixels / std::max({size.x, size.y, 1.F}));
  return std::max(1, static_cast<int>(std::lround(side * allowed)));
}

Sprite make_raster_sprite(std::string_view size_and_png, float density) {
  Vec2 size;
  std::memcpy(&size, size_and_png.data(), sizeof size);
  Result<content::Pixels> pixels = content::decode_png(size_and_png.substr(sizeof size));
  const Bitmap whole = pixels ? bitmap_of(pixels->argb, pixels->size.width, pixels->size.height) : Bitmap{};
  return {Image(resized(whole, pixels_along(size.x, size, density), pixels_along(size.y, size, density))),
          size, density};
}

}  // namespace

Sprite make_sprite(std::string_view contents, float density) {
  if (contents.starts_with(kRasterMark))
    return make_raster_sprite(contents.substr(kRasterMark.size()), density);
  const Vec2 size = natural_size(contents);
  return {Image(rasterise_svg(contents, pixels_along(size.y, size, density))), size, density};
}

std::string Sprites::File::contents() const {
  const Raster* raster = std::get_if<Raster>(&origin);
  if (raster == nullptr)
    return read_file(std::get<std::filesystem::path>(origin), kMostSvgBytes).value_or("");
  return std::string(kRasterMark)
      .append(reinterpret_cast<const char*>(&raster->size), sizeof raster->size)
      .append(raster->png.bytes());
}

Sprites::Sprites(const std::filesystem::path& folder, bool patient) : patient_(patient) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
    if (!has_extension(entry.path(), ".svg")) continue;
    files_[entry.path().lexically_relative(folder).replace_extension().generic_string()].origin =
        entry.path();
  }
}

void Sprites::set_rasters(const Rasters& rasters) {
  std::erase_if(files_, [&](const auto& file) {
    return std::holds_alternative<Raster>(file.second.origin) && !rasters.contains(file.first);
  });
  for (const auto& [name, raster] : rasters) files_.try_emplace(name, File{raster});
}

std::string_view Sprites::first_with(std::string_view prefix) const {
  const auto found = files_.lower_bound(prefix);
  return found != files_.end() && found->first.starts_with(prefix) ? found->first : std::string_view();
}

std::string Sprites::source(std::string_view name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? "" : found->second.contents();
}

const Sprite* Sprites::get(std::string_view name, float size, float density) {
  const auto found = files_.find(name);
  if (found == files_.end()) return nullptr;
  const Sprite& sprite = refresh(found->second, size, size * density, true).sprite;
  return sprite.image.empty() ? nullptr : &sprite;
}

bool Sprites::prepare(std::string_view name, float density) {
  const auto found = files_.find(name);
  return found == files_.end() || patient_ || refresh(found->second, 1, density, false).sprite.density > 0;
}

void Sprites::receive(Entry& entry, bool needed_now) {
  const auto preload = [&](const Sprite& sprite) {
    return painter_ == nullptr || painter_->preload(sprite.image);
  };
  // The painter drops what is neither drawn nor asked about.
  if (!needed_now) preload(entry.sprite);
  if (is_ready(entry.coming)) entry.arrived = entry.coming.get();
  if (entry.arrived && ((needed_now && entry.sprite.density == 0) || preload(*entry.arrived))) {
    entry.sprite = *std::move(entry.arrived);
    entry.arrived.reset();
  }
}

Sprites::Entry& Sprites::refresh(File& file, float size, float density, bool needed_now) {
  Entry& entry = file.sizes[size];
  entry.last_frame = frame_;
  receive(entry, needed_now);
  if (std::exchange(entry.last_density, density) != density) entry.steady_since = frame_;
  if (entry.sprite.density == density || entry.arrived) return entry;
  // A frame that resizes the window needs every core, and the next may ask for yet another size.
  if (!patient_ && entry.sprite.density > 0 && entry.steady_since == frame_) return entry;
  const Urgency urgency = needed_now && entry.sprite.density == 0 ? Urgency::Overdue : Urgency::Ahead;
  if (patient_) {
    entry.sprite = make_sprite(file.contents(), density);
  } else if (!entry.coming.valid() || urgency > entry.urgency) {
    entry.coming = rasteriser_.submit(file.contents(), density, urgency);
    entry.urgency = urgency;
    if (urgency == Urgency::Ahead) return entry;
    if (!waits_until_) waits_until_ = Clock::now() + kWaitInFrame;
    if (entry.coming.wait_until(*waits_until_) == std::future_status::ready)
      entry.sprite = entry.coming.get();
  }
  return entry;
}

void Sprites::next_frame() {
  ++frame_;
  waits_until_.reset();
  for (auto& [name, file] : files_) {
    for (auto& [size, entry] : file.sizes) {
      if (entry.arrived) receive(entry, false);
    }
    if (frame_ % kSweepFramesApart != 0) continue;
    std::erase_if(file.sizes,
                  [&](const auto& entry) { return entry.second.last_frame + kSpriteLifeFrames < frame_; });
  }
}

}  // namespace wingmate::platform
