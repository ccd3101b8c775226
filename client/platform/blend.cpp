// Highway compiles this file once for each instruction set, by including it again.
#include "client/platform/blend.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/platform/blend.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "client/platform/pixel_lanes-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wingmate::platform::HWY_NAMESPACE {

void lay_image(Bitmap& target, int top, PixelBox clip, const Copy& copy, Pixel tint) {
  const Image& image = *copy.image;
  const Bitmap& bitmap = image.bitmap();
  const int left = copy.left;
  const int end = std::min(clip.bottom - copy.top, bitmap.height);
  with_tinted_blend(tint, [&](const auto& blend) HWY_ATTR {
    for (int row = std::max(clip.top - copy.top, 0); row < end; ++row) {
      Pixel* line = &target.at(0, copy.top + row - top);
      for (const Image::Run& run : image.runs(row)) {
        const int from = std::max(left + run.left, clip.left);
        const int to = std::min(left + run.right, clip.right);
        if (from >= to) continue;
        const auto source = [first = &bitmap.at(from - left, row)](std::size_t i)
                                HWY_ATTR { return hn::LoadU(PixelTag(), first + i); };
        run.opaque&& tint == kNoTint ? cover(line + from, to - from, source)
                                     : lay(line + from, to - from, blend, source);
      }
    }
  });
}

HWY_INLINE void lay_vectors(Pixel* target, const Pixel* source, std::size_t first, std::size_t end) {
  const PixelTag tag;
  for (std::size_t i = first; i < end; i += hn::Lanes(tag)) {
    hn::StoreU(over(hn::LoadU(tag, source + i), hn::LoadU(tag, target + i)), tag, target + i);
  }
}

void lay_copies(Bitmap& target, int top, PixelBox clip, std::span<const Copy> copies) {
  const int stride = target.stride;
  for (const Copy& copy : copies) {
    const Bitmap& bitmap = copy.image->bitmap();
    const int width = bitmap.stride;
    const PixelBox shown = clip.within({copy.left, copy.top, copy.left + width, copy.top + bitmap.height});
    if (shown.empty()) continue;
    Pixel* to = &target.at(shown.left, shown.top - top);
    const Pixel* from = &bitmap.at(shown.left - copy.left, shown.top - copy.top);
    int row = shown.top - copy.top;
    const int end = shown.bottom - copy.top;
    // At the widths of most bullets, an unrolled loop is quicker than skipping what is clear.
    if (shown.right - shown.left < width) {
      lay_image(target, top, clip, copy, kNoTint);
    } else if (width == 16) {
      for (; row < end; ++row, to += stride, from += 16) lay_vectors(to, from, 0, 16);
    } else if (width == 24) {
      for (; row < end; ++row, to += stride, from += 24) lay_vectors(to, from, 0, 24);
    } else {
      for (; row < end; ++row, to += stride, from += width) {
        const std::span<const Image::Run> runs = copy.image->runs(row);
        if (!runs.empty()) lay_vectors(to, from, runs.front().left, runs.back().right);
      }
    }
  }
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::platform {

HWY_EXPORT(lay_image);
HWY_EXPORT(lay_copies);

void blend_image(Bitmap& target, int top, PixelBox clip, const Copy& copy, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_image)(target, top, clip, copy, tint);
}

void blend_copies(Bitmap& target, int top, PixelBox clip, std::span<const Copy> copies) {
  HWY_DYNAMIC_DISPATCH(lay_copies)(target, top, clip, copies);
}

}  // namespace wingmate::platform
#endif
