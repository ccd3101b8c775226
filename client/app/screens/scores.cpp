#include "client/app/screens/scores.hpp"

#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {
namespace {

constexpr float kScoreHeight = 40;

std::string feat_of(const Score& score) {
  std::string feat = score.cleared ? "All clear" : fmt::format("Stage {}", score.stage);
  if (score.continues > 0)
    feat += fmt::format(", {} continue{}", score.continues, score.continues > 1 ? "s" : "");
  return feat + "  ·  " + score.date;
}

void draw_table(view::Canvas& canvas, view::Rect area, const std::vector<Score>& table) {
  namespace theme = view::theme;
  using view::Align;
  for (std::size_t place = 0; place < kScoresPerTable; ++place) {
    const view::Rect line{area.x, area.y + kScoreHeight * static_cast<float>(place), area.width,
                          kScoreHeight};
    const bool taken = place < table.size();
    const view::Rgba colour = !taken ? theme::kEdge : place == 0 ? theme::kGold : theme::kText;
    canvas.fill({line.x, line.bottom() - 1, line.width, 1}, theme::kEdge.faded(0.5F));
    canvas.text(std::to_string(place + 1), {line.x + 22, line.centre().y},
                {.size = 18, .colour = colour, .align = Align::Right, .bold = true});
    if (!taken) continue;
    const Score& score = table[place];
    canvas.text(score.names, {line.x + 38, line.y + 12}, {.size = 16, .colour = colour, .most_width = 230});
    canvas.text(feat_of(score), {line.x + 38, line.y + 29},
                {.size = 12, .colour = theme::kMuted, .most_width = 230});
    canvas.text(view::with_commas(score.points), {line.right(), line.centre().y},
                {.size = 20, .colour = colour, .align = Align::Right, .bold = true, .most_width = 130});
  }
  if (!table.empty()) return;
  canvas.text("No campaign flown here yet.", {area.x + 38, area.y + kScoreHeight / 2},
              {.colour = theme::kMuted});
}

}  // namespace

void open_scores(Context& context) {
  open_page(context, [&context, difficulty = context.profile.difficulty(), two = false]() mutable {
    const auto draw = [&](view::Canvas& canvas, view::Rect area) {
      draw_table(canvas, area, context.profile.records->table(difficulty, two ? 2 : 1));
    };
    return with_back(context,
                     {.title = "Scores",
                      .above = {kScoreHeight * kScoresPerTable + 16, draw},
                      .rows = {{.label = "Difficulty",
                                .value = label_of(difficulty),
                                .adjust =
                                    [&](int step) {
                                      difficulty = cycled(difficulty, step, content::kDifficultyNames.size());
                                    }},
                               {.label = "Team", .value = two ? "Two ships" : "One ship", .adjust = [&](int) {
                                  two = !two;
                                }}}});
  });
}

}  // namespace wingmate::app
