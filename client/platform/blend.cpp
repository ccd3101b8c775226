// Highway compiles this file once for each instruction set, by including it again.
#include "client/platform/blend.hpp"

#include <array>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/platform/blend.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wingmate::platform::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<Pixel, kRowPadding>;
using Pixels = hn::Vec<PixelTag>;

HWY_INLINE Pixels all(Pixel value) { return hn::Set(PixelTag(), value); }

// Channels are worked on two at a time, each with a spare byte above it for products and carries.
HWY_INLINE Pixels red_blue(Pixels pixels) { return hn::And(pixels, all(0x00ff00ff)); }
HWY_INLINE Pixels alpha_green(Pixels pixels) { return red_blue(hn::ShiftRight<8>(pixels)); }

/// Puts together pairs that were multiplied by 256ths.
HWY_INLINE Pixels join(Pixels reds_blues, Pixels alphas_greens) {
  return hn::Or(alpha_green(reds_blues), hn::And(alphas_greens, all(0xff00ff00)));
}

HWY_INLINE Pixels add_channels(Pixels a, Pixels b) {
#if HWY_TARGET == HWY_SCALAR
  const auto capped = [](Pixels sum) { return red_blue(hn::Or(sum, hn::Mul(alpha_green(sum), all(0xff)))); };
  return hn::Or(capped(hn::Add(red_blue(a), red_blue(b))),
                hn::ShiftLeft<8>(capped(hn::Add(alpha_green(a), alpha_green(b)))));
#else
  const hn::Repartition<std::uint8_t, PixelTag> bytes;
  return hn::BitCast(PixelTag(), hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
#endif
}

HWY_INLINE Pixels over(Pixels source, Pixels target) {
  const Pixels kept = hn::Sub(all(256), hn::ShiftRight<24>(source));
  return add_channels(source, join(hn::Mul(red_blue(target), kept), hn::Mul(alpha_green(target), kept)));
}

HWY_INLINE Pixels tinted(Pixels pixels, Pixel tint) {
  const auto share = [tint](int shift) { return (tint >> shift & 0xff) + (tint >> (shift + 7) & 1); };
  const Pixels low = all(0xff);
  const Pixels high = all(0xff0000);
  const Pixels upper = hn::ShiftRight<8>(pixels);
  return join(
      hn::Or(hn::Mul(hn::And(pixels, high), all(share(16))), hn::Mul(hn::And(pixels, low), all(share(0)))),
      hn::Or(hn::Mul(hn::And(upper, high), all(share(24))), hn::Mul(hn::And(upper, low), all(share(8)))));
}

/// `share` is in 256ths.
HWY_INLINE Pixels between(Pixels from, Pixels to, Pixels share) {
  const Pixels rest = hn::Sub(all(256), share);
  return join(hn::Add(hn::Mul(red_blue(from), rest), hn::Mul(red_blue(to), share)),
              hn::Add(hn::Mul(alpha_green(from), rest), hn::Mul(alpha_green(to), share)));
}

/// Lays `source(i)` over the vector at each `i`. A last, partial vector goes by way of a buffer.
template <class Source>
HWY_INLINE void lay(Pixel* target, std::size_t count, const Source& source) {
  const PixelTag tag;
  std::size_t i = 0;
  for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) {
    hn::StoreU(over(source(i), hn::LoadU(tag, target + i)), tag, target + i);
  }
  if (i == count) return;
  std::array<Pixel, kRowPadding> rest{};
  std::copy(target + i, target + count, rest.begin());
  hn::StoreU(over(source(i), hn::LoadU(tag, rest.data())), tag, rest.data());
  std::copy_n(rest.begin(), count - i, target + i);
}

void lay_colour(Pixel* target, std::size_t count, Pixel colour) {
  if (colour >> 24 == 0xff) return void(std::fill_n(target, count, colour));
  lay(target, count, [colour](std::size_t) HWY_ATTR { return all(colour); });
}

