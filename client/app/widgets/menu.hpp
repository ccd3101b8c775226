// Draws a page, and lets keys, pads and the mouse work its rows.
#pragma once

#include "client/app/widgets/gestures.hpp"
#include "client/app/widgets/page.hpp"
#include "client/sound/effect.hpp"

namespace wingmate::app {

/// Where menus go. In a narrow window the column lies over the demo's field.
[[nodiscard]] view::Rect menu_column(const view::Canvas& canvas);
[[nodiscard]] view::Rect demo_area(const view::Canvas& canvas);

/// Rows are taller where they are for fingers.
[[nodiscard]] float row_height(const view::Canvas& canvas);
/// Of its title, its rows and what lies below them.
[[nodiscard]] float least_height(const view::Canvas& canvas, const Page& page);

/// Wraps `text` from the top of `area`, and gives the height that it took.
float draw_paragraph(view::Canvas& canvas, std::string_view text, view::Rect area,
                     const view::TextStyle& style);

class Menu {
 public:
  /// Gives the sound to play, if any.
  std::optional<sound::Effect> handle(const Page& page, const Gesture& gesture);
  /// Rows that do not fit scroll.
  void draw(view::Canvas& canvas, const Page& page, view::Rect area);

  /// The row with the focus. It stays with its label when rows come and go round it.
  [[nodiscard]] const Row* focused(const Page& page);

 private:
  struct Place {
    std::size_t row;
    std::string label;
    view::Rect rect;
  };

  bool move_focus(const Page& page, int step);
  void set_focus(const Page& page, std::size_t row);
  std::optional<sound::Effect> point(const Page& page, Vec2 pointer, bool click);
  void draw_rows(view::Canvas& canvas, const Page& page, view::Rect area);

  std::size_t focus_ = 0;
  std::optional<std::string> focused_label_;
  std::size_t first_shown_ = 0;
  bool follows_mouse_ = false;
  std::vector<Place> places_;  ///< As last drawn.
};

}  // namespace wingmate::app
