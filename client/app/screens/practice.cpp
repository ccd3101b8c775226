#include "client/app/screens/practice.hpp"

#include "client/app/screens/crews.hpp"
#include "client/app/screens/hangar.hpp"
#include "client/app/screens/room.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::app {
namespace {

void practise(Context& context, const content::SharedContent& content, const Crew& crew, sim::ShipKind ship,
              const RunScope& scope) {
  Result<Plan> plan = usual_plan(context, crew.venue, crew.company, content);
  if (plan) {
    scope.apply_to(plan->game.options.rules);
    plan->ship = ship;
    plan->skips_lobby = crew.venue == Venue::Private && crew.company != Company::Friend;
  }
  launch(context, std::move(plan));
}

Row attack_row(const content::BossKind& boss, std::uint32_t attack, const Practice& practice,
               std::function<void()> accept) {
  const bool tried = practice.tries > 0;
  return {"    " + boss.attacks[attack].name,
          fmt::format("{}: attack {} of {}.\n{}.", boss.name, attack + 1, boss.attacks.size(),
                      tried ? describe(practice) : "It repeats until you end the run"),
          std::move(accept), tried ? fmt::format("{} / {}", practice.clean_breaks, practice.tries) : ""};
}

}  // namespace

bool has_campaign(const content::Content& content) {
  return content.continues_after(0) || !content.source.outline.pack.empty();
}

std::string label_of(const RunScope& scope, const content::Content& content) {
  sim::Rules rules;
  scope.apply_to(rules);
  if (!sim::is_valid(rules, content)) return "Unknown";
  if (scope.drill) return content.bosses[scope.drill->boss].attacks[scope.drill->attack].name;
  const bool campaign = !scope.one_stage && scope.first_stage == 0 && has_campaign(content);
  return campaign ? "The whole campaign" : content.stages[scope.first_stage].name;
}

std::vector<Row> scope_rows(const content::Content& content, const Records& records,
                            content::Difficulty difficulty,
                            const std::function<void(const RunScope&)>& pick) {
  std::vector<Row> rows;
  for (std::uint32_t index = 0; index < content.stages.size(); ++index) {
    const content::Stage& stage = content.stages[index];
    const bool in_campaign = index < content.source.outline.campaign_length;
    const bool open = index == 0 || !in_campaign || records.reached.contains(place_name(stage));
    if (!open && stage.earned) continue;
    rows.push_back(heading_row(!in_campaign   ? "EXTRA STAGE"
                               : stage.earned ? "EARNED STAGE"
                                              : fmt::format("STAGE {}", index + 1)));
    if (!open) {
      rows.push_back({.label = "Not reached yet"});
      continue;
    }
    rows.push_back({stage.name, "The whole stage.", [pick, index] { pick({index, true}); }});
    for (const content::Spawn& spawn : stage.timeline) {
      if (!spawn.is_boss()) continue;
      const content::BossKind& boss = content.bosses[spawn.kind];
      for (std::uint32_t attack = 0; attack < boss.attacks.size(); ++attack) {
        const std::string place = place_name(boss, boss.attacks[attack]);
        if (!records.reached.contains(place)) continue;
        const RunScope scope{index, true, sim::Drill{spawn.kind, attack}};
        rows.push_back(attack_row(boss, attack, records.practice_of({place, difficulty}),
                                  [pick, scope] { pick(scope); }));
      }
    }
  }
  rows.push_back(heading_row(""));  // What follows is no part of the last stage.
  return rows;
}

void open_practice(Context& context) {
  if (!context.campaign) return context.warn(context.campaign.error());
  open_practice_of(context, context.campaign->content);
}

void open_practice_of(Context& context, const content::SharedContent& content) {
  constexpr float kHangarHeight = 220;
  open_page(context, [&context, content, crew = std::size_t{0}, ship = context.profile.ship(),
                      hangar = std::make_shared<Hangar>(context, kHangarHeight)]() mutable {
    const content::Difficulty difficulty = context.profile.difficulty();
    Page page{.title = "Practice",
              .rows = {crew_row(context, crew, "Stages and boss attacks are listed once you reach them."),
                       {.label = "Difficulty",
                        .value = label_of(difficulty),
                        .adjust = [&context, difficulty](int step) {
                          context.profile.remember_difficulty(
                              cycled(difficulty, step, content::kDifficultyNames.size()));
                        }}}};
    const auto choose_ship = [&](sim::ShipKind chosen) { context.profile.remember_ship(ship = chosen); };
    page.rows.push_back(hangar->row("Ship", {.content = content, .ship = ship, .choose = choose_ship}));
    const auto pick = [&](const RunScope& scope) { practise(context, content, kCrews[crew], ship, scope); };
    for (Row& row : scope_rows(*content, *context.profile.records, difficulty, pick))
      page.rows.push_back(std::move(row));
    return with_back(context, std::move(page));
  });
}

}  // namespace wingmate::app
