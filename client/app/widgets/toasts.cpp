#include "client/app/widgets/toasts.hpp"

#include "client/app/widgets/menu.hpp"
#include "client/view/hud_layout.hpp"

namespace wingmate::app {

void Toasts::show(std::string text, Time now, view::Rgba colour) {
  constexpr std::size_t kMostToasts = 3;
  const Time until = now + std::chrono::milliseconds(2000 + 60 * text.size());
  toasts_.push_back({std::move(text), colour, until});
  if (toasts_.size() > kMostToasts) toasts_.pop_front();
}

void Toasts::draw(view::Canvas& canvas, Time now, bool over_game) {
  constexpr float kPadding = 10;
  constexpr float kLinePitch = 17;
  constexpr double kFadeSeconds = 0.3;
  std::erase_if(toasts_, [&](const Toast& toast) { return now >= toast.until; });
  // They stay beside the field if there is room, and otherwise take as little of it as they can.
  const view::Rect bounds = canvas.bounds();
  const float width = std::clamp(view::field_area(canvas).x - 2 * kPadding, 180.F, 360.F);
  // A phone has its buttons at the top, and its dialogue too if there is room.
  const bool from_top = over_game && !view::side_columns(canvas) && view::hud_rows(canvas).notes > 0;
  float taken = from_top ? canvas.finger_size() : 0;
  for (const Toast& toast : toasts_) {
    const auto opacity = static_cast<float>(Seconds(toast.until - now).count() / kFadeSeconds);
    const view::TextStyle style{.size = 13, .colour = view::theme::kText.faded(opacity)};
    const auto lines = static_cast<float>(canvas.wrap(toast.text, width - 2 * kPadding, style).size());
    const float height = lines * kLinePitch + 2 * kPadding;
    taken += height + kPadding;
    const view::Rect plate{bounds.right() - width - kPadding,
                           from_top ? taken - height : bounds.bottom() - taken, width, height};
    view::draw_panel(canvas, plate, toast.colour, std::min(opacity, 1.F));
    draw_paragraph(canvas, toast.text, plate.inset(kPadding), style);
  }
}

}  // namespace wingmate::app
