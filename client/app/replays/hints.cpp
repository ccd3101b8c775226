#include "client/app/replays/hints.hpp"

#include "client/app/replays/overlay.hpp"

namespace wingmate::app {
namespace {

constexpr float kHintPitch = 17;

}  // namespace

std::vector<Hint> viewer_hints(const Context& context, bool can_export) {
  if (context.touch_in_use) return {{"Menu", "Tap the field"}, {"Seek", "Tap the bar"}};
  if (context.pad_in_use) {
    const MenuLabels labels = context.menu_labels();
    return {{"Menu", labels.back},
            {"Pause", labels.accept},
            {"Seek or step", "Left  Right"},
            {"Speed", "Up  Down"}};
  }
  std::vector<Hint> hints{{"Menu", "Esc"},       {"Pause", "Space"}, {"Seek", "Left  Right"},
                          {"Speed", "Up  Down"}, {"Step", ",  ."},   {"Attack", "PgUp  PgDn"},
                          {"Lost life", "[  ]"}, {"Hitboxes", "H"},  {"Buttons", "B"},
                          {"Take over", "T"}};
  if (can_export) hints.push_back({"Video", "I  O  V"});
  return hints;
}

void draw_hints(view::Canvas& canvas, std::span<const Hint> hints) {
  const view::TextStyle style{.size = 12, .colour = view::theme::kMuted, .shadow = true};
  const auto columns = view::side_columns(canvas);
  if (!columns) {
    const view::Rect bar = timeline_area(canvas);
    std::string text;
    for (const auto& [deed, control] : hints)
      text += fmt::format("{}{}: {}", text.empty() ? "" : ";  ", deed, control);
    const std::vector<std::string> lines = canvas.wrap(text, bar.width, style);
    float y = bar.y - 38 - kHintPitch * static_cast<float>(lines.size());
    for (const std::string& line : lines) canvas.text(line, {bar.x, y += kHintPitch}, style);
    return;
  }
  const view::Rect column = (*columns)[1];
  const float height = kHintPitch * static_cast<float>(hints.size()) + 2 * view::kCardPadding;
  const view::Rect card{column.x, column.bottom() - height, column.width, height};
  view::draw_panel(canvas, card);
  const view::Rect inner = card.inset(view::kCardPadding);
  float y = inner.y + kHintPitch / 2;
  for (const auto& [deed, control] : hints) {
    canvas.text(deed, {inner.x, y}, style);
    canvas.text(control, {inner.right(), std::exchange(y, y + kHintPitch)},
                {.size = 12, .colour = view::theme::kText, .align = view::Align::Right, .bold = true});
  }
}

}  // namespace wingmate::app
