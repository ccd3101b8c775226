#include "client/app/screens/run_choice.hpp"

#include <charconv>

#include "client/app/screens/practice.hpp"
#include "client/app/screens/prompt.hpp"
#include "shared/sim/leg.hpp"

namespace wingmate::app {
namespace {

using protocol::RoomSettings;

constexpr auto kDifficultyHints =
    std::to_array<std::string_view>({"For a first flight.", "A fair fight.", "Denser and faster.",
                                     "Thousands of bullets, and still a way through."});
constexpr auto kModeHints = std::to_array<std::string_view>(
    {"The stages in order. There is also a boss rush, and the Gauntlet.",
     "Each stage's boss in turn, at full power.",
     "Twelve fights drawn from a seed, with an upgrade to draft after each."});

Page scope_page(Context& context, Match& match, const ScoreKeeper& score_keeper) {
  const content::SharedContent& content = match.session().content();
  Page page{.title = "Stage"};
  if (!content) return with_back(context, std::move(page));
  const auto pick = [&](const RunScope& scope) {
    configure(match, [&](RoomSettings& settings) { scope.apply_to(settings); });
    context.screens.close_top();
  };
  page.rows = scope_rows(*content, *context.profile.records, match.room().settings.difficulty, pick);
  if (has_campaign(*content)) {
    const char* hint = score_keeper.is_campaign(*content)
                           ? "Only this counts for the scores."
                           : "It differs from this game's own, so it is not scored.";
    page.rows.insert(page.rows.begin(), {label_of({}, *content), hint, [pick] { pick({}); }});
  }
  return with_back(context, std::move(page));
}

Page seed_page(Context& context, Match& match) {
  const auto pick = [&](std::optional<std::uint32_t> seed, bool daily = false) {
    configure(match, [&](RoomSettings& settings) {
      settings.seed = seed;
      settings.daily = daily;
    });
    context.screens.close_top();
  };
  const auto ask = [&context, pick] {
    constexpr std::size_t kMostCharacters = 20;
    open_prompt(context,
                {"Type a seed", "The same seed gives the same fights and cards.", "", kMostCharacters,
                 [pick](const std::string& text) { pick(parse_seed(text).value()); },
                 [](const std::string& text) { return parse_seed(text).map([](std::uint32_t) {}); }});
  };
  Page page{.title = "Seed",
            .rows = {{"Random", "A new Gauntlet for each run.", [pick] { pick(std::nullopt); }},
                     {"Today's", "Everybody has the same one, until midnight UTC.",
                      [pick] { pick(std::nullopt, true); }},
                     {"Type one", "From a friend, or from your scores.", ask}}};
  const std::optional<client::ShownScene> shown = match.shown_scene();
  if (shown && shown->confirmed.rules.mode == sim::Mode::Gauntlet) {
    const std::uint32_t last = shown->confirmed.rules.seed;
    const std::string text = std::to_string(last);
    page.rows.push_back({"The last run's", "Fly that Gauntlet again.", [pick, last] { pick(last); }, text});
    page.rows.push_back(
        {"Copy the last run's", "To send to a friend.", [&context, text] { context.copy(text, text); }});
  }
  return with_back(context, std::move(page));
}

/// It passes over any mode that the content has nothing for.
void change_mode(RoomSettings& settings, int step, const content::Content& content) {
  sim::Mode mode = cycled(settings.mode, step, sim::kModeNames.size());
  while (mode != sim::Mode::Campaign && sim::stages_for(mode, content).empty())
    mode = cycled(mode, step, sim::kModeNames.size());
  RunScope{}.apply_to(settings);
  settings.mode = mode;
}

}  // namespace

void configure(Match& match, const std::function<void(RoomSettings&)>& change) {
  RoomSettings settings = match.room().settings;
  change(settings);
  match.session().configure(settings);
}

std::vector<Row> run_rows(Context& context, Match& match, const ScoreKeeper& score_keeper) {
  const RoomSettings& settings = match.room().settings;
  const content::SharedContent& content = match.session().content();
  const auto change_difficulty = [&](int step) {
    configure(match, [&](RoomSettings& next) {
      next.difficulty = cycled(next.difficulty, step, content::kDifficultyNames.size());
      context.profile.remember_difficulty(next.difficulty);
    });
  };
  std::vector<Row> rows{{.label = "Difficulty",
                         .hint = std::string(kDifficultyHints[static_cast<std::size_t>(settings.difficulty)]),
                         .value = label_of(settings.difficulty),
                         .adjust = change_difficulty},
                        {.label = "Mode",
                         .hint = std::string(kModeHints[static_cast<std::size_t>(settings.mode)]),
                         .value = label_of(settings.mode),
                         .adjust = [&match, content](int step) {
                           configure(match, [&](RoomSettings& next) { change_mode(next, step, *content); });
                         }}};
  if (settings.mode == sim::Mode::Campaign) {
    rows.push_back({"Stage", "The campaign, or a stage or boss attack to practise.",
                    [&] { open_page(context, [&] { return scope_page(context, match, score_keeper); }); },
                    content ? label_of(RunScope::of(settings), *content) : ""});
  } else if (settings.mode == sim::Mode::Gauntlet) {
    rows.push_back({"Seed", "A new Gauntlet, today's, or one that a friend has flown.",
                    [&] { open_page(context, [&] { return seed_page(context, match); }); },
                    settings.daily  ? "Today's"
                    : settings.seed ? std::to_string(*settings.seed)
                                    : "Random"});
  }
  if (match.owns_room() && content) return rows;
  for (Row& row : rows) row = {.label = row.label, .value = row.value};
  return rows;
}

Result<std::uint32_t> parse_seed(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == ','; });
  std::uint32_t seed = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error != std::errc{} || stop != end) return fail("a seed is a whole number from 0 to {}", UINT32_MAX);
  return seed;
}

}  // namespace wingmate::app
