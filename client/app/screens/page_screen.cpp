#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {
namespace {

class BuiltScreen final : public PageScreen {
 public:
  BuiltScreen(Context& context, std::function<Page()> build)
      : PageScreen(context), build_(std::move(build)) {}

  Page page() override { return build_(); }

 private:
  std::function<Page()> build_;
};

}  // namespace

void draw_column(view::Canvas& canvas, std::string_view legend) {
  const view::Rect column = menu_column(canvas);
  const view::Rect plate{column.x - 12, column.y - 8, column.width + 24, column.height + 28};
  view::draw_panel(canvas, plate);
  canvas.text(legend, {plate.centre().x, plate.bottom() - 13},
              {.size = 12, .colour = view::theme::kMuted.faded(0.8F), .align = view::Align::Centre});
}

std::string PageScreen::focus() {
  const Page shown = page();
  const Row* row = menu_.focused(shown);
  return row != nullptr ? row->label : "";
}

void PageScreen::handle(const Gesture& gesture) {
  if (const std::optional<sound::Effect> effect = menu_.handle(page(), gesture)) context_.mixer.play(*effect);
}

std::string PageScreen::legend(const Page& shown) const {
  if (context_.touch_in_use) return "Tap  choose        Swipe  scroll";
  const MenuLabels labels = context_.menu_labels();
  const std::string back = shown.back ? fmt::format("        {}  back", labels.back) : "";
  return fmt::format("{}  move        {}  choose{}", labels.move, labels.accept, back);
}

void PageScreen::draw(view::Canvas& canvas) {
  const Page shown = page();
  draw_column(canvas, legend(shown));
  menu_.draw(canvas, shown, menu_column(canvas));
}

void open_page(Context& context, std::function<Page()> build) {
  context.screens.open(std::make_unique<BuiltScreen>(context, std::move(build)));
}

Page with_back(Context& context, Page page, std::string label) {
  page.back = [&context] { context.screens.close_top(); };
  page.rows.push_back({.label = std::move(label), .accept = page.back});
  return page;
}

}  // namespace wingmate::app
