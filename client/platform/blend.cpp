// Highway compiles this file once for each instruction set, by including it again.
#include "client/platform/blend.hpp"

#include <array>
#include <cstring>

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

// Channels are worked on two at a time, each in a half of the pixel, with a spare byte for products.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels high_bytes(Pixels pixels) { return hn::And(hn::ShiftRight<8>(pixels), all(0x00ff00ff)); }

HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
  return hn::Or(hn::And(hn::Mul(a, b), all(0xffff)),
                hn::Mul(hn::And(a, all(0xffff0000)), hn::ShiftRight<16>(b)));
}

HWY_INLINE Pixels add_channels(Pixels a, Pixels b) {
  const Pixels low = all(0x00ff00ff);
  const auto capped = [&](Pixels sum) {
    return hn::And(hn::Or(sum, hn::Mul(high_bytes(sum), all(0xff))), low);
  };
  return hn::Or(capped(hn::Add(hn::And(a, low), hn::And(b, low))),
                hn::ShiftLeft<8>(capped(hn::Add(high_bytes(a), high_bytes(b)))));
}
#else
using HalfTag = hn::Repartition<std::uint16_t, PixelTag>;
using ByteTag = hn::Repartition<std::uint8_t, PixelTag>;

HWY_INLINE Pixels high_bytes(Pixels pixels) {
  return hn::BitCast(PixelTag(), hn::ShiftRight<8>(hn::BitCast(HalfTag(), pixels)));
}

HWY_INLINE Pixels multiply_halves(Pixels a, Pixels b) {
  return hn::BitCast(PixelTag(), hn::Mul(hn::BitCast(HalfTag(), a), hn::BitCast(HalfTag(), b)));
}

HWY_INLINE Pixels add_channels(Pixels a, Pixels b) {
  return hn::BitCast(PixelTag(), hn::SaturatedAdd(hn::BitCast(ByteTag(), a), hn::BitCast(ByteTag(), b)));
}
#endif

HWY_INLINE Pixels low_bytes(Pixels pixels) { return hn::And(pixels, all(0x00ff00ff)); }
HWY_INLINE Pixels in_both_halves(Pixels low) { return hn::Or(low, hn::ShiftLeft<16>(low)); }
/// What is left of a whole, in 256ths.
HWY_INLINE Pixels rest_of(Pixels shares) { return hn::Sub(all(0x01000100), shares); }

/// Puts together pairs that were multiplied by 256ths.
HWY_INLINE Pixels join(Pixels reds_blues, Pixels alphas_greens) {
  return hn::Or(high_bytes(reds_blues), hn::AndNot(all(0x00ff00ff), alphas_greens));
}

HWY_INLINE Pixels scaled(Pixels pixels, Pixels red_blue_shares, Pixels alpha_green_shares) {
  return join(multiply_halves(low_bytes(pixels), red_blue_shares),
              multiply_halves(high_bytes(pixels), alpha_green_shares));
}

HWY_INLINE Pixels alpha_in_both_halves(Pixels pixels) {
  // For WebAssembly, Highway 1.0 looks bytes up one at a time.
#if HWY_TARGET == HWY_SCALAR || HWY_ARCH_WASM
  return in_both_halves(hn::ShiftRight<24>(pixels));
#else
  alignas(16) static constexpr std::array<Pixel, 4> kPlaces{0x80038003, 0x80078007, 0x800b800b, 0x800f800f};
  return hn::TableLookupBytesOr0(pixels, hn::LoadDup128(PixelTag(), kPlaces.data()));
#endif
}

HWY_INLINE Pixels over(Pixels source, Pixels target) {
  const Pixels kept = rest_of(alpha_in_both_halves(source));
  return add_channels(source, scaled(target, kept, kept));
}

