// Highway compiles this file once for each instruction set, by including it again.
#include "client/platform/fill.hpp"

#include <bit>
#include <cstring>
#include <limits>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/platform/fill.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "client/platform/pixel_lanes-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wingmate::platform::HWY_NAMESPACE {

/// Calls `visit` with each strip's first pixel, its length, its left end and the number of its row.
HWY_INLINE void for_each_strip(const Strips& strips, const auto& visit) {
  const int stride = strips.stride;
  Pixel* line = strips.first_row;
  int row = 0;
  for (const auto [left, right] : strips.rows) {
    if (left < right) visit(line + row * stride + left, static_cast<std::size_t>(right - left), left, row);
    ++row;
  }
}

void lay_colour(const Strips& strips, Pixel colour) {
  const auto source = [colour](std::size_t) HWY_ATTR { return all(colour); };
  with_blend_for(colour, [&](const auto& blend) HWY_ATTR {
    for_each_strip(strips, [&](Pixel* target, std::size_t count, int, int) HWY_ATTR {
      colour >> 24 == 0xff ? cover(target, count, source) : lay(target, count, blend, source);
    });
  });
}

using FloatTag = hn::Rebind<float, PixelTag>;
using SignedTag = hn::RebindToSigned<PixelTag>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats floats(float value) { return hn::Set(FloatTag(), value); }

template <int Value>
HWY_INLINE Floats floats() {
  return hn::BitCast(FloatTag(), all<std::bit_cast<Pixel>(float{Value})>());
}

// These compare floats by their bits, which WebAssembly does much faster.
HWY_INLINE Floats at_least_zero(Floats a) {
  return hn::BitCast(FloatTag(), hn::Max(hn::BitCast(SignedTag(), a), hn::Zero(SignedTag())));
}

/// If both are negative, either of them.
HWY_INLINE Floats lesser(Floats a, Floats b) {
  return hn::BitCast(FloatTag(), hn::Min(hn::BitCast(SignedTag(), a), hn::BitCast(SignedTag(), b)));
}

/// A shade's opacity when it is solid.
constexpr int kSolid = 4096;

/// `opacity` is given places in the brush, taken from `origin` and multiplied by `gain`.
HWY_INLINE void lay_opacity(const Strips& strips, const Projection& projection, Pixel tint, Vec2 origin,
                            float gain, const auto& opacity) {
  // Adding this leaves an opacity in the float's low bits, in 256ths.
  constexpr int kRounder = (1 << 23) * (kSolid / 256);
  const Projection own{projection.column, (projection.start - origin) * gain, projection.per_column * gain,
                       projection.per_row * gain};
  const Floats lanes = hn::Iota(FloatTag(), 0);
  const Floats leap = floats(hn::Lanes(FloatTag()));
  with_blend_for(tint, [&](const auto& blend) HWY_ATTR {
    for_each_strip(strips, [&](Pixel* target, std::size_t count, int left, int row) HWY_ATTR {
      const Vec2 start = own.at(left, row);
      Floats steps = lanes;
      lay(target, count, blend, [&](std::size_t) HWY_ATTR {
        const Floats share = opacity(hn::Add(floats(start.x), hn::Mul(steps, floats(own.per_column.x))),
                                     hn::Add(floats(start.y), hn::Mul(steps, floats(own.per_column.y))));
        steps = hn::Add(steps, leap);
        const Pixels shares = in_both_halves(
            hn::And(hn::BitCast(PixelTag(), hn::Add(share, floats<kRounder>())), all<0x1ff>()));
        return scaled(all(tint), shares, shares);
      });
    });
  });
}

