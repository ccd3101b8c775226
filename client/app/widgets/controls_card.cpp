#include "client/app/widgets/controls_card.hpp"

namespace wingmate::app {
namespace {

std::string steering_label(const Bindings& bindings, Layout layout) {
  if (spec_of(layout).device != platform::kKeyboard) return "Stick";
  std::string keys;
  bool arrows = true;
  for (const Action way : {Action::Up, Action::Left, Action::Down, Action::Right}) {
    keys += fmt::format("{}{}", keys.empty() ? "" : " ", bindings.label(layout, way));
    arrows = arrows && bindings.control(layout, way) == Bindings{}.control(Layout::Keyboard, way);
  }
  return arrows ? "Arrows" : keys;
}

}  // namespace

void draw_controls(view::Canvas& canvas, Vec2 anchor, const Bindings& bindings, const ControlsCard& card) {
  const view::Rgba colour = card.colour;
  const auto key = [&](Action action) { return bindings.label(card.layout, action); };
  const std::array<std::pair<std::string, std::string_view>, 6> lines{{
      {steering_label(bindings, card.layout), "fly"},
      {key(Action::Fire), "fire"},
      {key(Action::Focus), card.brief ? "focus" : "focus: only the dot can be hit"},
      {key(Action::Bomb), card.brief ? "bomb" : "bomb: works just after a hit, too"},
      {key(Action::Overdrive), card.brief ? "overdrive" : "overdrive, once the gauge is full"},
      {fmt::format("{} {} {}", key(Action::Help), key(Action::Bombing), key(Action::Thanks)),
       card.brief ? "signal" : "signal your partner"},
  }};
  for (const auto& [keys, deed] : std::span(lines).first(lines.size() - (card.signals ? 0 : 1))) {
    const view::TextStyle style{.size = 13, .colour = colour, .align = view::Align::Centre, .bold = true};
    const float width = std::max(canvas.measure(keys, style) + 10, 20.F);
    const view::Rect cap{anchor.x - width - 2, anchor.y - 9, width, 18};
    canvas.fill(cap, view::theme::kInk.faded(0.7F * colour.alpha));
    canvas.outline(cap, 1, colour.faded(0.5F));
    canvas.text(keys, cap.centre(), style);
    const view::TextStyle plain{.size = 14, .colour = view::theme::kText.faded(colour.alpha), .shadow = true};
    canvas.fill({anchor.x, cap.y, canvas.measure(deed, plain) + 12, cap.height},
                view::theme::kInk.faded(card.backing * colour.alpha));
    canvas.text(deed, anchor + Vec2{6, 0}, plain);
    anchor.y += 20;
  }
}

}  // namespace wingmate::app
