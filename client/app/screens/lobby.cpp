#include "client/app/screens/lobby.hpp"

#include <SDL.h>

#include "client/app/screens/invite.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/prompt.hpp"
#include "client/view/hud.hpp"

namespace wingmate::app {
namespace {

constexpr float kCardHeight = 66;
constexpr float kAddressHeight = 44;
constexpr float kChatPitch = 17;
constexpr int kChatLinesShown = 4;

constexpr auto kDifficultyHints =
    std::to_array<std::string_view>({"For a first flight.", "A fair fight.", "Denser and faster.",
                                     "Thousands of bullets, and still a way through."});

/// None until the server's content has come.
const content::ShipModel* model_of(Match& match, sim::ShipKind ship) {
  const content::SharedContent& content = match.session().content();
  return content ? &content->ship_offered(match.room().settings.first_stage, static_cast<std::size_t>(ship))
                 : nullptr;
}

Row ship_row(std::string label, Match& match, sim::ShipKind ship,
             const std::function<void(sim::ShipKind)>& choose) {
  const content::ShipModel* model = model_of(match, ship);
  if (model == nullptr) return {.label = std::move(label)};
  const std::size_t count = match.session().content()->count_ships_offered(match.room().settings.first_stage);
  return {.label = std::move(label),
          .hint = model->about,
          .value = model->name,
          .adjust = [ship, count, choose](int step) { choose(cycled(ship, step, count)); }};
}

void draw_card(view::Canvas& canvas, Match& match, view::Rect card, Seat seat,
               const std::optional<protocol::PlayerView>& player, std::optional<Tick> kept_for,
               std::string_view vacancy) {
  namespace theme = view::theme;
  const view::Rgba colour = theme::kSeatColours[seat];
  canvas.fill(card, theme::kInk.faded(0.6F));
  if (!player) {
    canvas.outline(card, 1, theme::kEdge);
    canvas.text(vacancy, card.centre(), {.size = 14, .colour = theme::kMuted, .align = view::Align::Centre});
    return;
  }
  canvas.gradient(card, colour.faded(0.2F), view::Side::Left);
  canvas.outline(card, 1, colour.faded(0.6F));
  if (const content::ShipModel* model = model_of(match, player->ship))
    canvas.sprite(view::ship_sprite(model->sprite, seat), {card.x + 33, card.centre().y});
  canvas.text(player->name, {card.x + 66, card.y + 23},
              {.size = 18, .colour = colour, .bold = true, .most_width = card.width - 72});
  canvas.text(kept_for        ? "Away; seat kept " + view::clock_text(*kept_for)
              : player->ready ? "Ready"
                              : "Not ready",
              {card.x + 66, card.y + 45},
              {.size = 14,
               .colour = kept_for        ? theme::kDanger
                         : player->ready ? theme::kGood
                                         : theme::kMuted,
               .most_width = card.width - 72});
}

}  // namespace

std::string chat_line(const client::ChatLine& said) {
  return said.seat ? fmt::format("{}: {}", said.name, said.text) : said.text;
}

Sharing Lobby::sharing() const {
  return sharing_.value_or(
      static_cast<Sharing>(std::min<std::size_t>(context_.devices.pads().size(), kSeatCount)));
}

void Lobby::configure(const std::function<void(protocol::RoomSettings&)>& change) {
  protocol::RoomSettings settings = match_.room().settings;
  change(settings);
  match_.session().configure(settings);
}

std::string Lobby::news() const {
  if (const std::optional<Tick> left = match_.session().reconnecting_for())
    return view::reconnecting_text(match_.room().host, *left);
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  if (!shown || shown->confirmed.run.elapsed == 0) return {};
  const sim::Scene& scene = shown->confirmed;
  const std::optional<std::size_t> rank = score_keeper_.last_rank();
  const std::string& why_unscored = score_keeper_.why_unscored();
  return fmt::format("Last run: {} points in {}{}.{}",
                     view::with_commas(score_keeper_.last_points().value_or(scene.score.points)),
                     view::clock_text(scene.run.elapsed), rank ? fmt::format(", your no. {}", *rank) : "",
                     why_unscored.empty() ? "" : ' ' + why_unscored);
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
  const std::string countdown = starts_in ? view::clock_text(*starts_in) : "";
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

void Lobby::add_own_rows(std::vector<Row>& rows, const protocol::PlayerView& self) {
  add_ready_rows(rows, self);
  rows.push_back(ship_row("Ship", match_, self.ship, [this](sim::ShipKind ship) {
    context_.profile.remember_ship(ship);
    match_.session().choose(ship, false);
  }));
  client::Session* companion = match_.companion();
  const std::optional<Seat> seat = companion != nullptr ? companion->seat() : std::nullopt;
  if (!seat) return;
  if (const std::optional<protocol::PlayerView>& other = match_.room().players[*seat])
    rows.push_back(ship_row(other->name + "'s ship", match_, other->ship,
                            [companion](sim::ShipKind ship) { companion->choose(ship, true); }));
  if (match_.plan().company != Company::Friend) return;
  const auto shared = static_cast<std::size_t>(sharing());
  rows.push_back({.label = "Controls",
                  .hint = shared > context_.devices.pads().size()
                              ? "Plug in a gamepad for this."
                              : "Each player's keys show when the run starts.",
                  .value = std::string(kSharingLabels[shared]),
                  .adjust = [this](int step) { sharing_ = cycled(sharing(), step, kSharingLabels.size()); }});
}

Page Lobby::scope_page() {
  const content::SharedContent& content = match_.session().content();
  Page page{.title = "Stage"};
  if (!content) return with_back(context_, std::move(page));
  const auto pick = [this](const RunScope& scope) {
    configure([&](protocol::RoomSettings& settings) { scope.apply_to(settings); });
    context_.screens.close_top();
  };
  page.rows = scope_rows(*content, *context_.profile.records, pick);
  if (has_campaign(*content)) {
    const char* hint = score_keeper_.is_campaign(*content)
                           ? "Only this counts for the scores."
                           : "It differs from this game's own, so it is not scored.";
    page.rows.insert(page.rows.begin(), {label_of({}, *content), hint, [pick] { pick({}); }});
  }
  return with_back(context_, std::move(page));
}

void Lobby::add_run_rows(std::vector<Row>& rows) {
  const protocol::RoomSettings& settings = match_.room().settings;
  const content::SharedContent& content = match_.session().content();
  Row difficulty{.label = "Difficulty",
                 .hint = std::string(kDifficultyHints[static_cast<std::size_t>(settings.difficulty)]),
                 .value = label_of(settings.difficulty)};
  Row scope{.label = "Stage",
            .hint = "The campaign, or a stage or boss attack to practise.",
            .value = content ? label_of(RunScope::of(settings), *content) : ""};
  if (match_.owns_room()) {
    difficulty.adjust = [this](int step) {
      configure([&](protocol::RoomSettings& next) {
        next.difficulty = cycled(next.difficulty, step, content::kDifficultyNames.size());
        context_.profile.remember_difficulty(next.difficulty);
      });
    };
    scope.accept = [this] { open_page(context_, [this] { return scope_page(); }); };
  }
  rows.push_back(std::move(difficulty));
  rows.push_back(std::move(scope));
}

Page Lobby::room_page() {
  const protocol::RoomView& room = match_.room();
  const auto toggle = [&](std::string label, std::string hint, bool protocol::RoomSettings::*field) {
    return Row{.label = std::move(label),
               .hint = std::move(hint),
               .value = room.settings.*field ? "Yes" : "No",
               .adjust = [this, field](int) {
                 configure([&](protocol::RoomSettings& settings) { settings.*field = !(settings.*field); });
               }};
  };
  Page page{.title = "Room",
            .rows = {toggle("Open to all",
                            "Anyone who can reach the server may take the free seat, without the code.",
                            &protocol::RoomSettings::open_to_all),
                     toggle("Spectators", fmt::format("Others may watch. {} watching now.", room.spectators),
                            &protocol::RoomSettings::spectators)}};
  if (const std::size_t count = match_.invitations().size(); count > 1) {
    page.rows.push_back(
        {.label = "Address",
         .hint = "This computer is on several networks. Pick the one that your friend is on.",
         .value = match_.invitations()[invitation_].host,
         .adjust = [this, count](int step) { invitation_ = cycled(invitation_, step, count); }});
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

void Lobby::ask_chat() {
  open_prompt(context_, {"Chat", "", "", protocol::kMostChatCharacters,
                         [this](const std::string& text) { match_.session().say(text); }});
}

void Lobby::add_online_rows(std::vector<Row>& rows) {
  const std::string partner = match_.partner().value_or(protocol::PlayerView{"the room"}).name;
  if (match_.session().seat())
    rows.push_back({"Chat", fmt::format("Say something to {}.", partner), [this] { ask_chat(); }});
  const std::optional<reach::Invite> invite = match_.accepted_invite();
  const std::string address = invite ? to_word(*invite) : to_string(match_.invitations()[invitation_]);
  const auto copy = [this, address, what = invite ? "the invite" : address] { context_.copy(address, what); };
  const char* hint = match_.inviter() != nullptr ? "A friend in your home pastes it under Join."
                                                 : "Your friend pastes it under Join.";
  // A page does not know the server's UDP port, but does know its own address, even behind a proxy.
  if (!context_.site) rows.push_back({invite ? "Copy the invite" : "Copy address", hint, copy});
  const std::string link = context_.site ? context_.site->link_to(match_.session().code())
                                         : match_.link_for(match_.invitations()[invitation_]);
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
              seat, match_.room().players[seat], match_.session().seat_kept_for(seat),
              online() ? "Waiting for a friend…" : "Flying solo");
  }
  if (!online()) return;
  const Vec2 middle{area.centre().x, area.y + kCardHeight + kAddressHeight / 2 + 6};
  // An invite's addresses are of no use by themselves.
  const bool by_invite = match_.plan().invitee != nullptr;
  const std::string& code = match_.session().code();
  const std::string address =
      context_.site ? context_.site->link_to(code) : to_string(match_.invitations()[invitation_]);
  canvas.text(by_invite ? "JOINED BY INVITE" : "ADDRESS AND CODE", middle - Vec2{0, 11},
              {.size = 11, .colour = view::theme::kMuted, .align = view::Align::Centre, .spacing = 1.5F});
  canvas.text(by_invite ? code : address, middle + Vec2{0, 9},
              {.size = 21,
               .colour = view::theme::kGold,
               .align = view::Align::Centre,
               .bold = true,
               .most_width = area.width});
}

void Lobby::draw_chat(view::Canvas& canvas, view::Rect area) const {
  namespace theme = view::theme;
  area.height -= 6;
  canvas.fill(area, theme::kInk.faded(0.6F));
  area = area.inset(6);
  const std::deque<client::ChatLine>& chat = match_.session().chat();
  if (chat.empty() && match_.plan().venue == Venue::Hosted) {
    draw_paragraph(canvas,
                   "A friend in your home uses the address above. For one outside it, choose Invite a friend "
                   "over the internet.",
                   area, {.size = 13, .colour = theme::kMuted});
  } else if (chat.empty()) {
    draw_paragraph(canvas, "Chat shows here.", area, {.size = 13, .colour = theme::kMuted});
  }
  float y = area.bottom() - kChatPitch / 2;
  for (auto said = chat.rbegin(); said != chat.rend() && y > area.y; ++said) {
    const view::TextStyle style{.size = 14,
                                .colour = said->seat ? theme::kSeatColours[*said->seat] : theme::kMuted};
    const std::vector<std::string> lines = canvas.wrap(chat_line(*said), area.width, style);
    for (auto line = lines.rbegin(); line != lines.rend() && y > area.y; ++line, y -= kChatPitch)
      canvas.text(*line, {area.x, y}, style);
  }
}

Page Lobby::page() {
  Page page{.title = "Lobby",
            .text = news(),
            .above = {kCardHeight + 12 + (online() ? kAddressHeight : 0),
                      [this](view::Canvas& canvas, view::Rect area) { draw_crew(canvas, area); }},
            .back = leave_};
  if (const std::optional<Seat> seat = match_.session().seat()) {
    if (const std::optional<protocol::PlayerView>& self = match_.room().players[*seat])
      add_own_rows(page.rows, *self);
  } else {
    page.rows.push_back({.label = "You are watching"});
  }
  add_run_rows(page.rows);
  if (online()) {
    add_online_rows(page.rows);
    page.below = {kChatPitch * kChatLinesShown + 18,
                  [this](view::Canvas& canvas, view::Rect area) { draw_chat(canvas, area); }};
  }
  page.rows.push_back({.label = "Leave", .accept = leave_});
  return page;
}

}  // namespace wingmate::app