HWY_INLINE Pixels between(Pixels from, Pixels to, Pixels shares) {
  const Pixels rest = rest_of(shares);
  return join(hn::Add(multiply_halves(low_bytes(from), rest), multiply_halves(low_bytes(to), shares)),
              hn::Add(multiply_halves(high_bytes(from), rest), multiply_halves(high_bytes(to), shares)));
}

/// Blends `source(i)` with the vector at each `i`. What a last, partial vector has too many is made clear.
HWY_INLINE void lay_by(const auto& blend, Pixel* target, std::size_t count, const auto& source) {
  const PixelTag tag;
  std::size_t i = 0;
  for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) {
    hn::StoreU(blend(source(i), hn::LoadU(tag, target + i)), tag, target + i);
  }
  if (i == count) return;
  const Pixels last = hn::IfThenElseZero(hn::FirstN(tag, count - i), source(i));
  hn::StoreU(blend(last, hn::LoadU(tag, target + i)), tag, target + i);
}

HWY_INLINE void lay(Pixel* target, std::size_t count, Pixel tint, const auto& source) {
  const auto paint = [](Pixels above, Pixels below) HWY_ATTR { return over(above, below); };
  if (tint == kNoTint) return lay_by(paint, target, count, source);
  // A byte of 255 must be a whole 256.
  const auto shares = [](Pixel pair) HWY_ATTR { return all((pair & 0x00ff00ff) + (pair >> 7 & 0x00010001)); };
  const auto tinted = [&](std::size_t i)
                          HWY_ATTR { return scaled(source(i), shares(tint), shares(tint >> 8)); };
  const auto light = [](Pixels above, Pixels below) HWY_ATTR { return add_channels(above, below); };
  tint >> 24 == 0 ? lay_by(light, target, count, tinted) : lay_by(paint, target, count, tinted);
}

void lay_colour(Pixel* target, std::size_t count, Pixel colour) {
  const PixelTag tag;
  std::size_t filled = 0;
  if (colour >> 24 == 0xff) {
    for (; filled + hn::Lanes(tag) <= count; filled += hn::Lanes(tag))
      hn::StoreU(all(colour), tag, target + filled);
  }
  lay(target + filled, count - filled, kNoTint, [colour](std::size_t) HWY_ATTR { return all(colour); });
}

