#include "client/view/palette.hpp"

namespace wingmate::view {
namespace {

using Palette = std::array<std::uint32_t, static_cast<std::size_t>(content::Colour::First)>;

constexpr Palette kUsualPalette{0xff1e4c, 0xff5414, 0xf0f52a, 0x3ce040, 0x14e6a8,
                                0x465cff, 0xb450ff, 0xff50b4, 0xd2d2dc};
/// After Okabe and Ito, less their sky blue and orange, which the ships have. These differ in lightness and
/// along the blue-yellow axis.
constexpr Palette kColourBlindPalette{0xc01830, 0xd54a00, 0xf8ff70, 0x009e60, 0xa8ffd0,
                                      0x1450e0, 0x8a4cff, 0xe08cbe, 0xf0f0f0};

}  // namespace

Rgba colour_of(content::Colour colour, bool colour_blind) {
  if (const std::optional<Seat> seat = content::seat_spared_by(colour)) return theme::kSeatColours[*seat];
  return rgb((colour_blind ? kColourBlindPalette : kUsualPalette)[static_cast<std::size_t>(colour)]);
}

}  // namespace wingmate::view
