#include "client/app/widgets/menu.hpp"

namespace wingmate::app {
namespace {

using sound::Effect;
using view::Align;
using view::Canvas;
using view::Rect;
using view::Side;
namespace theme = view::theme;

constexpr float kRowHeight = 32;
/// On a phone that lies on its side, taller rows would leave too few on show.
constexpr float kTallestRow = 64;
constexpr float kRowMargin = 14;
constexpr float kTitleHeight = 50;
constexpr float kHintHeight = 46;
constexpr float kGap = 10;
constexpr std::size_t kFewestRowsShown = 3;
/// A value that can be adjusted lies between two arrows, in a box this wide at the row's right.
constexpr float kDialWidth = 216;

Rect dial_of(Rect row) { return {row.right() - kDialWidth, row.y, kDialWidth - kRowMargin / 2, row.height}; }

void draw_arrow(Canvas& canvas, Vec2 tip, Vec2 way, view::Rgba colour) {
  for (const float side : {-1.F, 1.F})
    canvas.line(tip, tip - way * 5 + Vec2{way.y, way.x} * (5 * side), 2, colour);
}

void draw_dial(Canvas& canvas, const Row& row, Rect dial, bool focused) {
  const float y = dial.centre().y;
  const view::Rgba arrows = focused ? theme::kAccent : theme::kMuted.faded(0.55F);
  draw_arrow(canvas, {dial.x + 6, y}, {-1, 0}, arrows);
  draw_arrow(canvas, {dial.right() - 6, y}, {1, 0}, arrows);
  if (row.meter)
    return view::draw_meter(canvas, Rect::around(dial.centre(), {150, 8}), *row.meter, theme::kAccent);
  canvas.text(row.value, dial.centre(),
              {.size = 17, .colour = theme::kGold, .align = Align::Centre, .most_width = dial.width - 34});
}

void draw_row(Canvas& canvas, const Row& row, Rect rect, bool focused) {
  const Vec2 start{rect.x + kRowMargin, rect.centre().y};
  if (row.heading) {
    canvas.text(
        row.label, start + Vec2{0, 4},
        {.size = 13, .colour = theme::kAccent, .bold = true, .spacing = 1.5F, .most_width = rect.width - 28});
    return canvas.gradient({start.x, rect.bottom() - 2, rect.width - kRowMargin, 1}, theme::kEdge,
                           Side::Left);
  }
  if (focused) {
    canvas.fill(rect.inset(1), theme::kAccent.faded(0.08F));
    canvas.gradient(rect.inset(1), theme::kAccent.faded(0.26F), Side::Left);
    canvas.fill({rect.x, rect.y + 1, 3, rect.height - 2}, theme::kAccent);
  }
  const float room = rect.width - 2 * kRowMargin;
  float taken = kDialWidth;
  if (row.adjust) {
    draw_dial(canvas, row, dial_of(rect), focused);
  } else {
    taken = canvas.text(row.value, {rect.right() - kRowMargin, start.y},
                        {.size = 17,
                         .colour = row.selectable() ? theme::kGold : theme::kMuted,
                         .align = Align::Right,
                         .most_width = room * 0.62F});
  }
  const view::Rgba colour = focused            ? theme::kWhite
                            : row.selectable() ? theme::kText.faded(0.85F)
                                               : theme::kMuted;
  canvas.text(row.label, start,
              {.size = 19, .colour = colour, .bold = focused, .most_width = room - taken - 6});
}

/// Cuts `height` off the top of `area`.
Rect take_top(Rect& area, float height) {
  const Rect top{area.x, area.y, area.width, height};
  area.y += height;
  area.height -= height;
  return top;
}

Rect take_bottom(Rect& area, float height) {
  area.height -= height;
  return {area.x, area.bottom(), area.width, height};
}

Rect within_margins(Rect rect) {
  return {rect.x + kRowMargin, rect.y, rect.width - 2 * kRowMargin, rect.height};
}

std::optional<Effect> operate(const Row& row, Command command) {
  if (command == Command::Accept && row.accept) {
    row.accept();
    return Effect::MenuAccept;
  }
  if (!row.adjust) return std::nullopt;
  row.adjust(command == Command::Left ? -1 : 1);
  return Effect::MenuMove;
}

/// Rows for fingers need all of a tall screen.
Rect menu_spread(const Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  return Rect::around(bounds.centre(), {std::min(bounds.width, 2 * kFieldWidth),
                                        row_height(canvas) > kRowHeight ? bounds.height : kFieldHeight});
}

}  // namespace

Rect menu_column(const Canvas& canvas) {
  const Rect spread = menu_spread(canvas);
  return {spread.x + 24, spread.y + 18, kFieldWidth - 48, spread.height - 48};
}

Rect demo_area(const Canvas& canvas) {
  const Rect spread = menu_spread(canvas);
  return {spread.right() - kFieldWidth, spread.centre().y - kFieldHeight / 2, kFieldWidth, kFieldHeight};
}

float row_height(const Canvas& canvas) { return std::clamp(canvas.finger_size(), kRowHeight, kTallestRow); }

float least_height(const Canvas& canvas, const Page& page) {
  return (page.title.empty() ? 0 : kTitleHeight) + page.below.height +
         row_height(canvas) * static_cast<float>(page.rows.size());
}

float draw_paragraph(Canvas& canvas, std::string_view text, Rect area, const view::TextStyle& style) {
  const float pitch = std::round(style.size * 1.3F);
  const float x = style.align == Align::Centre ? area.centre().x : area.x;
  float height = 0;
  for (const std::string& line : canvas.wrap(text, area.width, style)) {
    canvas.text(line, {x, area.y + height + pitch / 2}, style);
    height += pitch;
  }
  return height;
}

void Menu::set_focus(const Page& page, std::size_t row) {
  focus_ = row;
  focused_label_ = page.rows[row].label;
}

const Row* Menu::focused(const Page& page) {
  const std::vector<Row>& rows = page.rows;
  if (rows.empty()) return nullptr;
  std::size_t row = std::min(focus_, rows.size() - 1);
  if (focused_label_ && rows[row].label != *focused_label_) {
    if (const auto moved = std::ranges::find(rows, *focused_label_, &Row::label); moved != rows.end())
      row = moved - rows.begin();
  }
  set_focus(page, row);
  return rows[row].selectable() || move_focus(page, 1) ? &rows[focus_] : nullptr;
}

bool Menu::move_focus(const Page& page, int step) {
  const std::size_t count = page.rows.size();
  for (std::size_t row = cycled(focus_, step, count); row != focus_; row = cycled(row, step, count)) {
    if (!page.rows[row].selectable()) continue;
    set_focus(page, row);
    return true;
  }
  return false;
}

std::optional<Effect> Menu::point(const Page& page, Vec2 pointer, bool click) {
  for (const Place& place : places_) {
    if (!place.rect.contains(pointer) || place.row >= page.rows.size()) continue;
    const Row& row = page.rows[place.row];
    if (!row.selectable() || row.label != place.label) break;
    const bool moved = place.row != focus_;
    set_focus(page, place.row);
    follows_mouse_ = true;
    if (!click) return moved ? std::optional(Effect::MenuMove) : std::nullopt;
    const Rect dial = dial_of(place.rect);
    if (!row.adjust || !dial.contains(pointer)) return operate(row, Command::Accept);
    return operate(row, pointer.x < dial.centre().x ? Command::Left : Command::Right);
  }
  return std::nullopt;
}

std::optional<Effect> Menu::handle(const Page& page, const Gesture& gesture) {
  const Command command = gesture.command;
  if (command == Command::Back && page.back) {
    page.back();
    return Effect::MenuBack;
  }
  const Row* row = focused(page);
  if (row == nullptr) return std::nullopt;
  if (gesture.pointer) return point(page, *gesture.pointer, command == Command::Accept);
  if (command == Command::None || command == Command::Back) return std::nullopt;
  follows_mouse_ = false;
  if (command != Command::Up && command != Command::Down) return operate(*row, command);
  return move_focus(page, command == Command::Up ? -1 : 1) ? std::optional(Effect::MenuMove) : std::nullopt;
}

void Menu::draw_rows(Canvas& canvas, const Page& page, Rect area) {
  const std::size_t count = page.rows.size();
  const float height = row_height(canvas);
  const std::size_t fit =
      std::min(count, static_cast<std::size_t>(std::max(area.height / height + 0.01F, 1.F)));
  // The rows beside the focus show too, unless that would move them from under the mouse.
  const std::size_t margin = follows_mouse_ || fit < 3 ? 0 : 1;
  if (focus_ + margin >= first_shown_ + fit) first_shown_ = focus_ + margin + 1 - fit;
  first_shown_ = std::min({first_shown_, focus_ - std::min(focus_, margin), count - fit});
  if (fit < count) {
    const float pitch = height * static_cast<float>(fit) / static_cast<float>(count);
    const auto bar = [&](std::size_t first, std::size_t rows) {
      return Rect{area.right() + 4, area.y + pitch * static_cast<float>(first), 3,
                  pitch * static_cast<float>(rows)};
    };
    canvas.fill(bar(0, count), theme::kEdge.faded(0.6F));
    canvas.fill(bar(first_shown_, fit), theme::kAccent);
  }
  places_.clear();
  for (std::size_t index = first_shown_; index < first_shown_ + fit; ++index) {
    const Row& row = page.rows[index];
    places_.push_back({index, row.label, take_top(area, height)});
    draw_row(canvas, row, places_.back().rect, index == focus_ && row.selectable());
  }
}

void Menu::draw(Canvas& canvas, const Page& page, Rect area) {
  const Row* row = focused(page);
  if (!page.title.empty()) {
    const Rect band = within_margins(take_top(area, kTitleHeight));
    canvas.text(page.title, {band.x, band.y + 20},
                {.size = 28, .colour = theme::kText, .bold = true, .spacing = 1, .most_width = band.width});
    canvas.gradient({band.x, band.y + 40, band.width, 2}, theme::kAccent, Side::Left);
  }
  if (!page.text.empty())
    take_top(
        area,
        draw_paragraph(canvas, page.text, within_margins(area), {.size = 16, .colour = theme::kText}) + kGap);
  if (page.above.draw) page.above.draw(canvas, within_margins(take_top(area, page.above.height)));
  if (std::ranges::any_of(page.rows, [](const Row& any) { return !any.hint.empty(); })) {
    Rect foot = within_margins(take_bottom(area, kHintHeight));
    canvas.gradient(take_top(foot, 1), theme::kEdge, Side::Left);
    take_top(foot, 5);
    draw_paragraph(canvas, row != nullptr ? row->hint : "", foot,
                   {.size = 14, .colour = theme::kText.faded(0.8F)});
  }
  // A drawing gives way where the rows would have too little room, as on a phone that lies on its side.
  const Inset& below = row != nullptr && row->below.draw ? row->below : page.below;
  const float rows_need =
      row_height(canvas) * static_cast<float>(std::min(page.rows.size(), kFewestRowsShown));
  if (below.draw && area.height + 1 >= below.height + rows_need)
    below.draw(canvas, within_margins(take_bottom(area, below.height)));
  draw_rows(canvas, page, area);
  constexpr float kRoomForLogo = 150;
  if (!page.rows.empty() && area.height > least_height(canvas, page) + kRoomForLogo)
    canvas.sprite("logo", {area.centre().x, area.bottom() - 70},
                  {.size = 0.6F, .tint = view::Rgba{}.faded(0.13F)});
}

}  // namespace wingmate::app
