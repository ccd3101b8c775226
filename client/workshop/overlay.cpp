#include "client/workshop/overlay.hpp"

#include "client/platform/controls.hpp"
#include "client/view/hud_layout.hpp"
#include "client/workshop/keys.hpp"

namespace wingmate::workshop {
namespace {

namespace theme = view::theme;
using view::Align;
using view::Canvas;
using view::Rect;
using Rows = std::vector<std::pair<std::string, std::string>>;

constexpr float kRowPitch = 21;

/// A titled panel of labels and values, beside the field or else over it.
void draw_table(Canvas& canvas, std::size_t side, std::string_view title, const Rows& rows) {
  const Rect field = view::field_area(canvas);
  const auto columns = view::side_columns(canvas);
  Rect card =
      columns ? (*columns)[side] : Rect{side == 0 ? field.x + 6 : field.right() - 182, field.y + 66, 176};
  card.height = kRowPitch * static_cast<float>(rows.size()) + 50;
  view::draw_panel(canvas, card, theme::kSeatColours[side], columns ? 1 : 0.7F);
  const Rect inner = card.inset(12);
  float y = card.y + 22;
  canvas.text(title, {inner.x, y},
              {.size = 16, .colour = theme::kSeatColours[side], .bold = true, .most_width = inner.width});
  y += 6;
  for (const auto& [label, value] : rows) {
    y += kRowPitch;
    const float taken = canvas.text(label, {inner.x, y}, {.size = 13, .colour = theme::kMuted});
    canvas.text(value, {inner.right(), y},
                {.size = 13,
                 .colour = theme::kText,
                 .align = Align::Right,
                 .bold = true,
                 .most_width = inner.width - taken - 4});
  }
}

std::string speed_text(const Playback& playback) {
  if (playback.paused()) return "paused";
  return playback.slowness() == 1 ? "full" : fmt::format("1/{}", playback.slowness());
}

}  // namespace

Rect timeline_area(const Canvas& canvas) {
  const Rect field = view::field_area(canvas);
  return {field.x + 10, field.bottom() - 14, field.width - 20, 6};
}

void draw_timeline(Canvas& canvas, const Playback& playback) {
  const StageMap& stage_map = playback.stage_map();
  const Rect area = timeline_area(canvas);
  const auto x_of = [&](Tick place) {
    return area.x + area.width * view::share_of(place, stage_map.length());
  };
  const Tick place = playback.place();
  canvas.fill(area.inset(-2), theme::kInk.faded(0.7F));
  for (const Section& section : stage_map.sections()) {
    const float left = x_of(section.start);
    view::draw_meter(canvas, {left, area.y, x_of(section.start + section.length) - left - 1, area.height},
                     view::share_of(place - section.start, section.length),
                     section.attack ? theme::kDanger : theme::kAccent);
  }
  canvas.fill({x_of(place) - 1, area.y - 4, 2, area.height + 8}, theme::kWhite);
}

void draw_readings(Canvas& canvas, const Playback& playback, float zoom, int fps) {
  const client::ShownScene shown = playback.shown_scene();
  const sim::Scene& scene = shown.scene;
  const Tick age = scene.boss ? scene.boss->attack_age : scene.timeline.time;
  Rows rows{{"Bullets", view::with_commas(scene.barrage.size())},
            {scene.boss ? "Attack time" : "Time",
             fmt::format("{:.2f} s", static_cast<double>(age) / kTicksPerSecond)},
            {"Rank", fmt::format("{:.2f}", scene.rules.rank_in(shown.content.stages[0]))},
            {"Speed", speed_text(playback)},
            {"Ship", playback.ship().name}};
  if (view::side_columns(canvas)) {
    rows.insert(rows.end(), {{"Difficulty", std::string(name_of(scene.rules.difficulty))},
                             {"Part", playback.stage_map().section_at(playback.place()).name},
                             {"Most bullets", view::with_commas(playback.counters().peak_bullets)},
                             {"Hits", view::with_commas(playback.counters().hits)},
                             {"Zoom", fmt::format("{:.0f}%", zoom * 100)},
                             {"FPS", std::to_string(fps)}});
  }
  draw_table(canvas, 0, shown.content.stages[0].name, rows);
}

void draw_legend(Canvas& canvas) {
  Rows rows;
  for (const Key& key : kKeys)
    rows.emplace_back(key.meaning, platform::control_label(platform::kKeyboard, key.scancode));
  rows.insert(rows.end(), {{"Pan", "drag, R stick"}, {"Zoom", "wheel, L stick"}, {"Seek", "click the bar"}});
  draw_table(canvas, 1, "Workshop", rows);
}

void draw_error(Canvas& canvas, std::string_view error) {
  constexpr std::size_t kMostErrorBytes = 900;
  constexpr view::TextStyle kStyle{.size = 15, .colour = theme::kText};
  const Rect field = view::field_area(canvas).inset(12);
  const std::vector<std::string> lines =
      canvas.wrap(error.substr(0, kMostErrorBytes), field.width - 28, kStyle);
  const float height = kRowPitch * static_cast<float>(lines.size()) + 52;
  const Rect card = Rect::around(field.centre(), {field.width, height});
  view::draw_panel(canvas, card, theme::kDanger);
  Vec2 pen{card.x + 14, card.y + 22};
  canvas.text("Not reloaded. The last good version plays on.", pen,
              {.size = 15, .colour = theme::kDanger, .bold = true});
  pen.y += 6;
  for (const std::string& line : lines) canvas.text(line, pen += Vec2{0, kRowPitch}, kStyle);
}

}  // namespace wingmate::workshop