void lay_shade(const Strips& strips, Shade shade, Vec2 size, const Projection& projection, Pixel tint) {
  const float span = size.y - 1;  // Between the centres of the first and last rows.
  if (shade == Shade::Spot) {
    constexpr int kRadius = 16;
    static_assert(kRadius * kRadius * kRadius == kSolid);
    return lay_opacity(strips, projection, tint, size * 0.5F, 2 * kRadius / span,
                       [](Floats x, Floats y) HWY_ATTR {
                         const Floats square = hn::Add(hn::Mul(x, x), hn::Mul(y, y));
                         return hn::Mul(at_least_zero(hn::Sub(floats<kRadius * kRadius>(), square)),
                                        hn::Sub(floats<kRadius>(), hn::Sqrt(square)));
                       });
  }
  // A stroke is solid from its second row to its last but one. A ramp never falls again.
  const float gain = shade == Shade::Stroke ? kSolid : kSolid / span;
  const float clear_again = shade == Shade::Stroke ? span * kSolid : std::numeric_limits<float>::max();
  lay_opacity(strips, projection, tint, {0, 0.5F}, gain, [clear_again](Floats, Floats y) HWY_ATTR {
    return at_least_zero(lesser(lesser(y, hn::Sub(floats(clear_again), y)), floats<kSolid>()));
  });
}

/// A place or a step in 65,536ths of a pixel, since WebAssembly clamps whole numbers much faster. Sums wrap
/// only far outside any bitmap.
struct FixedPoint {
  std::uint32_t x;
  std::uint32_t y;

  [[nodiscard]] static FixedPoint of(Vec2 pixels) {
    constexpr float kFarthest = 32000;
    const auto fixed = [](float side) {
      return static_cast<std::uint32_t>(std::abs(side) < kFarthest ? static_cast<std::int32_t>(side * 65536)
                                                                   : 0);
    };
    return {fixed(pixels.x), fixed(pixels.y)};
  }

  [[nodiscard]] FixedPoint after(std::uint32_t steps, FixedPoint step) const {
    return {x + steps * step.x, y + steps * step.y};
  }
};

/// From 65,536ths of a pixel to 256ths, within a side of this size.
HWY_INLINE Pixels places(Pixels fine, int size) {
  const SignedTag tag;
  const auto place = hn::ShiftRight<8>(hn::BitCast(tag, fine));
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

HWY_INLINE void gather(Neighbours& near, std::size_t count, const Bitmap& source, FixedPoint start,
                       FixedPoint step) {
  const PixelTag tag;
  std::array<Pixel, Neighbours::kBatch> offsets;
  Pixels fine_x = hn::Add(all(start.x), hn::Mul(hn::Iota(tag, 0), all(step.x)));
  Pixels fine_y = hn::Add(all(start.y), hn::Mul(hn::Iota(tag, 0), all(step.y)));
  const FixedPoint leap = FixedPoint{}.after(hn::Lanes(tag), step);
  const int stride = source.stride;
  const int width = source.width;
  const int height = source.height;
  std::size_t gathered = 0;
  for (; gathered < count; gathered += hn::Lanes(tag)) {
    const Pixels x = places(fine_x, width);
    const Pixels y = places(fine_y, height);
    fine_x = hn::Add(fine_x, all(leap.x));
    fine_y = hn::Add(fine_y, all(leap.y));
    hn::StoreU(hn::Add(hn::Mul(hn::ShiftRight<8>(y), all(stride)), hn::ShiftRight<8>(x)), tag,
               &offsets[gathered]);
    hn::StoreU(in_both_halves(hn::And(x, all<255>())), tag, &near.across[gathered]);
    hn::StoreU(in_both_halves(hn::And(y, all<255>())), tag, &near.down[gathered]);
  }
  // At the edges this reads a bitmap's spare row and pixels, which are given no weight.
  const Pixel* upper = source.pixels.data();
  const Pixel* lower = upper + stride;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < gathered; ++i) {
    const Pixel offset = offsets[i];
    std::memcpy(&near.upper[2 * i], upper + offset, 2 * sizeof(Pixel));
    std::memcpy(&near.lower[2 * i], lower + offset, 2 * sizeof(Pixel));
  }
}

