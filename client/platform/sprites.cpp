#include "client/platform/sprites.hpp"

#include <SDL_image.h>

#include "client/platform/owned.hpp"
#include "shared/core/files.hpp"

namespace wingmate::platform {
namespace {

constexpr std::size_t kMostSvgBytes = 4 << 20;
/// Most GPUs take textures of this size, and it bounds the memory of a zoomed background.
constexpr float kLongestSidePixels = 8192;
constexpr std::uint64_t kSpriteLifeFrames = 2000;

/// SDL tells an SVG's size only by drawing it, so this draws the opening tag alone.
Vec2 natural_size(std::string_view svg) {
  const std::string blank = std::string(svg.substr(0, svg.find('>', svg.find("<svg")))) + "></svg>";
  const Owned<SDL_RWops, SDL_RWclose> stream(
      SDL_RWFromConstMem(blank.data(), static_cast<int>(blank.size())));
  const Owned<SDL_Surface, SDL_FreeSurface> surface(IMG_LoadSVG_RW(stream.get()));
  return surface ? Vec2{static_cast<float>(surface->w), static_cast<float>(surface->h)} : Vec2{};
}

Sprite load_sprite(const std::filesystem::path& path, float density) {
  const std::string svg = read_file(path, kMostSvgBytes).value_or("");
  const Vec2 size = natural_size(svg);
  const float allowed = std::min(density, kLongestSidePixels / std::max({size.x, size.y, 1.F}));
  return {Image(rasterise_svg(svg, std::max(1, static_cast<int>(std::lround(size.y * allowed))))), size,
          density};
}

}  // namespace

Sprites::Sprites(const std::filesystem::path& folder, bool patient) : patient_(patient) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
    if (!has_extension(entry.path(), ".svg")) continue;
    files_[entry.path().lexically_relative(folder).replace_extension().generic_string()].path = entry.path();
  }
}

std::string_view Sprites::first_with(std::string_view prefix) const {
  const auto found = files_.lower_bound(prefix);
  return found != files_.end() && found->first.starts_with(prefix) ? found->first : std::string_view();
}

std::string Sprites::source(std::string_view name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? "" : read_file(found->second.path, kMostSvgBytes).value_or("");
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

Sprites::Entry& Sprites::refresh(File& file, float size, float density, bool needed_now) {
  Entry& entry = file.sizes[size];
  entry.last_frame = frame_;
  if (is_ready(entry.coming)) entry.sprite = entry.coming.get();
  if (entry.sprite.density == density) return entry;
  if (patient_ || (needed_now && entry.sprite.density == 0)) {
    entry.sprite = load_sprite(file.path, density);
    entry.coming = {};
  } else if (!entry.coming.valid()) {
    entry.coming = worker_.submit([path = file.path, density] { return load_sprite(path, density); });
  }
  return entry;
}

void Sprites::next_frame() {
  ++frame_;
  worker_.next_frame();
  for (auto& [name, file] : files_) {
    std::erase_if(file.sizes,
                  [&](const auto& entry) { return entry.second.last_frame + kSpriteLifeFrames < frame_; });
  }
}

}  // namespace wingmate::platform
