#include "client/app/screens/title.hpp"

#include "client/app/screens/crews.hpp"
#include "client/app/screens/join.hpp"
#include "client/app/screens/options.hpp"
#include "client/app/screens/packs.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/replays.hpp"
#include "client/app/screens/room.hpp"
#include "client/app/screens/scores.hpp"
#include "shared/sim/daily.hpp"

namespace wingmate::app {
namespace {

void draw_logo(view::Canvas& canvas, view::Rect area) {
  canvas.glow(area.centre(), {220, 80}, view::theme::kAccent.faded(0.1F).as_light());
  canvas.sprite("logo", area.centre() - Vec2{0, 12});
  canvas.text("Two ships. One sky.", area.centre() + Vec2{0, 60},
              {.size = 14, .colour = view::theme::kMuted, .align = view::Align::Centre, .spacing = 2});
}

Row launch_row(Context& context, const Crew& crew, const content::SharedContent& pack) {
  return {crew.label, crew.hint,
          [&context, crew, pack] { launch(context, usual_plan(context, crew.venue, crew.company, pack)); }};
}

Page modes_page(Context& context, std::size_t& chosen) {
  const Crew crew = kCrews[chosen];
  const auto play = [&context, crew](sim::Mode mode, std::optional<std::uint32_t> seed = std::nullopt) {
    return [&context, crew, mode, seed] {
      Result<Plan> plan = usual_plan(context, crew.venue, crew.company);
      if (plan) plan->game.options.rules.mode = mode;
      if (plan && seed) {
        plan->game.options.rules.seed = *seed;
        plan->game.options.fixed_seed = true;
      }
      launch(context, std::move(plan));
    };
  };
  const std::uint32_t todays = sim::daily_seed(sim::utc_today());
  return {.title = "Gauntlet and boss rush",
          .text =
              "A Gauntlet is twelve fights drawn from a seed, with upgrades to draft between them. "
              "It takes about twelve minutes.",
          .rows = {{"Today's Gauntlet", "Everybody has the same one, until midnight UTC.",
                    play(sim::Mode::Gauntlet, todays), fmt::format("Seed {}", todays)},
                   {"Gauntlet", "A new one for each run, or from a seed that you type in the lobby.",
                    play(sim::Mode::Gauntlet)},
                   {"Boss rush", "Each stage's boss in turn, at full power.", play(sim::Mode::BossRush)},
                   crew_row(context, chosen, "Who flies: you alone, with the computer, or with a friend.")}};
}

void open_modes(Context& context) {
  open_page(context, [&context, crew = std::size_t{0}]() mutable {
    return with_back(context, modes_page(context, crew));
  });
}

Page title_page(Context& context) {
  const auto go = [&context](void (*open)(Context&)) { return [&context, open] { open(context); }; };
  const float logo_height = context.site ? 190 : 148;  // The desktop has more rows to fit.
  Page page{.above = {logo_height, draw_logo}, .rows = play_rows(context, nullptr)};
  std::vector<Row>& rows = page.rows;
  if (!context.site) {
    rows.push_back(host_row(context, nullptr));
    rows.push_back({"Join", "Join or watch a friend's game, or a public server.", go(open_join)});
  } else if (context.site->has_server) {
    rows.push_back({"Play online", "Join, watch or open a room on this page's server.",
                    [&context] { open_server(context, context.site->server); }});
  }
  rows.push_back({"Gauntlet and boss rush", "Short runs, and a new Gauntlet every day.", go(open_modes)});
  rows.push_back({"Practice", "Any stage or boss attack that you have reached.", go(open_practice)});
  if (!context.site) rows.push_back({"Packs", "Campaigns that you or others have made.", go(open_packs)});
  rows.push_back({"Scores", "Your best runs.", go(open_scores)});
  rows.push_back(
      {"Replays", "Watch your runs, or a friend's, and take over at any moment.", go(open_replays)});
  rows.push_back({"Settings", "Your name, the controls, sound and picture.", go(open_options)});
  if (!context.site) rows.push_back({"Quit", "", [&context] { context.exit_with.emplace(); }});
  return page;
}

Row rejoin_row(Context& context, const KeptSeat& seat) {
  const auto rejoin = [&context, seat] {
    Result<Plan> plan = usual_plan(context, Venue::Remote, Company::Nobody);
    plan->address = seat.addresses.front();
    plan->name = seat.name;
    launch(context, seat.invite ? with_invite(*plan, *seat.invite) : plan);
  };
  return {"Rejoin as " + seat.name,
          seat.invite ? "Your ship is waiting in your friend's game."
                      : fmt::format("Your ship is waiting at {}.", to_string(seat.addresses.front())),
          rejoin};
}

class TitleScreen final : public PageScreen {
 public:
  using PageScreen::PageScreen;

  /// A seat may run out, or another copy take it, while the menu is on show.
  void update() override {
    if (&context_.screens.top() != this) {
      seats_.clear();
      look_at_ = {};
    } else if (context_.now >= look_at_) {
      look_at_ = context_.now + std::chrono::seconds(1);
      seats_ = context_.profile.seats.map(abandoned_seats).value_or(std::vector<KeptSeat>{});
    }
  }

  Page page() override {
    Page page = title_page(context_);
    for (const KeptSeat& seat : seats_) page.rows.insert(page.rows.begin(), rejoin_row(context_, seat));
    return page;
  }

 private:
  std::vector<KeptSeat> seats_;
  Time look_at_;
};

}  // namespace

std::vector<Row> play_rows(Context& context, const content::SharedContent& pack) {
  std::vector<Row> rows;
  for (const Crew& crew : std::span(kCrews).first(kPrivateCrews))
    rows.push_back(launch_row(context, crew, pack));
  return rows;
}

Row host_row(Context& context, const content::SharedContent& pack) {
  return launch_row(context, kCrews.back(), pack);
}

void open_title(Context& context) {
  context.screens.open(std::make_unique<TitleScreen>(context));
  context.screens.top().update();
}

}  // namespace wingmate::app
