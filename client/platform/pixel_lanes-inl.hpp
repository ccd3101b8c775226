// Arithmetic on vectors of pixels. Highway includes this once for each instruction set.
#if defined(WINGMATE_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef WINGMATE_PIXEL_LANES
#undef WINGMATE_PIXEL_LANES
#else
#define WINGMATE_PIXEL_LANES
#endif

#include <hwy/highway.h>

#include <array>

#include "client/platform/image.hpp"

HWY_BEFORE_NAMESPACE();
namespace wingmate::platform::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<Pixel, kRowPadding>;
using Pixels = hn::Vec<PixelTag>;

HWY_INLINE Pixels all(Pixel value) { return hn::Set(PixelTag(), value); }

#if HWY_ARCH_WASM
// A browser builds a constant vector anew at each use, which costs more than loading one from a variable.
template <Pixel Value>
inline Pixel stored_constant = Value;
#else
template <Pixel Value>
inline constexpr Pixel stored_constant = Value;
#endif

template <Pixel Value>
HWY_INLINE Pixels all() {
  return all(stored_constant<Value>);
}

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

HWY_INLINE Pixels low_bytes(Pixels pixels) { return hn::And(pixels, all<0x00ff00ff>()); }
HWY_INLINE Pixels in_both_halves(Pixels low) { return hn::Or(low, hn::ShiftLeft<16>(low)); }
/// What is left of a whole, in 256ths.
HWY_INLINE Pixels rest_of(Pixels shares) { return hn::Sub(all<0x01000100>(), shares); }

/// Puts together pairs that were multiplied by 256ths.
HWY_INLINE Pixels join(Pixels reds_blues, Pixels alphas_greens) {
  return hn::Or(high_bytes(reds_blues), hn::AndNot(all<0x00ff00ff>(), alphas_greens));
}

HWY_INLINE Pixels scaled(Pixels pixels, Pixels red_blue_shares, Pixels alpha_green_shares) {
  const Pixels alphas_greens = multiply_halves(high_bytes(pixels), alpha_green_shares);
#if HWY_TARGET == HWY_SCALAR || !HWY_ARCH_X86
  return join(multiply_halves(low_bytes(pixels), red_blue_shares), alphas_greens);
#else
  // x86 has the high half of a product in one instruction, which saves another.
  const auto reds_blues =
      hn::MulHigh(hn::ShiftLeft<8>(hn::BitCast(HalfTag(), pixels)), hn::BitCast(HalfTag(), red_blue_shares));
  return hn::Or(hn::BitCast(PixelTag(), reds_blues), hn::AndNot(all<0x00ff00ff>(), alphas_greens));
#endif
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

/// Blends `source(i)` with the vector at each `i`. What a last, partial vector has too many is made clear.
HWY_INLINE void lay(Pixel* target, std::size_t count, const auto& blend, const auto& source) {
  const PixelTag tag;
  std::size_t i = 0;
  for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) {
    hn::StoreU(blend(source(i), hn::LoadU(tag, target + i)), tag, target + i);
  }
  if (i == count) return;
  const Pixels last = hn::IfThenElseZero(hn::FirstN(tag, count - i), source(i));
  hn::StoreU(blend(last, hn::LoadU(tag, target + i)), tag, target + i);
}

/// The same for a source that hides what is beneath it.
HWY_INLINE void cover(Pixel* target, std::size_t count, const auto& source) {
  const PixelTag tag;
  std::size_t i = 0;
  for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) hn::StoreU(source(i), tag, target + i);
  if (i == count) return;
  hn::StoreU(hn::IfThenElse(hn::FirstN(tag, count - i), source(i), hn::LoadU(tag, target + i)), tag,
             target + i);
}

/// Gives `use` the quickest blend for pixels that are no more opaque than `colour`.
HWY_INLINE void with_blend_for(Pixel colour, const auto& use) {
  if (colour >> 24 == 0)
    return use([](Pixels above, Pixels below) HWY_ATTR { return add_channels(above, below); });
  use([](Pixels above, Pixels below) HWY_ATTR { return over(above, below); });
}

/// Gives `use` the quickest blend that tints what is above.
HWY_INLINE void with_tinted_blend(Pixel tint, const auto& use) {
  if (tint == kNoTint) return use([](Pixels above, Pixels below) HWY_ATTR { return over(above, below); });
  // A byte of 255 must be a whole 256.
  const auto shares = [](Pixel pair) HWY_ATTR { return all((pair & 0x00ff00ff) + (pair >> 7 & 0x00010001)); };
  with_blend_for(tint, [&](const auto& blend) HWY_ATTR {
    use([&, tint](Pixels above, Pixels below)
            HWY_ATTR { return blend(scaled(above, shares(tint), shares(tint >> 8)), below); });
  });
}

}  // namespace wingmate::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
