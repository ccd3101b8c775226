#include "client/view/surround.hpp"

namespace wingmate::view {
namespace {

constexpr Rgba kSurroundColour = rgb(0x111a36);

/// Above and below the field, in a tall window.
void draw_bars(Canvas& canvas, Rect field) {
  canvas.gradient({field.x, 0, field.width, field.y}, kSurroundColour, Side::Bottom);
  canvas.gradient({field.x, field.bottom(), field.width, field.y}, kSurroundColour, Side::Top);
  for (const float y : {field.y - 1, field.bottom()}) canvas.fill({field.x, y, field.width, 1}, theme::kEdge);
}

}  // namespace

void draw_surround(Canvas& canvas) {
  constexpr float kRibPitch = 32;
  const Rect field = field_area(canvas);
  if (field.y > 0) draw_bars(canvas, field);
  for (const Seat seat : kSeats) {
    const Rect side{seat == 0 ? 0 : field.right(), field.y, field.x, field.height};
    const Rgba colour = theme::kSeatColours[seat];
    const Canvas::Viewport viewport(canvas, side);
    canvas.gradient(side, kSurroundColour, Side::Top);
    canvas.gradient({side.x, side.bottom() - 260, side.width, 260}, colour.faded(0.07F), Side::Bottom);
    // Swept lines, like the feathers of a wing on each side of the field.
    const float edge = seat == 0 ? field.x : field.right();
    const float reach = (seat == 0 ? -1.F : 1.F) * std::min(side.width, 400.F);
    for (int rib = 0; rib < 8; ++rib) {
      const float span = reach * (1 - 0.11F * static_cast<float>(rib));
      const Vec2 root{edge, field.y + 440 + kRibPitch * 0.7F * static_cast<float>(rib)};
      canvas.line(root, root + Vec2{span, -std::abs(span) * 0.42F}, 9, colour.faded(0.045F));
    }
    canvas.fill({seat == 0 ? edge - 1 : edge, field.y, 1, field.height}, blend(theme::kEdge, colour, 0.35F));
  }
}

}  // namespace wingmate::view
