#include "shared/content/png.hpp"

#include <png.h>

#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

class PngReader {
 public:
  PngReader() = default;
  PngReader(const PngReader&) = delete;
  ~PngReader() { png_image_free(&image_); }

  Result<PictureSize> read_header(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG"))
      return fail("is not a PNG file; export it as one, since renaming is not enough");
    if (png_image_begin_read_from_memory(&image_, bytes.data(), bytes.size()) == 0) return damage();
    if (image_.width > kMostPictureSide || image_.height > kMostPictureSide) {
      return fail("is too large: {}x{} pixels, and the limit is {} a side", image_.width, image_.height,
                  kMostPictureSide);
    }
    return PictureSize{static_cast<int>(image_.width), static_cast<int>(image_.height)};
  }

  Result<Pixels> read_pixels(PictureSize size) {
    image_.format = PNG_FORMAT_BGRA;
    // Paint programs save 16 bits with the same curve as 8, where libpng would assume linear light.
    image_.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Pixels pixels{size, std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    if (png_image_finish_read(&image_, nullptr, pixels.argb.data(), 0, nullptr) == 0) return damage();
    return pixels;
  }

 private:
  [[nodiscard]] tl::unexpected<std::string> damage() const {
    return fail("is damaged: {}", printable(image_.message, sizeof image_.message));
  }

  png_image image_{.version = PNG_IMAGE_VERSION};
};

}  // namespace

Result<PictureSize> measure_png(std::string_view bytes) { return PngReader{}.read_header(bytes); }

Result<Pixels> decode_png(std::string_view bytes) {
  PngReader reader;
  return reader.read_header(bytes).and_then([&](PictureSize size) { return reader.read_pixels(size); });
}

}  // namespace wingmate::content
