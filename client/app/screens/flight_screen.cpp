#include "client/app/screens/flight_screen.hpp"

#include <SDL_events.h>

#include "client/app/play/draft_input.hpp"
#include "client/app/play/server_news.hpp"
#include "client/app/screens/chat.hpp"
#include "client/app/screens/invite.hpp"
#include "client/app/screens/options.hpp"
#include "client/app/widgets/controls_card.hpp"
#include "client/session/compose.hpp"
#include "client/sound/cues.hpp"
#include "shared/core/clock_text.hpp"

namespace wingmate::app {
namespace {

namespace button = sim::button;

constexpr Tick kControlsTicks = 12 * kTicksPerSecond;
/// Between a boss's warning and the ships' starting places.
constexpr float kControlsTop = 444;
/// Events wait this long for a frame. Those of a lobby or a hidden window would otherwise show all at once.
constexpr Duration kLongestWaitForFrame = std::chrono::milliseconds(250);

}  // namespace

std::size_t FlightScreen::people() const { return match_.plan().company == Company::Friend ? kSeatCount : 1; }

bool FlightScreen::solo() const {
  return match_.plan().venue == Venue::Private && match_.plan().company == Company::Nobody;
}

Layout FlightScreen::layout_in_use(std::size_t person) const {
  const AssignedDevices& assigned = inputs_[person].assigned;
  const bool on_pad = people() == 1 ? context_.pad_in_use : assigned.uses_pads;
  return on_pad || !assigned.keys ? context_.pad_layout(assigned.only_pad) : *assigned.keys;
}

/// What is printed on it, for each person here.
std::string FlightScreen::control_label(Action action) const {
  if (context_.touch_in_use && people() == 1) return std::string(spec_of(action).label);
  const std::string first = context_.settings().bindings.label(layout_in_use(0), action);
  const std::string last = context_.settings().bindings.label(layout_in_use(people() - 1), action);
  return first == last ? fmt::format("[{}]", first) : fmt::format("[{}] or [{}]", first, last);
}

void FlightScreen::share(Sharing sharing) {
  if (people() == 1) return;
  const PerSeat<AssignedDevices> assigned = assign_devices(sharing, context_.devices.pads());
  for (const Seat person : kSeats) inputs_[person].assigned = assigned[person];
}

PerSeat<client::Pilot> FlightScreen::pilots() {
  const auto pilot = [this](PlayerInput& input) {
    return [this, &input](const client::ShownScene* shown, Seat seat) {
      if (shown != nullptr) input.follow(*shown, seat);
      return input.take(context_.devices, context_.settings());
    };
  };
  return {pilot(inputs_[0]), pilot(inputs_[1])};
}

void FlightScreen::tap(sim::Buttons button) { inputs_[0].press(button); }

void FlightScreen::pause() {
  if (state_ != State::Flying && state_ != State::Stranded) return;
  menu_wanted_ = true;
  tap(button::kPause);
  enter(State::Paused);
}

void FlightScreen::observe(const SDL_Event& event) {
  inputs_[0].drag.follow(event, canvas_size_);
  if (event.type == SDL_JOYDEVICEREMOVED) context_.toasts.show("A gamepad was unplugged.", context_.now);
  // A partner elsewhere is not held up by what happens on this desktop.
  const bool alone_here = match_.plan().venue == Venue::Private;
  if (takes_controls_away(event) && alone_here && !context_.autopilot) pause();
}

void FlightScreen::handle(const Gesture& gesture) {
  bool pauses = gesture.command == Command::Back && (!gesture.stroke || gesture.is_key(SDL_SCANCODE_ESCAPE));
  for (PlayerInput& input : std::span(inputs_).first(people())) {
    if (!gesture.stroke) break;
    const std::optional<Action> action = input.action_of(*gesture.stroke, context_.settings().bindings);
    if (!action) continue;
    pauses = pauses || *action == Action::Pause;
    const bool signals_nobody = solo() && *action >= Action::Help;
    if (*action != Action::Pause && !signals_nobody && state_ == State::Flying)
      input.press(spec_of(*action).button);
  }
  if (drafting())
    pick_card(std::span(inputs_).first(people()), gesture, context_.settings().bindings,
              *picture_.gauntlet->draft, canvas_size_);
  if (state_ == State::Flying) return pauses ? pause() : void();
  if (pauses && state_ == State::Stranded) return pause();
  if (context_.now < deaf_until_) return;
  const Gesture meant = pauses && state_ == State::Paused ? Gesture{Command::Back} : gesture;
  if (const std::optional<sound::Effect> effect = menu_.handle(page(), meant)) context_.mixer.play(*effect);
}

FlightScreen::State FlightScreen::state() const {
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  if (!shown || !match_.in_flight()) return State::NotFlying;
  const sim::Run& run = shown->confirmed.run;
  if (match_.session().sits_out()) return State::SittingOut;
  const bool answerable = run.phase_age >= sim::kNoticeTicks;
  if (run.phase == sim::Phase::GameOver && answerable) return State::GameOver;
  if (run.phase == sim::Phase::Ending && answerable) return State::Ending;
  if (menu_wanted_ || shown->scene.run.paused_by) return State::Paused;
  return run.stranded() && match_.session().seat() ? State::Stranded : State::Flying;
}

bool FlightScreen::drafting() const {
  return state_ == State::Flying && picture_.gauntlet && picture_.gauntlet->draft;
}

void FlightScreen::enter(State state) {
  const State before = std::exchange(state_, state);
  menu_ = {};
  if (state != State::Paused) menu_wanted_ = false;
  const bool unasked =
      state == State::SittingOut || state == State::Stranded || (state == State::Paused && !menu_wanted_);
  if (unasked) deaf_until_ = context_.now + kDeafFor;
  if (state == State::NotFlying) controls_shown_at_.reset();
  if (before == State::NotFlying) inputs_[0].drag = {};
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  const bool teaches = context_.profile.teaches_controls() || people() > 1;
  if (before == State::NotFlying && shown && teaches && match_.session().seat() && !context_.autopilot)
    controls_shown_at_ = shown->confirmed.run.elapsed;
}

void FlightScreen::time_controls(Tick elapsed) {
  if (!controls_shown_at_) return;
  controls_shown_at_ = std::min(*controls_shown_at_, elapsed);  // A retry turns the run's clock back.
  if (elapsed < *controls_shown_at_ + kControlsTicks) return;
  controls_shown_at_.reset();
  if (context_.profile.teaches_controls()) context_.profile.remember_teaching(false);
}

bool FlightScreen::update() {
  client::Session& session = match_.session();
  const sim::Events events = session.flight().take_cues();
  if (context_.now > last_drawn_ + kLongestWaitForFrame) undrawn_events_.clear();
  undrawn_events_.insert(undrawn_events_.end(), events.begin(), events.end());
  sound::play_events(context_.mixer, events, people() == 1 ? session.seat() : std::nullopt);
  for (const PlayerInput& input : inputs_) {
    if (context_.settings().rumble) input.rumble(context_.devices, events);
  }

  if (const std::optional<client::ShownScene> shown = match_.shown_scene()) {
    if (shown->confirmed.run.paused_by) menu_wanted_ = false;
    time_controls(shown->confirmed.run.elapsed);
  }
  const State next = state();
  if (next == state_) return false;
  enter(next);
  return next == State::Flying;
}

void FlightScreen::go_on() {
  menu_wanted_ = false;
  tap(button::kConfirm);
}

Page FlightScreen::state_page() {
  client::Session& session = match_.session();
  const auto confirm = [this] { go_on(); };
  const std::optional<Seat> seat = session.seat();
  if (state_ == State::Paused) {
    Page page{.title = pause_title(),
              .rows = {{.label = "Resume", .accept = confirm},
                       {.label = "Settings", .accept = [this] { open_options(context_); }}},
              .back = confirm};
    if (seat && match_.plan().venue != Venue::Private) {
      page.rows.push_back(chat_row(context_, match_));
      page.below = chat_log(match_);
    }
    // A friend who drops in, or whose address has changed, may have a reply that cannot wait for the lobby.
    if (const reach::Inviter* inviter = match_.inviter(); inviter != nullptr && inviter->is_open())
      page.rows.push_back(
          {.label = "Invite and replies", .accept = [this] { open_invite(context_, match_); }});
    for (const Seat any : kSeats) {
      if (const std::optional<Tick> kept = session.seat_kept_for(any))
        page.rows.insert(page.rows.begin(),
                         {.label = "Seat kept for " + match_.names()[any], .value = clock_text(*kept)});
    }
    return page;
  }
  if (!seat) return {};
  const std::string& partner = session.last_names()[partner_of(*seat)];
  if (state_ == State::SittingOut) {
    return {.title = partner + " has started", .rows = {{.label = "Join in", .accept = [this] {
                                                           match_.session().choose(match_.plan().ship, true);
                                                         }}}};
  }
  if (state_ == State::Stranded) {
    // The harmless row comes first, since the key that fires also chooses.
    return {.rows = {{.label = "Pause, to wait longer", .accept = [this] { pause(); }},
                     {.label = "Go on without " + partner, .accept = confirm}}};
  }
  return {
      .rows = {{.label = state_ == State::GameOver ? "Continue" : "Back to the lobby", .accept = confirm}}};
}

Page FlightScreen::page() {
  if (state_ == State::Flying || state_ == State::NotFlying) return {};
  Page page = state_page();
  const bool can_end = state_ == State::Paused || state_ == State::GameOver;
  if ((can_end || state_ == State::Ending) && match_.owns_room())
    page.rows.push_back({.label = "Retry", .accept = [this] { tap(button::kRetry); }});
  if (can_end && match_.owns_room())
    page.rows.push_back({.label = "End the run", .accept = [this] { tap(button::kRetire); }});
  page.rows.push_back({.label = "Leave", .accept = leave_});
  return page;
}

std::string FlightScreen::name() const {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"", "Flying", "Paused", "Sitting out", "Waiting", "Game over", "Ending"});
  if (drafting()) return "Draft";
  const bool watching = state_ == State::Flying && !match_.session().seat();
  return std::string(watching ? "Watching" : kNames[static_cast<std::size_t>(state_)]);
}

