#include "client/app/screens/title.hpp"

#include "client/app/screens/join.hpp"
#include "client/app/screens/options.hpp"
#include "client/app/screens/packs.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/room.hpp"
#include "client/app/screens/scores.hpp"

namespace wingmate::app {
namespace {

void draw_logo(view::Canvas& canvas, view::Rect area) {
  canvas.glow(area.centre(), {220, 80}, view::theme::kAccent.faded(0.1F).as_light());
  canvas.sprite("logo", area.centre() - Vec2{0, 12});
  canvas.text("Two ships. One sky.", {area.centre().x, area.bottom() - 28},
              {.size = 14, .colour = view::theme::kMuted, .align = view::Align::Centre, .spacing = 2});
}

std::function<void()> launcher(Context& context, Venue venue, Company company,
                               const content::SharedContent& pack) {
  return [&context, venue, company, pack] { launch(context, usual_plan(context, venue, company, pack)); };
}

Page title_page(Context& context) {
  const auto go = [&context](void (*open)(Context&)) { return [&context, open] { open(context); }; };
  Page page{.above = {210, draw_logo}, .rows = play_rows(context, nullptr)};
  std::vector<Row>& rows = page.rows;
  if (!context.site) {
    rows.push_back(host_row(context, nullptr));
    rows.push_back({"Join", "Join or watch a friend's game, or a public server.", go(open_join)});
  } else if (context.site->has_server) {
    rows.push_back({"Play online", "Join, watch or open a room on this page's server.",
                    [&context] { open_server(context, context.site->server); }});
  }
  rows.push_back({"Practice", "Any stage or boss attack that you have reached.", go(open_practice)});
  if (!context.site) rows.push_back({"Packs", "Campaigns that you or others have made.", go(open_packs)});
  rows.push_back({"Scores", "Your best runs.", go(open_scores)});
  rows.push_back({"Settings", "Your name, the controls, sound and picture.", go(open_options)});
  if (!context.site) rows.push_back({"Quit", "", [&context] { context.verdict.emplace(); }});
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
  const auto play = [&](Company company) { return launcher(context, Venue::Private, company, pack); };
  return {{"Solo", "Fly the campaign, a boss rush or a Gauntlet alone.", play(Company::Nobody)},
          {"Solo with a wingman", "The computer flies beside you, and revives you when you fall.",
           play(Company::Wingman)},
          {"Two on this computer", "With two gamepads, a gamepad and the keyboard, or one keyboard.",
           play(Company::Friend)}};
}

Row host_row(Context& context, const content::SharedContent& pack) {
  return {"Host", "Start a game that a friend can join.",
          launcher(context, Venue::Hosted, Company::Nobody, pack)};
}

void open_title(Context& context) {
  context.screens.open(std::make_unique<TitleScreen>(context));
  context.screens.top().update();
}

}  // namespace wingmate::app
