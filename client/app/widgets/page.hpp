// A menu as plain data. A screen builds its page afresh whenever it is needed, so it is never out of date.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/view/theme.hpp"

namespace wingmate::app {

/// A drawing of the screen's own.
struct Inset {
  using Drawing = std::function<void(view::Canvas&, view::Rect)>;

  float height = 0;
  Drawing draw;

  Inset() = default;
  Inset(float tall, Drawing drawing) : height(tall), draw(std::move(drawing)) {}
};

struct Row {
  std::string label;
  std::string hint;  ///< Shown while the row has the focus.
  std::function<void()> accept;
  std::string value;
  std::function<void(int step)> adjust;  ///< By -1 or 1. Accepting steps forward, if nothing else is set.
  std::optional<float> meter;            ///< Drawn in place of the value: from 0 to 1.
  bool heading = false;
  Inset below;  ///< Takes the place of the page's while the row has the focus.

  [[nodiscard]] bool selectable() const { return accept || adjust; }
};

struct Page {
  std::string title;
  std::string text;
  Inset above;
  std::vector<Row> rows;
  Inset below;
  std::function<void()> back;
};

[[nodiscard]] inline Row heading_row(std::string label) {
  return {.label = std::move(label), .heading = true};
}

[[nodiscard]] inline Row switch_row(std::string_view label, std::string_view hint, bool on,
                                    const std::function<void(bool)>& turn) {
  return {.label = std::string(label),
          .hint = std::string(hint),
          .value = on ? "On" : "Off",
          .adjust = [turn, on](int) { turn(!on); }};
}

/// `index` moved by `step`, round and round among `count`.
template <class Index>
[[nodiscard]] constexpr Index cycled(Index index, int step, std::size_t count) {
  return static_cast<Index>((static_cast<std::size_t>(index) + count + step) % count);
}

}  // namespace wingmate::app
