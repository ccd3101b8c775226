// A screen that is a page in the menu column.
#pragma once

#include "client/app/context.hpp"
#include "client/app/widgets/menu.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {

/// The column's plate, with `legend` along its foot.
void draw_column(view::Canvas& canvas, std::string_view legend);

class PageScreen : public Screen {
 public:
  explicit PageScreen(Context& context) : context_(context) {}

  [[nodiscard]] virtual Page page() = 0;
  /// The label of the row with the focus.
  [[nodiscard]] std::string focus();

  [[nodiscard]] std::string name() override { return page().title; }
  void handle(const Gesture& gesture) override;
  void draw(view::Canvas& canvas) override;

 protected:
  [[nodiscard]] virtual std::string legend(const Page& shown) const;

  Context& context_;
  Menu menu_;
};

/// Opens a screen that shows whatever `build` gives. A choice that it must remember can live in `build`.
void open_page(Context& context, std::function<Page()> build);

/// Adds a last row that closes the top screen, as Esc then does too.
[[nodiscard]] Page with_back(Context& context, Page page, std::string label = "Back");

[[nodiscard]] inline std::string label_of(content::Difficulty difficulty) {
  return capitalised(name_of(difficulty));
}

[[nodiscard]] inline std::string label_of(sim::Mode mode) {
  return std::array{"Campaign", "Boss rush", "Gauntlet"}[static_cast<std::size_t>(mode)];
}

}  // namespace wingmate::app
