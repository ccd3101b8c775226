#include "client/platform/screenshots.hpp"

#include <SDL_image.h>

#include "client/platform/owned.hpp"
#include "shared/core/files.hpp"
#include "shared/system/files.hpp"

namespace wingmate::platform {
namespace {

constexpr int kJpegQuality = 92;
constexpr std::ptrdiff_t kMostWaiting = 16;

Screenshots::Outcome save_numbered(const Bitmap& frame, const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return fail("cannot make {}: {}", folder.string(), error.message());
  for (int number = 1;; ++number) {
    std::filesystem::path path = folder / fmt::format("wingmate-{:04}.jpg", number);
    error = create_new_file(path);
    if (error == std::errc::file_exists) continue;
    if (error) return fail("cannot save {}: {}", path.string(), error.message());
    const Result<> saved = save_picture(frame, path);
    if (!saved) std::filesystem::remove(path, error);
    return saved.map([&] { return path; });
  }
}

}  // namespace

Result<> save_picture(const Bitmap& frame, const std::filesystem::path& path) {
  using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
  const Surface view(SDL_CreateRGBSurfaceWithFormatFrom(
      const_cast<Pixel*>(frame.pixels.data()), frame.width, frame.height, 32,
      frame.stride * static_cast<int>(sizeof(Pixel)), SDL_PIXELFORMAT_XRGB8888));
  const Surface opaque(SDL_ConvertSurfaceFormat(view.get(), SDL_PIXELFORMAT_RGB24, 0));
  const bool jpeg = has_extension(path, ".jpg") || has_extension(path, ".jpeg");
  if (!opaque || (jpeg ? IMG_SaveJPG(opaque.get(), path.string().c_str(), kJpegQuality)
                       : IMG_SavePNG(opaque.get(), path.string().c_str())) != 0) {
    return fail("cannot save {}: {}", path.string(), SDL_GetError());
  }
  return {};
}

Screenshots::~Screenshots() {
  for (const auto& pending : saving_) pending.wait();
}

void Screenshots::save(Bitmap frame) {
  if (std::ranges::count_if(saving_, [](const auto& each) { return !is_ready(each); }) >= kMostWaiting)
    return;
  saving_.push_back(
      worker_.submit([frame = std::move(frame), folder = folder_] { return save_numbered(frame, folder); }));
}

std::optional<Screenshots::Outcome> Screenshots::poll() {
  if (saving_.empty() || !is_ready(saving_.front())) return std::nullopt;
  Outcome outcome = saving_.front().get();
  saving_.pop_front();
  return outcome;
}

}  // namespace wingmate::platform
