// The colours and furniture that the HUD and the menus share.
#pragma once

#include "client/platform/canvas.hpp"
#include "shared/core/field.hpp"
#include "shared/core/time.hpp"

namespace wingmate::view {

using platform::Align;
using platform::Canvas;
using platform::Rect;
using platform::rgb;
using platform::Rgba;
using platform::Side;
using platform::TextStyle;

namespace theme {
inline constexpr Rgba kWhite = rgb(0xffffff);
inline constexpr Rgba kInk = rgb(0x05060d);
inline constexpr Rgba kPanel = rgb(0x0e1428);
inline constexpr Rgba kEdge = rgb(0x2c3a63);
inline constexpr Rgba kText = rgb(0xe8eefb);
inline constexpr Rgba kMuted = rgb(0x8d9bc0);
inline constexpr Rgba kAccent = rgb(0x6fd8ff);
inline constexpr Rgba kGold = rgb(0xffd562);
inline constexpr Rgba kGood = rgb(0x5dffa8);
inline constexpr Rgba kDanger = rgb(0xff5468);
inline constexpr Rgba kOverdrive = rgb(0xb07cff);
inline constexpr Rgba kDoubled = rgb(0xfff0c0);
inline constexpr PerSeat<Rgba> kSeatColours{rgb(0x4fd4ff), rgb(0xffb23e)};
}  // namespace theme

inline constexpr float kCardPadding = 12;
inline constexpr TextStyle kLabelStyle{.size = 11, .colour = theme::kMuted, .bold = true, .spacing = 1};

/// Where the field goes: in the middle of the canvas.
[[nodiscard]] inline Rect field_area(const Canvas& canvas) {
  return Rect::around(canvas.bounds().centre(), {kFieldWidth, kFieldHeight});
}

/// A dark plate with two cut corners and a stripe of `accent`.
void draw_panel(Canvas& canvas, Rect rect, Rgba accent = theme::kAccent, float opacity = 1);

/// A label at the left of `inner`, and its value at the right.
void draw_figure(Canvas& canvas, Rect inner, float y, std::string_view label, std::string_view value,
                 Rgba colour = theme::kText);

/// A bar that is filled from the left by `share`.
void draw_meter(Canvas& canvas, Rect rect, float share, Rgba colour);

/// A thin line that fades out towards both ends.
void draw_rule(Canvas& canvas, Vec2 centre, float width, Rgba colour);

/// A dark strip between two rules, to carry words across the field.
void draw_band(Canvas& canvas, Rect rect, Rgba colour, float opacity);

/// 1234567 as "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace wingmate::view
