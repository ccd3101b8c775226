#include "client/app/play/match.hpp"

#include <random>

#include "client/app/play/content_art.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/transport/known_servers.hpp"

namespace wingmate::app {
namespace {

constexpr std::string_view kLoopback = "127.0.0.1";

/// A server here has one room, and waits for ever for its own players.
void make_room(Plan& plan) {
  std::string& code = plan.address.code;
  code = code.empty() ? protocol::make_room_code(std::random_device{}()) : protocol::canonical_code(code);
  plan.game.options.only_code = code;
  plan.game.options.idle_limit.reset();
  if (plan.venue == Venue::Private) plan.game.options.lobby_patience.reset();
}

/// Starts the plan's server, and points the plan at it.
Result<server::HostedServer> host(Plan& plan) {
  plan.network.name = plan.name + "'s game";
  plan.game.options.host_name = plan.name;
  plan.network.password = plan.password;
  transport::ListenOptions network = plan.network;  // A copy, so that the web port closes with the server.
  if (plan.offer_page) plan.game.options.web_page = plan.offer_page(network);
  auto server = server::HostedServer::start(network, plan.game);
  if (!server) return server;
  plan.network.bind = ip_text(server->address().ip);
  plan.address.host = server->address().ip.is_any() ? kLoopback : plan.network.bind;
  plan.address.port = server->port();
  return server;
}

client::SessionOptions session_options(const Plan& plan) {
  client::SessionOptions options{plan.intent, plan.name, plan.address.code, plan.ship};
  if (plan.game.content) options.contents.push_back(plan.game.content);
  options.always_ready = plan.autopilot;
  options.listed_room = plan.listed_room;
  options.art_store = art_store_in(plan.art_cache);
  return options;
}

}  // namespace

Result<Plan> with_invite(Plan plan, const reach::Invite& invite) {
  const SocketAddress nearest = invite.host.addresses().front();
  plan.address = {ip_text(nearest.ip), nearest.port, invite.code};
  return reach::Invitee::accept(invite, plan.name, plan.helpers)
      .map([&](std::shared_ptr<reach::Invitee> invitee) {
        plan.invitee = std::move(invitee);
        return plan;
      });
}

Match::Player::Player(std::unique_ptr<protocol::PolledLink> to_server, client::SessionOptions options)
    : link(std::move(to_server)), session(*link, std::move(options)) {}

void Match::Player::update(Time now, const client::Pilot& person) {
  link->poll(now, session);
  session.update(now, autopilot ? client::Pilot(std::ref(*autopilot)) : person);
  link->flush();
}

Result<std::unique_ptr<Match>> Match::start(Plan plan) {
  if (plan.venue != Venue::Remote) make_room(plan);
  if (plan.venue != Venue::Hosted) return std::unique_ptr<Match>(new Match(std::move(plan), {}, nullptr));
  Result<std::unique_ptr<reach::Inviter>> inviter = reach::Inviter::share(plan.network);
  if (!inviter) return tl::unexpected(inviter.error());
  Result<server::HostedServer> hosted = host(plan);
  if (!hosted) return tl::unexpected(hosted.error());
  if (plan.internet) (*inviter)->open(plan.helpers, Clock::now());
  return std::unique_ptr<Match>(new Match(std::move(plan), std::move(*hosted), std::move(*inviter)));
}

Match::Match(Plan plan, std::optional<server::HostedServer> hosted, std::unique_ptr<reach::Inviter> inviter)
    : plan_(std::move(plan)),
      hosted_(std::move(hosted)),
      inviter_(std::move(inviter)),
      local_(plan_.venue == Venue::Private ? std::make_unique<server::LocalServer>(plan_.game) : nullptr),
      first_(make_link(), first_options()) {
  if (plan_.autopilot) first_.autopilot.emplace(plan_.game.options.rules.seed);
  if (hosted_ && hosted_->address().ip.is_any()) {
    for (const std::string& ip : transport::lan_addresses())
      join_addresses_.push_back({ip, plan_.address.port, plan_.address.code});
  }
  if (join_addresses_.empty() && plan_.venue != Venue::Private) join_addresses_.push_back(plan_.address);
  if (plan_.venue != Venue::Remote || plan_.intent == protocol::Intent::Watch || plan_.seats_folder.empty())
    return;
  // A new room, or a picked one, is asked for under no name, so that no old seat suits.
  const std::string player =
      plan_.intent == protocol::Intent::OpenRoom || plan_.listed_room ? "" : plan_.name;
  Result<SeatSlot> slot = SeatSlot::claim(plan_.seats_folder, plan_.address, player);
  if (slot) {
    slot_.emplace(std::move(*slot));
  } else {
    do_without_slot(slot.error());
  }
}

Match::~Match() {
  // With the link out the server hears no goodbye, and only the ticket opens the seat that it keeps.
  const client::Standing standing = first_.session.standing();
  if (slot_ && (standing == client::Standing::Loading || standing == client::Standing::Joined))
    slot_->forget();
}

client::SessionOptions Match::first_options() {
  client::SessionOptions options = session_options(plan_);
  options.old_ticket = [this]() -> std::optional<protocol::Ticket> {
    const std::optional<KeptSeat> kept = slot_ ? slot_->seat() : std::nullopt;
    if (!kept || kept->server_key != endpoint()->server_key()) return std::nullopt;
    showed_old_ticket_ = true;
    return kept->ticket;
  };
  return options;
}

void Match::do_without_slot(const std::string& cause) {
  warning_ = cause + ", so a crash would cost you your seat.";
  slot_.reset();
}

void Match::keep_seat(Time now) {
  if (!slot_) return;
  const client::Session& session = first_.session;
  const std::optional<protocol::Ticket> ticket = session.ticket();
  if (session.closure()) {
    if (ticket || session.old_seat_gone()) slot_->forget();
    return slot_.reset();  // The next try, such as with the password, needs it.
  }
  if (!ticket || session.standing() == client::Standing::Reconnecting) return;
  const std::optional<transport::Key> key = endpoint()->server_key();
  if (!key) return;
  const transport::Address by_code{plan_.address.host, plan_.address.port, session.code()};
  const Result<> kept =
      slot_->keep({{way_back(), by_code}, plan_.name, *key, *ticket, accepted_invite()}, now);
  if (!kept) do_without_slot(kept.error());
}

std::unique_ptr<protocol::PolledLink> Match::make_link() {
  if (local_) return local_->make_link();
  if (plan_.invitee)
    return std::make_unique<transport::ClientEndpoint>(plan_.invitee->client_options(plan_.password));
  return std::make_unique<transport::ClientEndpoint>(transport::ClientOptions{
      plan_.address, plan_.password, hosted_ ? "" : transport::known_servers_file().value_or("")});
}

/// It comes second, so that the first person owns the room, and it is ready whenever they are.
void Match::seat_companion() {
  const bool computer = plan_.company == Company::Wingman;
  client::SessionOptions options = session_options(plan_);
  options.name = computer ? "Wingman" : plan_.second_name;
  options.ship = plan_.ship == sim::ShipKind::Spread ? sim::ShipKind::Lance : sim::ShipKind::Spread;
  options.always_ready = true;
  Player& second = second_.emplace(make_link(), std::move(options));
  if (computer) second.autopilot.emplace(plan_.game.options.rules.seed + 1, client::Autopilot::Role::Wingman);
  second.session.flight().sit_beside(first_.session.flight());
  first_.session.flight().sit_beside(second.session.flight());
}

void Match::advance(Time now, const PerSeat<client::Pilot>& people, bool watching) {
  client::Session& own = first_.session;
  if (local_) local_->update(now);
  if (second_) {
    second_->session.look_away(!watching);
    second_->update(now, people[1]);
    std::ignore = second_->session.flight().take_cues();
  }
  own.look_away(!watching);
  first_.update(now, people[0]);
  if (inviter_) inviter_->update(now);
  if (plan_.invitee) plan_.invitee->update(now, *endpoint());
  room_ = own.room().value_or(room_);
  keep_seat(now);

  if (own.standing() != client::Standing::Joined) return;
  for (transport::Address& address : join_addresses_) address.code = own.code();
  if (!plan_.address.code.empty()) plan_.address.code = own.code();  // The host may renew it.
  if (plan_.company != Company::Nobody && !second_) return seat_companion();
  const bool all_here = !second_ || second_->session.standing() == client::Standing::Joined;
  if (all_here && std::exchange(plan_.skips_lobby, false)) own.choose(plan_.ship, true);
}

void Match::update(Time now, const PerSeat<client::Pilot>& people) { advance(now, people, true); }

void Match::coast(Time now) {
  const client::Pilot idle = [](const client::ShownScene*, Seat) { return sim::Buttons{}; };
  advance(now, {idle, idle}, plan_.autopilot);
  std::ignore = first_.session.flight().take_cues();
}

std::optional<client::ShownScene> Match::shown_scene() const {
  std::optional<client::ShownScene> shown = first_.session.flight().shown_scene();
  const std::optional<Seat> seat = first_.session.seat();
  if (shown && seat && plan_.company == Company::Wingman) shown->own[partner_of(*seat)] = false;
  return shown;
}

bool Match::in_flight() const {
  const std::optional<client::ShownScene> seen = shown_scene();
  return seen && seen->confirmed.run.phase != sim::Phase::Lobby && !first_.session.closure();
}

std::optional<protocol::PlayerView> Match::partner() const {
  const std::optional<Seat> seat = first_.session.seat();
  return seat ? room_.players[partner_of(*seat)] : std::nullopt;
}

std::string Match::link_for(const transport::Address& address) const {
  // An invite leads through a router, which has opened only the UDP port.
  if (plan_.invitee) return {};
  return protocol::room_link(first_.session.web_page(), address.host, address.code);
}

transport::Address Match::way_back() const {
  // A quick match's room is gone by next time, so its code is not worth keeping.
  const bool quick = plan_.address.code.empty() && plan_.intent != protocol::Intent::OpenRoom;
  return {plan_.address.host, plan_.address.port, quick ? "" : first_.session.code()};
}

std::optional<reach::Invite> Match::accepted_invite() const {
  if (!plan_.invitee) return std::nullopt;
  const reach::Invite& invite = plan_.invitee->invite();
  return reach::Invite{invite.host, invite.key, first_.session.code()};
}

PerSeat<std::string> Match::names() const {
  PerSeat<std::string> names;
  for (const Seat seat : kSeats) names[seat] = room_.players[seat].value_or(protocol::PlayerView{}).name;
  return names;
}

}  // namespace wingmate::app