/// Lessons on the mechanics wait for the one on the controls.
std::optional<view::Lesson> FlightScreen::teach(const view::Canvas& canvas) {
  if (controls_shown_at_ || !match_.session().seat() || context_.autopilot) return std::nullopt;
  Kept<Memory>& memory = context_.profile.memory;
  if (const auto given = teacher_.observe(picture_, memory->lessons, view::notes_fit_outside_field(canvas)))
    memory.change([name = *given](Memory& next) { next.lessons.insert(name); });
  return teacher_.lesson({.alone = !std::ranges::all_of(picture_.hud.players, &picture::Player::seated),
                          .focus = control_label(Action::Focus),
                          .overdrive = control_label(Action::Overdrive)});
}

void FlightScreen::draw_game(view::Canvas& canvas, std::optional<std::uint64_t> best_score) {
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  if (!shown) return;
  client::compose(*shown, undrawn_events_, picture_);
  undrawn_events_.clear();
  last_drawn_ = context_.now;
  canvas_size_ = {canvas.bounds().width, canvas.bounds().height};
  match_.session().flight().note_drawn(picture_);
  view_.cue(picture_.events, context_.now);
  const client::Session& session = match_.session();
  view_.draw(canvas, picture_,
             {.names = session.last_names(),
              .link = session.flight().health(),
              .fps = context_.fps,
              .net_graph = context_.net_graph,
              .host = match_.room().host,
              .reconnecting_for = unexplained_silence(session),
              .seat_kept_for = {session.seat_kept_for(0), session.seat_kept_for(1)},
              .local = match_.plan().venue == Venue::Private,
              .best_score = best_score,
              .lesson = teach(canvas)},
             context_.view_options(), context_.now);
  if (state_ != State::Paused) return;
  canvas.fill(canvas.bounds(), view::theme::kInk.faded(0.55F));
}

