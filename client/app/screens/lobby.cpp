#include "client/app/screens/lobby.hpp"

#include "client/app/play/server_news.hpp"
#include "client/app/screens/chat.hpp"
#include "client/app/screens/invite.hpp"
#include "client/app/screens/leaderboards.hpp"
#include "client/app/screens/run_choice.hpp"
#include "client/view/hud.hpp"
#include "shared/core/clock_text.hpp"

namespace wingmate::app {
namespace {

constexpr float kCardHeight = 66;
constexpr float kAddressHeight = 44;
constexpr float kTallHangar = 226;
constexpr float kShortHangar = 170;

Hangar::Choice ship_choice(Match& match, Seat seat, sim::ShipKind ship,
                           std::function<void(sim::ShipKind)> choose = {}) {
  return {match.session().content(), match.room().settings.first_stage, seat, ship, std::move(choose)};
}

void draw_card(view::Canvas& canvas, Match& match, view::Rect card, Seat seat) {
  namespace theme = view::theme;
  const std::optional<protocol::PlayerView>& player = match.room().players[seat];
  const std::optional<Tick> kept_for = match.session().seat_kept_for(seat);
  const view::Rgba colour = theme::kSeatColours[seat];
  canvas.fill(card, theme::kInk.faded(0.6F));
  if (!player) {
    canvas.outline(card, 1, theme::kEdge);
    canvas.text("Waiting for a friend…", card.centre(),
                {.size = 14, .colour = theme::kMuted, .align = view::Align::Centre});
    return;
  }
  canvas.gradient(card, colour.faded(0.2F), view::Side::Left);
  canvas.outline(card, 1, colour.faded(0.6F));
  if (const Hangar::Choice choice = ship_choice(match, seat, player->ship); choice.content)
    canvas.sprite(view::ship_sprite(choice.model().sprite, seat), {card.x + 33, card.centre().y});
  canvas.text(player->name, {card.x + 66, card.y + 23},
              {.size = 18, .colour = colour, .bold = true, .most_width = card.width - 72});
  canvas.text(kept_for        ? "Away; seat kept " + clock_text(*kept_for)
              : player->ready ? "Ready"
                              : "Not ready",
              {card.x + 66, card.y + 45},
              {.size = 14,
               .colour = kept_for        ? theme::kDanger
                         : player->ready ? theme::kGood
                                         : theme::kMuted,
               .most_width = card.width - 72});
  if (match.session().seat() == seat) {
    canvas.text("YOU", {card.right() - 8, card.y + 45},
                {.size = 11, .colour = colour, .align = view::Align::Right, .bold = true, .spacing = 1.5F});
  }
}

}  // namespace

Lobby::Lobby(Context& context, Match& match, const ScoreKeeper& score_keeper, std::function<void()> leave)
    : context_(context),
      match_(match),
      score_keeper_(score_keeper),
      leave_(std::move(leave)),
      hangar_(context, online() || match.plan().company == Company::Friend ? kShortHangar : kTallHangar) {}

Sharing Lobby::sharing() const {
  return sharing_.value_or(
      static_cast<Sharing>(std::min<std::size_t>(context_.devices.pads().size(), kSeatCount)));
}

std::string Lobby::news() const {
  if (std::string notice = shutdown_notice(match_.session()); !notice.empty()) return notice;
  if (const std::optional<Tick> left = unexplained_silence(match_.session()))
    return view::reconnecting_text(match_.room().host, *left);
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  if (!shown || shown->confirmed.run.elapsed == 0) return {};
  const sim::Scene& scene = shown->confirmed;
  const std::optional<std::size_t> rank = score_keeper_.last_rank();
  const std::string& why_unscored = score_keeper_.why_unscored();
  return fmt::format(
      "Last run: {} points in {}{}{}.{}",
      view::with_commas(score_keeper_.last_points().value_or(scene.score.points)),
      clock_text(scene.run.elapsed),
      scene.rules.mode == sim::Mode::Gauntlet ? fmt::format(" on seed {}", scene.rules.seed) : "",
      rank ? fmt::format(", your no. {}", *rank) : "", why_unscored.empty() ? "" : ' ' + why_unscored);
}

void Lobby::add_ready_rows(std::vector<Row>& rows, const protocol::PlayerView& self) {
  client::Session& session = match_.session();
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  const bool again = shown && shown->confirmed.run.elapsed > 0;
  const std::optional<protocol::PlayerView> partner = online() ? match_.partner() : std::nullopt;
  const auto toggle = [&session, self] { session.choose(self.ship, !self.ready); };
  if (!partner) {
    rows.push_back({again ? "Fly again" : "Fly",
                    online() ? "Start alone now. A friend can drop in at any time." : "", toggle});
    return;
  }
  const std::string alone = "Fly without " + partner->name;
  const std::string seat_stays = partner->name + " keeps the seat, and can join in later.";
  if (partner->kept_for_seconds) return rows.push_back({alone, seat_stays, toggle});
  const std::optional<Tick> starts_in = session.time_left(match_.room().starting_in_seconds);
  const std::string countdown = starts_in ? clock_text(*starts_in) : "";
  if (!self.ready) {
    rows.push_back({again ? "Ready for a rematch" : "Ready",
                    starts_in ? partner->name + " is ready, and starts without you when the time is up."
                              : "The run starts when you are both ready.",
                    toggle, countdown});
    return;
  }
  rows.push_back({fmt::format("Waiting for {}…", partner->name),
                  "The run starts when the time is up. Choose this again if you are not ready after all.",
                  toggle, countdown});
  rows.push_back({alone, seat_stays, [&session] { session.start_now(); }});
}

void Lobby::add_own_rows(Page& page, Seat own_seat, const protocol::PlayerView& self) {
  std::vector<Row>& rows = page.rows;
  add_ready_rows(rows, self);
  const auto choose = [this](sim::ShipKind ship) {
    context_.profile.remember_ship(ship);
    match_.session().choose(ship, false);
  };
  rows.push_back(hangar_.row("Ship", ship_choice(match_, own_seat, self.ship, choose)));
  page.below = rows.back().below;
  client::Session* companion = match_.companion();
  const std::optional<Seat> seat = companion != nullptr ? companion->seat() : std::nullopt;
  if (!seat) return;
  const auto choose_other = [companion](sim::ShipKind ship) { companion->choose(ship, true); };
  if (const std::optional<protocol::PlayerView>& other = match_.room().players[*seat])
    rows.push_back(
        hangar_.row(other->name + "'s ship", ship_choice(match_, *seat, other->ship, choose_other)));
  if (match_.plan().company != Company::Friend) return;
  const auto shared = static_cast<std::size_t>(sharing());
  rows.push_back({.label = "Controls",
                  .hint = shared > context_.devices.pads().size()
                              ? "Plug in a gamepad for this."
                              : "Each player's keys show when the run starts.",
                  .value = std::string(kSharingLabels[shared]),
                  .adjust = [this](int step) { sharing_ = cycled(sharing(), step, kSharingLabels.size()); }});
}

Page Lobby::room_page() {
  const protocol::RoomView& room = match_.room();
  const auto toggle = [&](std::string label, std::string hint, bool protocol::RoomSettings::*field) {
    return Row{.label = std::move(label),
               .hint = std::move(hint),
               .value = room.settings.*field ? "Yes" : "No",
               .adjust = [this, field](int) {
                 configure(match_,
                           [&](protocol::RoomSettings& settings) { settings.*field = !(settings.*field); });
               }};
  };
  Page page{.title = "Room",
            .rows = {toggle("Open to all",
                            "Anyone who can reach the server may take the free seat, without the code.",
                            &protocol::RoomSettings::open_to_all),
                     toggle("Spectators", fmt::format("Others may watch. {} watching now.", room.spectators),
                            &protocol::RoomSettings::spectators)}};
  if (const std::size_t count = match_.join_addresses().size(); count > 1) {
    page.rows.push_back(
        {.label = "Address",
         .hint = "This computer is on several networks. Pick the one that your friend is on.",
         .value = match_.join_addresses()[shown_address_].host,
         .adjust = [this, count](int step) { shown_address_ = cycled(shown_address_, step, count); }});
  }
  if (match_.plan().venue == Venue::Hosted) {
    page.rows.push_back({"Renew the code",
                         "Your code lasts from one game to the next. After this, the old one lets nobody in.",
                         [this] { match_.session().renew_code(); }, match_.session().code()});
  }
  if (const std::optional<protocol::PlayerView>& partner = room.players[partner_of(room.owner)]) {
    page.rows.push_back({"Remove partner",
                         partner->name + (partner->kept_for_seconds ? " loses the seat, and may join again."
                                                                    : " cannot come back to this room."),
                         [this] { match_.session().remove_partner(); }, partner->name});
  }
  return with_back(context_, std::move(page));
}

void Lobby::add_online_rows(std::vector<Row>& rows) {
  if (match_.room().has_boards) {
    rows.push_back({"Leaderboards", "The best runs on this server, and their replays.",
                    [this] { open_leaderboards(context_, match_.session()); }});
  }
  if (match_.session().seat()) rows.push_back(chat_row(context_, match_));
  const std::optional<reach::Invite> invite = match_.accepted_invite();
  const std::string address = invite ? to_word(*invite) : to_string(match_.join_addresses()[shown_address_]);
  const auto copy = [this, address, what = invite ? "the invite" : address] { context_.copy(address, what); };
  const char* hint = match_.inviter() != nullptr ? "A friend in your home pastes it under Join."
                                                 : "Your friend pastes it under Join.";
  // A page does not know the server's UDP port, but does know its own address, even behind a proxy.
  if (!context_.site) rows.push_back({invite ? "Copy the invite" : "Copy address", hint, copy});
  const std::string link = context_.site ? context_.site->link_to(match_.session().code())
                                         : match_.link_for(match_.join_addresses()[shown_address_]);
  if (!link.empty() && !invite) {
    rows.push_back({"Copy link", "A friend opens it in a browser: " + link,
                    [this, link] { context_.copy(link, link); }});
  }
  if (match_.inviter() != nullptr) rows.push_back(invite_row(context_, match_));
  if (!match_.owns_room()) return;
  rows.push_back({"Room", "Who may join or watch.",
                  [this] { open_page(context_, [this] { return room_page(); }); },
                  match_.room().settings.open_to_all ? "Open to all" : "Code needed"});
}

void Lobby::draw_crew(view::Canvas& canvas, view::Rect area) const {
  constexpr float kApart = 10;
  const float width = (area.width - kApart) / 2;
  for (const Seat seat : kSeats) {
    draw_card(canvas, match_, {seat == 0 ? area.x : area.right() - width, area.y + 2, width, kCardHeight},
              seat);
  }
  const Vec2 middle{area.centre().x, area.y + kCardHeight + kAddressHeight / 2 + 6};
  // An invite's addresses are of no use by themselves.
  const bool by_invite = match_.plan().invitee != nullptr;
  const std::string& code = match_.session().code();
  const std::string address =
      context_.site ? context_.site->link_to(code) : to_string(match_.join_addresses()[shown_address_]);
  canvas.text(by_invite ? "JOINED BY INVITE" : "ADDRESS AND CODE", middle - Vec2{0, 11},
              {.size = 11, .colour = view::theme::kMuted, .align = view::Align::Centre, .spacing = 1.5F});
  canvas.text(by_invite ? code : address, middle + Vec2{0, 9},
              {.size = 21,
               .colour = view::theme::kGold,
               .align = view::Align::Centre,
               .bold = true,
               .most_width = area.width});
}

Page Lobby::page() {
  Page page{.title = "Lobby", .text = news(), .back = leave_};
  if (const std::optional<Seat> seat = match_.session().seat()) {
    if (const std::optional<protocol::PlayerView>& self = match_.room().players[*seat])
      add_own_rows(page, *seat, *self);
  } else {
    page.rows.push_back({.label = "You are watching"});
  }
  for (Row& row : run_rows(context_, match_, score_keeper_)) page.rows.push_back(std::move(row));
  if (online()) {
    add_online_rows(page.rows);
    page.above = {kCardHeight + 12 + kAddressHeight,
                  [this](view::Canvas& canvas, view::Rect area) { draw_crew(canvas, area); }};
    page.below =
        match_.plan().venue != Venue::Hosted
            ? chat_log(match_)
            : chat_log(match_,
                       "A friend in your home uses the address above. For one outside it, choose Invite a "
                       "friend over the internet.");
  }
  page.rows.push_back({.label = "Leave", .accept = leave_});
  return page;
}

}  // namespace wingmate::app