void lay_row(Pixel* target, std::size_t count, const Pixel* source, Pixel tint) {
  lay(target, count, tint, [source](std::size_t i) HWY_ATTR { return hn::LoadU(PixelTag(), source + i); });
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
      for (; row < end; ++row, to += stride, from += width)
        lay_row(to, shown.right - shown.left, from, kNoTint);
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

/// In 65,536ths, since WebAssembly clamps whole numbers much faster. Sums wrap only far outside any bitmap.
HWY_INLINE Pixels fixed(float pixels) {
  constexpr float kFarthest = 32000;
  return all(std::abs(pixels) < kFarthest ? static_cast<Pixel>(static_cast<std::int32_t>(pixels * 65536))
                                          : 0);
}

/// Where along one axis the samples with these numbers fall, in 256ths of a pixel.
HWY_INLINE Pixels places(Pixels numbers, Pixels start, Pixels step, int size) {
  const hn::RebindToSigned<PixelTag> tag;
  const auto place = hn::ShiftRight<8>(hn::BitCast(tag, hn::Add(start, hn::Mul(numbers, step))));
  return hn::BitCast(PixelTag(), hn::Min(hn::Max(place, hn::Zero(tag)), hn::Set(tag, (size - 1) * 256)));
}

/// The four pixels round each of a batch of samples. Gathering them in pairs, and well before they are
/// needed, is quicker than any gather instruction.
struct Neighbours {
  static constexpr std::size_t kBatch = 64;

  std::array<Pixel, kBatch> across;
  std::array<Pixel, kBatch> down;
  std::array<Pixel, 2 * kBatch> upper;
  std::array<Pixel, 2 * kBatch> lower;
};

HWY_INLINE void gather(Neighbours& near, std::size_t count, const Bitmap& source, Vec2 start, Vec2 step) {
  const PixelTag tag;
  std::array<Pixel, Neighbours::kBatch> upper_places;
  std::array<Pixel, Neighbours::kBatch> lower_places;
  const Pixels left = fixed(start.x - 0.5F);
  const Pixels top = fixed(start.y - 0.5F);
  const Pixels rightwards = fixed(step.x);
  const Pixels downwards = fixed(step.y);
  const Pixels stride = all(source.stride);
  const int width = source.width;
  const int height = source.height;
  Pixels numbers = hn::Iota(tag, 0);
  std::size_t gathered = 0;
  for (; gathered < count; gathered += hn::Lanes(tag), numbers = hn::Add(numbers, all(hn::Lanes(tag)))) {
    const Pixels x = places(numbers, left, rightwards, width);
    const Pixels y = places(numbers, top, downwards, height);
    const auto place = [&](Pixels row) HWY_ATTR {
      return hn::Add(hn::Mul(hn::ShiftRight<8>(row), stride), hn::ShiftRight<8>(x));
    };
    hn::StoreU(place(y), tag, &upper_places[gathered]);
    hn::StoreU(place(hn::Add(y, all(255))), tag, &lower_places[gathered]);
    hn::StoreU(in_both_halves(hn::And(x, all(255))), tag, &near.across[gathered]);
    hn::StoreU(in_both_halves(hn::And(y, all(255))), tag, &near.down[gathered]);
  }
  const Pixel* pixels = source.pixels.data();
#pragma GCC unroll 4
  for (std::size_t i = 0; i < gathered; ++i) {
    std::memcpy(&near.upper[2 * i], pixels + upper_places[i], 2 * sizeof(Pixel));
    std::memcpy(&near.lower[2 * i], pixels + lower_places[i], 2 * sizeof(Pixel));
  }
}

void lay_samples(Pixel* target, std::size_t count, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint) {
  const PixelTag tag;
  Neighbours near;
  // Lines, rings and gradients come from a single column.
  const auto row = [&, single = source.width == 1](const Pixel* pairs, std::size_t i) HWY_ATTR {
    Pixels left;
    Pixels right;
    hn::LoadInterleaved2(tag, pairs + 2 * i, left, right);
    return single ? left : between(left, right, hn::LoadU(tag, &near.across[i]));
  };
  const auto sample = [&](std::size_t i) HWY_ATTR {
    return between(row(near.upper.data(), i), row(near.lower.data(), i), hn::LoadU(tag, &near.down[i]));
  };
  // Each row of an upright gradient is of one colour.
  if (step == Vec2{}) {
    gather(near, 1, source, start, step);
    const Pixels colour = sample(0);
    return lay(target, count, tint, [&](std::size_t) HWY_ATTR { return colour; });
  }
  for (std::size_t done = 0; done < count; done += Neighbours::kBatch) {
    const std::size_t batch = std::min(count - done, Neighbours::kBatch);
    gather(near, batch, source, start + step * static_cast<float>(done), step);
    lay(target + done, batch, tint, sample);
  }
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::platform {

HWY_EXPORT(lay_colour);
HWY_EXPORT(lay_row);
HWY_EXPORT(lay_copies);
HWY_EXPORT(lay_samples);

void blend_colour(std::span<Pixel> target, Pixel colour) {
  HWY_DYNAMIC_DISPATCH(lay_colour)(target.data(), target.size(), colour);
}

void blend_row(std::span<Pixel> target, const Pixel* source, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_row)(target.data(), target.size(), source, tint);
}

void blend_copies(Bitmap& target, int top, PixelBox clip, std::span<const Copy> copies) {
  HWY_DYNAMIC_DISPATCH(lay_copies)(target, top, clip, copies);
}

void blend_samples(std::span<Pixel> target, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_samples)(target.data(), target.size(), source, start, step, tint);
}

}  // namespace wingmate::platform
#endif
