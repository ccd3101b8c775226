#include "client/platform/gpu_renderer.hpp"

#include <SDL.h>

#include <array>
#include <optional>
#include <unordered_map>
#include <utility>

#include "client/platform/gl_instancer.hpp"
#include "client/platform/gpu_output.hpp"
#include "client/platform/resize.hpp"

namespace wingmate::platform {
namespace {

constexpr int kAtlasSide = 4096;
constexpr int kLargestInAtlas = 512;
/// Shelves come in multiples of this height.
constexpr int kShelfStep = 16;
constexpr std::uint64_t kTextureLifeFrames = 600;
/// About a millisecond's worth. A stage's backgrounds, sent at once, take several frames' time.
constexpr int kPreloadedPixelsInFrame = 1 << 18;

Texture make_texture(SDL_Renderer* device, int width, int height) {
  Texture texture(
      SDL_CreateTexture(device, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height));
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  SDL_SetTextureBlendMode(
      texture.get(), SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                                SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
  return texture;
}

/// The rows from `first` up to `end`, of a bitmap whose corner is `at`.
void upload(SDL_Texture* texture, SDL_Point at, const Bitmap& bitmap, int first, int end) {
  const SDL_Rect place{at.x, at.y + first, bitmap.width, end - first};
  SDL_UpdateTexture(texture, &place, &bitmap.at(0, first), bitmap.stride * static_cast<int>(sizeof(Pixel)));
}

bool suits_atlas(const Bitmap& bitmap) { return std::max(bitmap.width, bitmap.height) <= kLargestInAtlas; }

/// Repeats the edge pixels all round, so that filtering never reaches a neighbour in the atlas.
Bitmap with_margin(const Bitmap& bitmap) {
  Bitmap wider(bitmap.width + 2, bitmap.height + 2);
  for (int y = 0; y < wider.height; ++y) {
    for (int x = 0; x < wider.width; ++x) {
      wider.at(x, y) =
          bitmap.at(std::clamp(x - 1, 0, bitmap.width - 1), std::clamp(y - 1, 0, bitmap.height - 1));
    }
  }
  return wider;
}

class GpuRenderer final : public Renderer, Painter {
 public:
  GpuRenderer(std::unique_ptr<GpuOutput> output, Texture atlas)
      : output_(std::move(output)),
        instancer_(GlInstancer::open(output_->device())),
        atlas_(std::move(atlas)) {
    Bitmap white(1, 1);
    white.at(0, 0) = kNoTint;
    white_ = Image(std::move(white));
  }

  bool set_vsync(bool on) override { return output_->set_vsync(on); }

  bool set_turn(Turn turn) override {
    output_->set_turn(turn);
    return true;
  }

  [[nodiscard]] bool is_lost() const override { return output_->is_lost(); }

  PixelBox begin() override {
    flush();
    ++frame_;
    preloaded_pixels_ = 0;
    std::erase_if(homes_, [&](const auto& entry) {
      return entry.second.own && entry.second.last_frame + kTextureLifeFrames < frame_;
    });
    extent_ = output_->begin();
    return extent_;
  }

  Painter& painter() override { return *this; }

  Bitmap capture() override {
    flush();
    Bitmap frame(extent_.right, extent_.bottom);
    SDL_RenderReadPixels(output_->device(), nullptr, SDL_PIXELFORMAT_ARGB8888, frame.pixels.data(),
                         frame.stride * static_cast<int>(sizeof(Pixel)));
    return frame;
  }

  void finish() override {
    flush();
    output_->finish();
  }

  void present() override {
    finish();
    output_->present();
  }

 private:
  /// Where an image is kept.
  struct Home {
    std::optional<Texture> own;  ///< None if it is in the atlas, and null if the GPU has no room for it.
    Vec2 corner;
    Vec2 texture_size;
    int rows_missing = 0;  ///< At the bottom.
    std::uint64_t last_frame = 0;
  };

  void clip(PixelBox box) override {
    flush();
    clip_ = box;
    const SDL_Rect rect{box.left, box.top, box.right - box.left, box.bottom - box.top};
    if (!box.empty()) SDL_RenderSetClipRect(output_->device(), &rect);
  }

  void copy(const Image& image, int left, int top, Pixel tint) override {
    const Vec2 size = image.bitmap().size();
    const auto corner = [&](Vec2 source) {
      return Corner{source + Vec2{static_cast<float>(left), static_cast<float>(top)}, source};
    };
    polygon(std::array{corner({}), corner({size.x, 0}), corner(size), corner({0, size.y})}, &image, tint);
  }

  void copy_all(std::span<const Copy> copies) override {
    if (!instancer_) return Painter::copy_all(copies);
    if (copies.empty() || clip_.empty()) return;
    flush();
    const PixelBox clip = clip_;
    for (const auto [image, left, top] : copies) {
      const GlInstancer::Patch* patch = patch_of(*image);
      if (patch == nullptr) [[unlikely]] {
        flush();
        copy(*image, left, top, kNoTint);
        flush();
      } else if (left < clip.right && left + patch->width > clip.left && top < clip.bottom &&
                 top + patch->height > clip.top) {
        instances_.emplace_back() = {*patch, static_cast<std::int16_t>(left), static_cast<std::int16_t>(top)};
      }
    }
    flush();
  }

  bool preload(const Image& image) override {
    const Bitmap& bitmap = image.bitmap();
    if (suits_atlas(bitmap)) return true;
    if (preloaded_pixels_ >= kPreloadedPixelsInFrame && !homes_.contains(image.id())) return false;
    Home& home = find_home(image);
    const int rows = std::min(
        home.rows_missing, (kPreloadedPixelsInFrame - preloaded_pixels_ + bitmap.width - 1) / bitmap.width);
    if (rows > 0) {
      add_rows(home, bitmap, rows);
      preloaded_pixels_ += rows * bitmap.width;
    }
    return home.rows_missing == 0;
  }

  [[nodiscard]] bool turns_quickly() const override { return true; }

  void polygon(std::span<const Corner> corners, const Image* image, Pixel tint) override {
    if (clip_.empty()) return;
    const Home& home = home_of(image != nullptr ? *image : white_);
    SDL_Texture* texture = home.own ? home.own->get() : atlas_.get();
    if (texture == nullptr) return;
    if (texture != batch_texture_) flush();
    batch_texture_ = texture;
    const auto channel = [tint](int shift) { return static_cast<Uint8>(tint >> shift); };
    const int first = static_cast<int>(vertices_.size());
    for (const Corner& corner : corners) {
      const Vec2 source = home.corner + corner.source;
      vertices_.push_back({{corner.position.x, corner.position.y},
                           {channel(16), channel(8), channel(0), channel(24)},
                           {source.x / home.texture_size.x, source.y / home.texture_size.y}});
    }
    for (int i = first + 2; i < static_cast<int>(vertices_.size()); ++i) {
      for (const int index : {first, i - 1, i}) indices_.push_back(index);
    }
  }

  /// Instances and vertices are never waiting at the same time.
  void flush() {
    if (!instances_.empty()) instancer_->draw(atlas_.get(), instances_, extent_, clip_);
    instances_.clear();
    if (vertices_.empty()) return;
    SDL_RenderGeometry(output_->device(), batch_texture_, vertices_.data(),
                       static_cast<int>(vertices_.size()), indices_.data(),
                       static_cast<int>(indices_.size()));
    vertices_.clear();
    indices_.clear();
  }

  /// Null if it is too large for the atlas.
  const GlInstancer::Patch* patch_of(const Image& image) {
    auto& [id, patch] = patches_[image.id() % patches_.size()];
    if (id == image.id()) [[likely]]
      return &patch;
    const Home& home = home_of(image);
    if (home.own) return nullptr;
    const auto whole = [](auto pixels) { return static_cast<std::int16_t>(pixels); };
    id = image.id();
    patch = {whole(home.corner.x), whole(home.corner.y), whole(image.bitmap().width),
             whole(image.bitmap().height)};
    return &patch;
  }

  const Home& home_of(const Image& image) {
    Home& home = find_home(image);
    if (home.rows_missing > 0) add_rows(home, image.bitmap(), home.rows_missing);
    return home;
  }

  static void add_rows(Home& home, const Bitmap& bitmap, int rows) {
    const int first = bitmap.height - std::exchange(home.rows_missing, home.rows_missing - rows);
    if (home.own) upload(home.own->get(), {}, bitmap, first, first + rows);
  }

  Home& find_home(const Image& image) {
    auto found = homes_.find(image.id());
    if (found == homes_.end()) found = homes_.emplace(image.id(), settle(image.bitmap())).first;
    found->second.last_frame = frame_;
    return found->second;
  }

  Home settle(const Bitmap& bitmap) {
    if (!suits_atlas(bitmap)) {
      // Some GPUs stop at 4,096 pixels, and a background at 4K is taller.
      const SDL_Point size = output_->fitted({bitmap.width, bitmap.height});
      Texture own = make_texture(output_->device(), size.x, size.y);
      if (size.x == bitmap.width && size.y == bitmap.height)
        return {std::move(own), {}, bitmap.size(), bitmap.height};
      upload(own.get(), {}, resized(bitmap, size.x, size.y), 0, size.y);
      return {std::move(own), {}, bitmap.size()};
    }
    const Bitmap padded = with_margin(bitmap);
    const SDL_Point place = find_room(padded.width, padded.height);
    upload(atlas_.get(), place, padded, 0, padded.height);
    return {std::nullopt,
            {static_cast<float>(place.x + 1), static_cast<float>(place.y + 1)},
            {kAtlasSide, kAtlasSide}};
  }

  void empty_atlas() {
    std::erase_if(homes_, [](const auto& entry) { return !entry.second.own; });
    patches_.fill({});
    shelves_.clear();
    shelved_height_ = 0;
  }

  /// A full atlas starts afresh; whatever is still in use comes back as it is drawn.
  SDL_Point find_room(int width, int height) {
    const int shelf_height = (height + kShelfStep - 1) / kShelfStep * kShelfStep;
    if (const auto open = shelves_.find(shelf_height);
        open == shelves_.end() || open->second.x + width > kAtlasSide) {
      if (shelved_height_ + shelf_height > kAtlasSide) {
        flush();
        empty_atlas();
      }
      shelves_[shelf_height] = {0, shelved_height_};
      shelved_height_ += shelf_height;
    }
    SDL_Point& next = shelves_[shelf_height];
    return {std::exchange(next.x, next.x + width), next.y};
  }

  std::unique_ptr<GpuOutput> output_;
  std::unique_ptr<GlInstancer> instancer_;
  Texture atlas_;
  Image white_;
  std::unordered_map<std::uint64_t, Home> homes_;
  /// The homes that `copy_all` last used, by the low bits of their images' ids.
  std::array<std::pair<std::uint64_t, GlInstancer::Patch>, 4096> patches_{};
  std::unordered_map<int, SDL_Point> shelves_;  ///< The next free place, by the shelf's height.
  int shelved_height_ = 0;

  std::uint64_t frame_ = 0;
  int preloaded_pixels_ = 0;  ///< In this frame.
  PixelBox extent_;
  PixelBox clip_;
  SDL_Texture* batch_texture_ = nullptr;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
  std::vector<GlInstancer::Instance> instances_;
};

}  // namespace

Result<std::unique_ptr<Renderer>> make_gpu_renderer(SDL_Window* window, bool allow_emulation) {
  Result<std::unique_ptr<GpuOutput>> output = GpuOutput::open(window, allow_emulation);
  if (!output) return tl::unexpected(output.error());
  Texture atlas = make_texture((*output)->device(), kAtlasSide, kAtlasSide);
  if (!atlas) return fail("cannot use the GPU: {}", SDL_GetError());
  return std::make_unique<GpuRenderer>(std::move(*output), std::move(atlas));
}

}  // namespace wingmate::platform