void lay_row(Pixel* target, std::size_t count, const Pixel* source, Pixel tint) {
  lay(target, count, [=](std::size_t i) HWY_ATTR {
    const Pixels pixels = hn::LoadU(PixelTag(), source + i);
    return tint == kNoTint ? pixels : tinted(pixels, tint);
  });
}

void lay_bitmap(Pixel* target, int target_stride, const Bitmap& bitmap) {
  const PixelTag tag;
  const Pixel* source = bitmap.pixels.data();
  const std::size_t width = bitmap.stride;
  for (int rows = bitmap.height; rows > 0; --rows, source += width, target += target_stride) {
    for (std::size_t i = 0; i < width; i += hn::Lanes(tag)) {
      hn::StoreU(over(hn::LoadU(tag, source + i), hn::LoadU(tag, target + i)), tag, target + i);
    }
  }
}

/// Where along one axis the samples from number `first` on fall, in 256ths of a pixel.
HWY_INLINE Pixels places(std::size_t first, float start, float step, int size) {
  const hn::RebindToFloat<PixelTag> floats;
  const auto steps = hn::Mul(hn::Iota(floats, static_cast<float>(first)), hn::Set(floats, step * 256));
  const auto place = hn::Add(steps, hn::Set(floats, start * 256 - 128));
  const auto inside =
      hn::Min(hn::Max(place, hn::Zero(floats)), hn::Set(floats, static_cast<float>(size - 1) * 256));
  return hn::BitCast(PixelTag(), hn::ConvertTo(hn::RebindToSigned<PixelTag>(), inside));
}

void lay_samples(Pixel* target, std::size_t count, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint) {
  const auto fetch = [pixels = source.pixels.data()](Pixels row, Pixels column) HWY_ATTR {
    return hn::GatherIndex(PixelTag(), pixels,
                           hn::BitCast(hn::RebindToSigned<PixelTag>(), hn::Add(row, column)));
  };
  const auto sample = [=, width = source.width, height = source.height,
                       stride = source.stride](std::size_t i) HWY_ATTR {
    const Pixels x = places(i, start.x, step.x, width);
    const Pixels y = places(i, start.y, step.y, height);
    const Pixels left = hn::ShiftRight<8>(x);
    const Pixels right = hn::ShiftRight<8>(hn::Add(x, all(255)));
    const Pixels top = hn::Mul(hn::ShiftRight<8>(y), all(stride));
    const Pixels bottom = hn::Mul(hn::ShiftRight<8>(hn::Add(y, all(255))), all(stride));
    const Pixels across = hn::And(x, all(255));
    // Lines, rings and gradients come from a single column, which saves half the gathers.
    const auto row = [&](Pixels start_of_row) HWY_ATTR {
      const Pixels first = fetch(start_of_row, left);
      return width == 1 ? first : between(first, fetch(start_of_row, right), across);
    };
    return tinted(between(row(top), row(bottom), hn::And(y, all(255))), tint);
  };
  // Each row of an upright gradient is of one colour.
  if (step == Vec2{}) return lay_colour(target, count, hn::GetLane(sample(0)));
  lay(target, count, sample);
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::platform {

HWY_EXPORT(lay_colour);
HWY_EXPORT(lay_row);
HWY_EXPORT(lay_bitmap);
HWY_EXPORT(lay_samples);

void blend_colour(std::span<Pixel> target, Pixel colour) {
  HWY_DYNAMIC_DISPATCH(lay_colour)(target.data(), target.size(), colour);
}

void blend_row(std::span<Pixel> target, const Pixel* source, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_row)(target.data(), target.size(), source, tint);
}

void blend_bitmap(Pixel* target, int target_stride, const Bitmap& source) {
  HWY_DYNAMIC_DISPATCH(lay_bitmap)(target, target_stride, source);
}

void blend_samples(std::span<Pixel> target, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_samples)(target.data(), target.size(), source, start, step, tint);
}

}  // namespace wingmate::platform
#endif