HWY_INLINE Pixels sample(const Neighbours& near, std::size_t i) {
  const PixelTag tag;
  const auto either = [&](const Pixel* pairs) HWY_ATTR {
    return hn::Or(hn::LoadU(tag, pairs), hn::LoadU(tag, pairs + hn::Lanes(tag)));
  };
  const Pixels any = hn::Or(either(&near.upper[2 * i]), either(&near.lower[2 * i]));
  if (hn::AllTrue(tag, hn::Eq(any, hn::Zero(tag)))) return any;
  const Pixels across = hn::LoadU(tag, &near.across[i]);
  const Pixels down = hn::LoadU(tag, &near.down[i]);
  const Pixels both = high_bytes(multiply_halves(across, down));
  Pixels reds_blues = hn::Zero(tag);
  Pixels alphas_greens = hn::Zero(tag);
  const auto take = [&](const Pixel* pairs, Pixels row_shares, Pixels right_shares) HWY_ATTR {
    const Pixels left_shares = hn::Sub(row_shares, right_shares);
    Pixels left;
    Pixels right;
    hn::LoadInterleaved2(tag, pairs, left, right);
    reds_blues = hn::Add(reds_blues, hn::Add(multiply_halves(low_bytes(left), left_shares),
                                             multiply_halves(low_bytes(right), right_shares)));
    alphas_greens = hn::Add(alphas_greens, hn::Add(multiply_halves(high_bytes(left), left_shares),
                                                   multiply_halves(high_bytes(right), right_shares)));
  };
  take(&near.upper[2 * i], rest_of(down), hn::Sub(across, both));
  take(&near.lower[2 * i], down, both);
  return join(reds_blues, alphas_greens);
}

/// Whether samples anywhere between these two places may be other than clear.
HWY_INLINE bool crosses_ink(const Image& image, FixedPoint from, FixedPoint to) {
  const auto reach = [](std::uint32_t one, std::uint32_t other, int size) {
    const int a = static_cast<int>(one) >> 16;
    const int b = static_cast<int>(other) >> 16;
    return std::pair{std::min(std::max(std::min(a, b), 0), size - 1),
                     std::max(std::min(std::max(a, b) + 2, size), 1)};
  };
  const auto [left, right] = reach(from.x, to.x, image.bitmap().width);
  const auto [top, bottom] = reach(from.y, to.y, image.bitmap().height);
  return image.may_have_ink({left, top, right, bottom});
}

void lay_samples(const Strips& strips, const Image& image, const Projection& projection, Pixel tint) {
  // Large sprites are mostly clear, and that is passed over in such steps.
  constexpr std::size_t kStride = 16;
  const FixedPoint step = FixedPoint::of(projection.per_column);
  Neighbours near;
  with_tinted_blend(tint, [&](const auto& blend) HWY_ATTR {
    for_each_strip(strips, [&](Pixel* target, std::size_t count, int left, int row) HWY_ATTR {
      const FixedPoint start = FixedPoint::of(projection.at(left, row) - Vec2{0.5F, 0.5F});
      const auto at = [&](std::size_t i) { return start.after(i, step); };
      for (std::size_t first = 0; first < count;) {
        const std::size_t most = std::min(count, first + Neighbours::kBatch);
        std::size_t end = first;
        while (end < most && (count <= kStride || crosses_ink(image, at(end), at(end + kStride - 1))))
          end += kStride;
        if (const std::size_t batch = std::min(end, most) - first; batch > 0) {
          gather(near, batch, image.bitmap(), at(first), step);
          lay(target + first, batch, blend, [&](std::size_t i) HWY_ATTR { return sample(near, i); });
        }
        first = end < most ? end + kStride : end;
      }
    });
  });
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::platform {

HWY_EXPORT(lay_colour);
HWY_EXPORT(lay_samples);
HWY_EXPORT(lay_shade);

void fill_with_colour(const Strips& strips, Pixel colour) {
  HWY_DYNAMIC_DISPATCH(lay_colour)(strips, colour);
}

void fill_with_image(const Strips& strips, const Image& image, const Projection& projection, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_samples)(strips, image, projection, tint);
}

void fill_with_shade(const Strips& strips, Shade shade, Vec2 size, const Projection& projection, Pixel tint) {
  HWY_DYNAMIC_DISPATCH(lay_shade)(strips, shade, size, projection, tint);
}

}  // namespace wingmate::platform
#endif
