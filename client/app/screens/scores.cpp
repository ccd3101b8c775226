#include "client/app/screens/scores.hpp"

#include "client/app/screens/page_screen.hpp"
#include "client/view/frame.hpp"
#include "shared/core/text.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::app {
namespace {

constexpr float kScoreHeight = 39;

std::string feat_of(const Score& score) {
  std::string feat =
      sim::feat_text(score.mode.value_or(sim::Mode::Campaign), score.stage, score.cleared, score.continues);
  if (score.seed) feat += fmt::format("  ·  seed {}", *score.seed);
  // A pack's ship has no picture here, so it is named.
  for (const std::string& ship : score.ships) {
    if (std::ranges::count(content::kOwnShipKeys, ship) == 0) feat += "  ·  " + capitalised(ship);
  }
  return feat + "  ·  " + score.date;
}

void draw_score(view::Canvas& canvas, view::Rect line, const Score& score, view::Rgba colour) {
  constexpr float kShipPitch = 26;
  float left = line.x + 32;
  for (Seat seat = 0; seat < score.ships.size(); ++seat, left += kShipPitch)
    canvas.sprite(view::ship_sprite(score.ships[seat], seat), {left + kShipPitch / 2, line.centre().y},
                  {.size = 0.55F});
  left += 6;
  const float width = line.right() - left;
  const float taken = canvas.text(
      view::with_commas(score.points), {line.right(), line.y + 13},
      {.size = 19, .colour = colour, .align = view::Align::Right, .bold = true, .most_width = 140});
  canvas.text(score.names, {left, line.y + 13},
              {.size = 16, .colour = colour, .most_width = width - taken - 8});
  canvas.text(feat_of(score), {left, line.y + 30},
              {.size = 12, .colour = view::theme::kMuted, .most_width = width});
}

void draw_table(view::Canvas& canvas, view::Rect area, const std::vector<Score>& table) {
  namespace theme = view::theme;
  for (std::size_t place = 0; place < kScoresPerTable; ++place) {
    const view::Rect line{area.x, area.y + kScoreHeight * static_cast<float>(place), area.width,
                          kScoreHeight};
    const bool taken = place < table.size();
    const view::Rgba colour = !taken ? theme::kEdge : place == 0 ? theme::kGold : theme::kText;
    canvas.fill({line.x, line.bottom() - 1, line.width, 1}, theme::kEdge.faded(0.5F));
    canvas.text(std::to_string(place + 1), {line.x + 22, line.centre().y},
                {.size = 18, .colour = colour, .align = view::Align::Right, .bold = true});
    if (taken) draw_score(canvas, line, table[place], colour);
  }
  if (!table.empty()) return;
  canvas.text("Nothing flown here yet.", {area.x + 38, area.y + kScoreHeight / 2}, {.colour = theme::kMuted});
}

/// Which table is on show.
struct TableChoice {
  std::vector<std::string> packs;  ///< The game's own campaign is the first, and has no name.
  std::size_t pack = 0;
  content::Difficulty difficulty{};
  bool two = false;
  std::optional<sim::Mode> mode = sim::Mode::Campaign;
};

/// An empty table would make it seem that the scores were lost, so the latest score's takes its place.
void pass_over_empty_table(TableChoice& choice, const Records& records) {
  const std::string& pack = choice.packs[choice.pack];
  if (!records.table(choice.difficulty, 1, pack).empty()) return;
  const auto latest = std::ranges::max_element(records.scores, {}, [&](const Score& score) {
    return std::tuple(score.pack == pack, score.mode.has_value(), score.date,
                      score.difficulty == choice.difficulty);
  });
  if (latest == records.scores.end() || latest->pack != pack) return;
  choice.difficulty = latest->difficulty;
  choice.two = latest->players == 2;
  choice.mode = latest->mode;
}

/// After the modes comes the table of 0.1.0's rules, for a player who has such scores.
Row mode_row(const Records& records, std::optional<sim::Mode>& mode) {
  const bool has_old = std::ranges::any_of(records.scores, [](const Score& score) { return !score.mode; });
  return {.label = "Mode",
          .value = mode ? label_of(*mode) : "Campaign of 0.1",
          .adjust = [&mode, has_old](int step) {
            const sim::Mode next =
                cycled(mode.value_or(sim::Mode::Count), step, sim::kModeNames.size() + (has_old ? 1 : 0));
            mode = next == sim::Mode::Count ? std::nullopt : std::optional(next);
          }};
}

Page scores_page(Context& context, TableChoice& choice) {
  const auto draw = [&](view::Canvas& canvas, view::Rect area) {
    draw_table(canvas, area,
               context.profile.records->table(choice.difficulty, choice.two ? 2 : 1,
                                              choice.packs[choice.pack], choice.mode));
  };
  const auto change_difficulty = [&](int step) {
    choice.difficulty = cycled(choice.difficulty, step, content::kDifficultyNames.size());
  };
  Page page{
      .title = "Scores",
      .above = {kScoreHeight * kScoresPerTable + 10, draw},
      .rows = {mode_row(*context.profile.records, choice.mode),
               {.label = "Difficulty", .value = label_of(choice.difficulty), .adjust = change_difficulty},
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
  pass_over_empty_table(choice, *context.profile.records);
  open_page(context,
            [&context, choice]() mutable { return with_back(context, scores_page(context, choice)); });
}

}  // namespace wingmate::app