void FlightScreen::show_controls(view::Canvas& canvas) const {
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  if (!controls_shown_at_ || !shown || shown->confirmed.run.phase != sim::Phase::Playing) return;
  const float opacity =
      0.85F * view::fade_in_out(shown->confirmed.run.elapsed - *controls_shown_at_, kControlsTicks, 30);
  const view::Rect field = view::field_area(canvas);
  if (context_.touch_in_use && people() == 1) {
    canvas.text("Drag anywhere to fly and fire", {field.centre().x, field.y + kControlsTop},
                {.size = 20,
                 .colour = view::theme::kText.faded(opacity),
                 .align = view::Align::Centre,
                 .shadow = true});
    return;
  }
  // The ship's own fire would drown the words, but a boss's bullets must not be dimmed.
  const float backing = 0.85F * (1 - picture_.backdrop.boss_presence);
  for (std::size_t person = 0; person < people(); ++person) {
    const float x = people() == 1 ? 190 : person == 0 ? 130 : 370;
    const Seat seat = people() == 1 ? match_.session().seat().value_or(0) : person;
    draw_controls(canvas, field.corner() + Vec2{x, kControlsTop}, context_.settings().bindings,
                  {.layout = layout_in_use(person),
                   .brief = people() > 1,
                   .signals = !solo(),
                   .colour = view::theme::kSeatColours[seat].faded(opacity),
                   .backing = backing});
  }
}

std::string FlightScreen::pause_title() const {
  const std::optional<client::ShownScene> shown = match_.shown_scene();
  const std::optional<Seat> pauser = shown ? shown->scene.run.paused_by : std::nullopt;
  if (!shown || !pauser) return "Menu";
  return shown->own[*pauser] ? "Paused" : match_.session().last_names()[*pauser] + " paused";
}

void FlightScreen::draw_menu(view::Canvas& canvas) {
  constexpr float kPadding = 10;
  constexpr float kWidth = 320;
  const Page shown = page();
  const view::Rect field = view::field_area(canvas);
  // The other menus go beneath the banner that they answer.
  const float top = field.y + (state_ == State::Paused ? 170.F : 450.F);
  const float height = least_height(canvas, shown) + 2 * kPadding + 1;
  const view::Rect plate{field.centre().x - kWidth / 2, std::min(top, canvas.bounds().bottom() - height),
                         kWidth, height};
  view::draw_panel(canvas, plate);
  menu_.draw(canvas, shown, plate.inset(kPadding));
}

void FlightScreen::draw_prompts(view::Canvas& canvas) {
  state_ == State::Flying ? show_controls(canvas) : draw_menu(canvas);
  const std::string notice = shutdown_notice(match_.session());
  if (notice.empty()) return;
  const view::Rect field = view::field_area(canvas);
  canvas.text(notice, {field.centre().x, field.bottom() - 16},
              {.size = 15, .colour = view::theme::kGold, .align = view::Align::Centre, .shadow = true});
}

}  // namespace wingmate::app
