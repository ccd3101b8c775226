// Highway compiles this file once for each instruction set, by including it again.
#include "client/platform/blend.hpp"

#include <bit>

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

HWY_INLINE void lay_small(Bitmap& target, int top, PixelBox clip, const Copy& copy) {
  const Bitmap& bitmap = copy.image->bitmap();
  const int stride = target.stride;
  const int width = bitmap.stride;
  const PixelBox shown = clip.within({copy.left, copy.top, copy.left + width, copy.top + bitmap.height});
  if (shown.empty()) return;
  Pixel* to = &target.at(shown.left, shown.top - top);
  const Pixel* from = &bitmap.at(shown.left - copy.left, shown.top - copy.top);
  int row = shown.top - copy.top;
  const int end = shown.bottom - copy.top;
  // At the widths of most bullets, an unrolled loop is quicker than skipping what is clear.
  if (shown.right - shown.left < width) [[unlikely]] {
    for (; row < end; ++row, to += stride, from += width) {
      lay(
          to, shown.right - shown.left,
          [](Pixels above, Pixels below) HWY_ATTR { return over(above, below); },
          [from](std::size_t i) HWY_ATTR { return hn::LoadU(PixelTag(), from + i); });
    }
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

void lay_small_image(Bitmap& target, int top, PixelBox clip, const Copy& copy) {
  lay_small(target, top, clip, copy);
}

/// A bit for each of `kCrowdPadding` tops that is less than `count` past `first`.
HWY_INLINE std::uint64_t tops_among(const std::uint16_t* tops, int first, int count) {
  const hn::CappedTag<std::uint16_t, kCrowdPadding> tag;
  const auto all_of = [&](int row) HWY_ATTR { return hn::Set(tag, static_cast<std::uint16_t>(row)); };
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < kCrowdPadding; i += hn::Lanes(tag)) {
    std::uint64_t part = 0;
    hn::StoreMaskBits(tag, hn::Lt(hn::Sub(hn::LoadU(tag, tops + i), all_of(first)), all_of(count)),
                      reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << i;
  }
  return bits;
}

void lay_crowd(Bitmap& target, int top, PixelBox clip, const Crowd& crowd) {
  const std::span<const Copy> copies = crowd.copies;
  const int highest = clip.top - crowd.tallest;
  for (std::size_t first = 0; first < copies.size(); first += kCrowdPadding) {
    for (std::uint64_t bits = tops_among(crowd.tops + first, highest, clip.bottom - highest); bits != 0;
         bits &= bits - 1) {
      const std::size_t i = first + std::countr_zero(bits);
      // Another core wrote them, and they come in runs.
      __builtin_prefetch(&copies[std::min(i + 8, copies.size() - 1)]);
      if (i < copies.size()) lay_small(target, top, clip, copies[i]);
    }
  }
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::platform {

HWY_EXPORT(lay_image);
HWY_EXPORT(lay_small_image);
HWY_EXPORT(lay_crowd);

void blend_image(Bitmap& target, int top, PixelBox clip, const Copy& copy, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_image)(target, top, clip, copy, tint);
}

void blend_small_image(Bitmap& target, int top, PixelBox clip, const Copy& copy) {
  HWY_DYNAMIC_DISPATCH(lay_small_image)(target, top, clip, copy);
}

void blend_crowd(Bitmap& target, int top, PixelBox clip, const Crowd& crowd) {
  HWY_DYNAMIC_DISPATCH(lay_crowd)(target, top, clip, crowd);
}

}  // namespace wingmate::platform
#endif
