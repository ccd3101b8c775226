#include "client/view/theme.hpp"

namespace wingmate::view {

void draw_panel(Canvas& canvas, Rect rect, Rgba accent, float opacity) {
  const float cut = std::min(10.F, rect.height / 4);
  const auto plate = [&](Rect box) {
    return std::to_array<Vec2>({box.corner(),
                                {box.right() - cut, box.y},
                                {box.right(), box.y + cut},
                                {box.right(), box.bottom()},
                                {box.x + cut, box.bottom()},
                                {box.x, box.bottom() - cut}});
  };
  canvas.polygon(plate(rect), theme::kPanel.faded(0.92F * opacity));
  const auto points = plate(rect.inset(0.5F));
  for (std::size_t i = 0; i < points.size(); ++i) {
    canvas.line(points[i], points[(i + 1) % points.size()], 1, theme::kEdge.faded(opacity));
  }
  canvas.gradient({rect.x, rect.y, rect.width - cut, 2}, accent.faded(opacity), Side::Left);
}

void draw_figure(Canvas& canvas, Rect inner, float y, std::string_view label, std::string_view value,
                 Rgba colour) {
  canvas.text(label, {inner.x, y}, kLabelStyle);
  canvas.text(value, {inner.right(), y}, {.size = 15, .colour = colour, .align = Align::Right, .bold = true});
}

void draw_meter(Canvas& canvas, Rect rect, float share, Rgba colour) {
  canvas.fill(rect, blend(theme::kInk.faded(0.8F), colour, 0.16F));
  rect.width *= std::clamp(share, 0.F, 1.F);
  canvas.fill(rect, colour);
  canvas.gradient(rect, theme::kWhite.faded(0.45F * colour.alpha), Side::Top);
}

void draw_rule(Canvas& canvas, Vec2 centre, float width, Rgba colour) {
  const float thickness = std::max(1.F, 1 / canvas.scale());
  canvas.gradient({centre.x - width / 2, centre.y, width / 2, thickness}, colour, Side::Right);
  canvas.gradient({centre.x, centre.y, width / 2, thickness}, colour, Side::Left);
}

void draw_band(Canvas& canvas, Rect rect, Rgba colour, float opacity) {
  const Rgba shade = theme::kInk.faded(0.7F * opacity);
  const float end = rect.width / 4;
  canvas.gradient({rect.x, rect.y, end, rect.height}, shade, Side::Right);
  canvas.fill({rect.x + end, rect.y, 2 * end, rect.height}, shade);
  canvas.gradient({rect.right() - end, rect.y, end, rect.height}, shade, Side::Left);
  for (const float y : {rect.y, rect.bottom()})
    draw_rule(canvas, {rect.centre().x, y}, rect.width, colour.faded(opacity));
}

std::string with_commas(std::uint64_t number) {
  return number < 1000 ? fmt::format("{}", number)
                       : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace wingmate::view
