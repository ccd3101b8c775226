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

/// Which table is on show.
struct TableChoice {
  std::vector<std::string> packs;  ///< The game's own campaign is the first, and has no name.
  std::size_t pack = 0;
  content::Difficulty difficulty{};
  bool two = false;
};

Page scores_page(Context& context, TableChoice& choice) {
  const auto draw = [&](view::Canvas& canvas, view::Rect area) {
    draw_table(
        canvas, area,
        context.profile.records->table(choice.difficulty, choice.two ? 2 : 1, choice.packs[choice.pack]));
  };
  const auto change_difficulty = [&](int step) {
    choice.difficulty = cycled(choice.difficulty, step, content::kDifficultyNames.size());
  };
  Page page{
      .title = "Scores",
      .above = {kScoreHeight * kScoresPerTable + 16, draw},
      .rows = {{.label = "Difficulty", .value = label_of(choice.difficulty), .adjust = change_difficulty},
               {.label = "Team", .value = choice.two ? "Two ships" : "One ship", .adjust = [&](int) {
                  choice.two = !choice.two;
                }}}};
  if (choice.packs.size() > 1) {
    page.rows.insert(page.rows.begin(), {.label = "Pack",
                                         .value = choice.pack == 0 ? "None" : choice.packs[choice.pack],
                                         .adjust = [&](int step) {
                                           choice.pack = cycled(choice.pack, step, choice.packs.size());
                                         }});
  }
  return page;
}

}  // namespace

void open_scores(Context& context) { open_scores_of(context, ""); }

void open_scores_of(Context& context, const std::string& pack) {
  std::set<std::string> packs = context.profile.records->packs();
  packs.insert({"", pack});
  TableChoice choice{{packs.begin(), packs.end()},
                     static_cast<std::size_t>(std::distance(packs.begin(), packs.find(pack))),
                     context.profile.difficulty()};
  open_page(context,
            [&context, choice]() mutable { return with_back(context, scores_page(context, choice)); });
}

}  // namespace wingmate::app
