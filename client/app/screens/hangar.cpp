#include "client/app/screens/hangar.hpp"

#include "client/session/compose.hpp"

namespace wingmate::app {
namespace {

void draw_acts(view::Canvas& canvas, view::Rect area, Showcase::Act present, view::Rgba colour) {
  constexpr auto kActs = std::to_array<std::string_view>({"SHOT", "FOCUS", "BOMB"});
  Vec2 place{area.x + 10, area.bottom() - 46};
  for (const std::string_view act : kActs) {
    const bool lit = act == kActs[static_cast<std::size_t>(present)];
    canvas.text(act, place,
                {.size = 12,
                 .colour = lit ? colour : view::theme::kMuted.faded(0.6F),
                 .bold = true,
                 .spacing = 1.5F,
                 .shadow = true});
    place.y += 16;
  }
}

}  // namespace

Row Hangar::row(std::string label, const Choice& choice) {
  if (!choice.content) return {.label = std::move(label)};
  const content::ShipModel& model = choice.model();
  const std::size_t count = choice.content->count_ships_offered(choice.stage);
  return {.label = std::move(label),
          .hint = model.about,
          .value = model.name,
          .adjust = [choice, count](int step) { choice.choose(cycled(choice.ship, step, count)); },
          .below = {height_,
                    [this, choice](view::Canvas& canvas, view::Rect area) { draw(canvas, area, choice); }}};
}

void Hangar::draw(view::Canvas& canvas, view::Rect area, const Choice& choice) {
  area = {area.x, area.y + 4, area.width, area.height - 10};
  const content::ShipModel& model = choice.model();
  if (!exhibit_ || exhibit_->model != &model || exhibit_->seat != choice.seat) {
    exhibit_ = std::make_unique<Exhibit>(
        Exhibit{choice.content, &model, choice.seat, {*choice.content, model, choice.seat, area.height}});
  }
  Showcase& showcase = exhibit_->showcase;
  const sim::Events events = showcase.advance(context_.now);
  client::compose(showcase.shown_scene(), events, exhibit_->picture);
  exhibit_->view.cue(exhibit_->picture.events, context_.now);
  {
    // At the field's own scale, so that no sprite has to be rasterised at a second one.
    const view::Rect field = view::field_area(canvas);
    const view::Canvas::Viewport foot(canvas, area,
                                      {area.centre().x - field.centre().x, area.bottom() - field.bottom()});
    exhibit_->view.draw_backdrop(canvas, exhibit_->picture, {.flash = false, .shake = false}, context_.now);
  }
  const view::Rgba colour = view::theme::kSeatColours[choice.seat];
  canvas.outline(area, 1, colour.faded(0.5F));
  draw_acts(canvas, area, showcase.act(), colour);
}

}  // namespace wingmate::app
