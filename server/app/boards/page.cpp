#include "server/app/boards/page.hpp"

#include "client/replay/file.hpp"
#include "server/app/boards/names.hpp"
#include "server/app/boards/query.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::server {
namespace {

using protocol::BoardChoice;

constexpr std::string_view kStyle = R"(
body { max-width: 60em; margin: 0 auto; padding: 1em; background: #05060d; color: #dfe6f5; font: 16px system-ui, sans-serif; }
a { color: #4fd2ff; }
nav p, details { margin: .5em 0; line-height: 1.7; color: #8793b0; }
nav a, nav b { margin-right: .8em; white-space: nowrap; }
nav b, tbody tr:first-child { color: #ffd562; }
main { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th { color: #8793b0; font-weight: normal; }
th, td { padding: .45em .6em; border-bottom: 1px solid #222a40; text-align: left; }
td:nth-child(2) { white-space: normal; overflow-wrap: anywhere; }
@media (max-width: 45em) { tr > :nth-child(n + 4):nth-child(-n + 7) { display: none; } }
tr > :nth-child(1), tr > :nth-child(3) { text-align: right; }
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return html;
}

/// Leads to the table that is like `shown`, but for `change`.
std::string link_to(std::string_view label, const BoardChoice& shown, const auto& change) {
  BoardChoice choice = shown;
  change(choice);
  if (choice == shown) return fmt::format("<b>{}</b> ", escaped(label));
  return fmt::format("<a href=\"{}\">{}</a> ", escaped(query_of(choice)), escaped(label));
}

std::string links_to_tables(const protocol::Board& board) {
  const BoardChoice& shown = board.choice;
  std::string html = "<p>";
  for (const std::string_view name : sim::kModeNames) {
    html += link_to(name, shown, [&](BoardChoice& choice) {
      choice.mode = named<sim::Mode>(name).value_or(choice.mode);
      choice.day.reset();
    });
  }
  html += link_to("daily gauntlet", shown, [&](BoardChoice& choice) {
    choice.mode = sim::Mode::Gauntlet;
    choice.day = shown.day.value_or(board.days.front());
  });
  html += "<p>";
  for (const std::string_view name : content::kDifficultyNames) {
    html += link_to(name, shown, [&](BoardChoice& choice) {
      choice.difficulty = named<content::Difficulty>(name).value_or(choice.difficulty);
    });
  }
  html += "<p>" + link_to("one ship", shown, [](BoardChoice& choice) { choice.two = false; }) +
          link_to("two ships", shown, [](BoardChoice& choice) { choice.two = true; });
  return html + "</p>";
}

std::string links_to_the_past(const protocol::Board& board) {
  const BoardChoice& shown = board.choice;
  std::string html;
  if (shown.day) {
    html += fmt::format("<details><summary>Day: {} UTC</summary>", sim::date_text(*shown.day));
    for (const sim::Day day : board.days)
      html += link_to(sim::date_text(day), shown, [&](BoardChoice& choice) { choice.day = day; });
    html += "</details>";
  }
  if (board.editions.size() == 1) return html;
  html += fmt::format("<details><summary>{} rules and stages</summary>",
                      shown.edition == protocol::kPresentEdition ? "Present" : "Other");
  for (const protocol::Edition& edition : board.editions) {
    html += link_to(protocol::edition_text(edition), shown,
                    [&](BoardChoice& choice) { choice.edition = edition.number; });
  }
  return html + "</details>";
}

std::string html_of(const protocol::BoardRow& row, std::size_t place, sim::Mode mode) {
  const protocol::Feat& feat = row.feat;
  std::string crew;
  for (const protocol::Flier& flier : feat.crew)
    crew += fmt::format("{}<bdi>{}</bdi> ({})", crew.empty() ? "" : " &amp; ", escaped(flier.name),
                        escaped(flier.ship));

  const std::string link = row.replay_bytes == 0
                               ? ""
                               : fmt::format(R"(<a href="replays/{}{}" download>{:.1f} MB</a>)", row.run,
                                             replay::kExtension, std::max(row.replay_bytes / 1e6, 0.1));
  return fmt::format("<tr><td>{}<td>{}<td>{}<td>{}{}<td>{}<td>{}<td>{}<td>{}\n", place, crew,
                     fmt::group_digits(feat.points),
                     sim::feat_text(mode, feat.leg, feat.cleared, feat.continues),
                     mode == sim::Mode::Gauntlet ? fmt::format(", seed {}", row.seed) : "",
                     clock_text(static_cast<Tick>(feat.ticks)), sim::date_text(row.ended), row.run, link);
}

std::string table_of(const protocol::Board& board) {
  if (board.rows.empty()) return "<p>Nothing flown here yet.";
  std::string html =
      "<table><thead><tr><th>Place<th>Crew<th>Points<th>Reached<th>Time<th>Date<th>Run<th>Replay<tbody>\n";
  for (std::size_t place = 1; const protocol::BoardRow& row : board.rows)
    html += html_of(row, place++, board.choice.mode);
  return html +
         "</table><p>Watch a replay from the lobby's Leaderboards, or with <code>wingmate replay "
         "FILE</code>.";
}

}  // namespace

std::string board_page(const protocol::Board& board, std::string_view server_name) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Leaderboards: {0}</title>
<link rel="icon" href="icon.svg">
<style>{1}</style>
<h1>Leaderboards</h1>
<p><bdi>{0}</bdi> · <a href="./">Play</a></p>
<nav>{2}{3}</nav>
<main>{4}</main>
</html>
)",
                     escaped(server_name), kStyle, links_to_tables(board), links_to_the_past(board),
                     table_of(board));
}

}  // namespace wingmate::server
