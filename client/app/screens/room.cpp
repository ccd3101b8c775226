#include "client/app/screens/room.hpp"

#include "client/app/play/invite_console.hpp"
#include "client/app/profile/score_keeper.hpp"
#include "client/app/replays/recording.hpp"
#include "client/app/screens/chat.hpp"
#include "client/app/screens/connecting.hpp"
#include "client/app/screens/flight_screen.hpp"
#include "client/app/screens/invite.hpp"
#include "client/app/screens/lobby.hpp"
#include "client/session/compose_tune.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

using client::Standing;

enum class State : std::uint8_t { Connecting, Replying, Lobby, Flight, Ended };

void log_join_addresses(const Match& match) {
  for (const transport::Address& address : match.join_addresses()) {
    log_line("a friend joins with: wingmate join " + to_string(address));
    if (const std::string link = match.link_for(address); !link.empty()) log_line("or in a browser: " + link);
  }
}

/// Only once the host has a seat, so that whoever waits for these lines cannot take the room first.
void announce(const Match& match) {
  log_line("listening on " +
           to_string(transport::Address{match.plan().network.bind, match.plan().address.port}));
  log_join_addresses(match);
}

class RoomScreen final : public PageScreen {
 public:
  RoomScreen(Context& context, std::unique_ptr<Match> match, StartedFrom started_from)
      : PageScreen(context),
        match_(std::move(match)),
        started_from_(started_from),
        score_keeper_(context.profile.records, context.campaign ? context.campaign->content : nullptr),
        lobby_(context, *match_, score_keeper_, leaver()),
        flight_(context, *match_, menu_, leaver()) {
    if (context.profile.replays && match_->plan().intent != protocol::Intent::Watch)
      record(*context.profile.replays);
  }

  Page page() override {
    if (state_ == State::Connecting) return connecting_page(context_, *match_);
    if (state_ == State::Replying) return reply_page(context_, *match_);
    if (state_ == State::Ended) return closure_page(context_, *match_, got_in_);
    return state_ == State::Lobby ? lobby_.page() : flight_.page();
  }

  std::string name() override { return has_game() ? flight_.name() : PageScreen::name(); }
  void handle(const Gesture& gesture) override {
    if (context_.now < deaf_until_) return;
    has_game() ? flight_.handle(gesture) : PageScreen::handle(gesture);
  }
  void draw(view::Canvas& canvas) override {
    has_game() ? flight_.draw_prompts(canvas) : PageScreen::draw(canvas);
  }

  void observe(const SDL_Event& event) override {
    if (has_game()) flight_.observe(event);
  }

  void update() override {
    client::Session& session = match_->session();
    context_.hidden() ? match_->coast(context_.now) : match_->update(context_.now, flight_.pilots());
    context_.report = session.report();
    const Screen* game = context_.screens.with_game();  // A replay over the lobby has art of its own.
    if (session.content() && (game == nullptr || game == this))
      context_.art.use(*session.content(), context_.mixer);
    if (!got_in_ && session.standing() == Standing::Joined) arrive();
    invite_console_.update(context_, *match_);
    const State state = state_now();
    if (state_ == State::Flight && state == State::Ended) deaf_until_ = context_.now + kDeafFor;
    if (std::exchange(state_, state) != state) change_state();
    if (state_ == State::Lobby) flight_.share(lobby_.sharing());
    if (flight_.update()) context_.screens.close_above(*this);
    const std::optional<client::ShownScene> shown = match_->shown_scene();
    if (shown && session.seat() && !context_.autopilot)
      score_keeper_.observe(shown->confirmed, shown->content, match_->names());
    if (const std::string notice = score_keeper_.take_notice(); !notice.empty()) context_.tell(notice);
    if (const std::string warning = match_->take_warning(); !warning.empty()) context_.warn(warning);
    if (recording_) follow_recording(*recording_);
    if (got_in_ && code_ != session.code()) notice_code();
    notice_crew();
    notice_countdown();
    if (got_in_) hear_chat();  // The message of the day comes before there is a game to show it on.
  }

  void coast(Time now) override { match_->coast(now); }

  [[nodiscard]] bool has_game() const override { return state_ == State::Flight; }
  [[nodiscard]] bool is_hectic() const override {
    const std::optional<client::ShownScene> shown = match_->shown_scene();
    return has_game() && shown && shown->scene.run.phase == sim::Phase::Playing &&
           sim::in_motion(shown->scene);
  }
  void draw_game(view::Canvas& canvas) override { flight_.draw_game(canvas, score_keeper_.best()); }
  [[nodiscard]] picture::Tune game_music() const override {
    const std::optional<client::ShownScene> shown = match_->shown_scene();
    return shown ? client::tune_of(shown->confirmed, shown->content) : picture::Tune{};
  }

  [[nodiscard]] std::string link_code() const override {
    const Plan& plan = match_->plan();
    if (plan.venue != Venue::Remote || plan.intent == protocol::Intent::Watch) return {};
    return got_in_ ? code_ : plan.address.code;
  }
  [[nodiscard]] bool is_solo() const override { return flight_.solo(); }
  [[nodiscard]] Layout touch_layout() const override { return flight_.touch_layout(); }
  void enter_score() override { score_keeper_.enter_score(); }

 private:
  void record(const std::filesystem::path& folder) {
    Recording& recording =
        recording_.emplace(ReplayFolder(folder), context_.campaign ? context_.campaign->content : nullptr);
    match_->session().flight().set_witness(std::bind_front(&Recording::observe, &recording));
    score_keeper_.on_ranked(std::bind_front(&Recording::keep, &recording));
  }

  void follow_recording(Recording& recording) {
    recording.set_names(match_->names());
    if (const std::string warning = recording.take_warning(); !warning.empty()) context_.warn(warning);
  }

  State state_now() {
    if (match_->session().closure()) return State::Ended;
    if (got_in_) return match_->in_flight() ? State::Flight : State::Lobby;
    const std::shared_ptr<reach::Invitee>& invitee = match_->plan().invitee;
    return invitee && invitee->reply() ? State::Replying : State::Connecting;
  }

  std::function<void()> leaver() {
    return [this] {
      const auto leave = [this] { context_.screens.close(*this); };
      const std::optional<protocol::PlayerView> partner = match_->partner();
      if (match_->plan().venue != Venue::Hosted || !partner) return leave();
      open_page(context_, [this, leave, name = partner->name] {
        return with_back(context_,
                         {.title = "Stop hosting?",
                          .text = "The game runs on this computer, so it ends for " + name + " too.",
                          .rows = {{.label = "Leave", .accept = leave}}},
                         "Stay");
      });
    };
  }

  void arrive() {
    got_in_ = true;
    notice_code();
    if (match_->came_back()) score_keeper_.welcome_back();
    if (match_->session().old_seat_gone()) context_.tell("Your seat was gone, so you have joined afresh.");
    flight_.share(lobby_.sharing());
    if (match_->plan().venue == Venue::Hosted) announce(*match_);
    if (const auto* endpoint = match_->endpoint(); endpoint != nullptr && !endpoint->warning().empty())
      context_.warn(endpoint->warning());
    remember_server();
  }

  void remember_server() {
    // An invite is good for one game only.
    if (match_->plan().venue != Venue::Remote || match_->plan().invitee || context_.autopilot) return;
    context_.profile.memory.change(
        [address = match_->way_back()](Memory& memory) { memory.note_server(address); });
  }

  void change_state() {
    menu_ = {};
    context_.screens.close_above(*this);
    if (state_ != State::Ended) return;
    score_keeper_.enter_score();
    const std::string failure = fmt::format("{}: {}", server_name(*match_), problem_of(*match_));
    if (started_from_ == StartedFrom::CommandLine && (!got_in_ || context_.autopilot)) {
      context_.exit_with = tl::unexpected(failure + command_line_advice(*match_));
      return;
    }
    log_line(failure);
    // These are questions rather than failures, so they are asked at once.
    const std::optional<protocol::Closure> why = match_->session().closure();
    if (why == protocol::Closure::CodeNeeded || why == protocol::Closure::PasswordNeeded)
      page().rows.front().accept();
  }

  void notice_code() {
    const bool renewed = !std::exchange(code_, match_->session().code()).empty();
    if (renewed && match_->plan().venue == Venue::Hosted) {
      context_.profile.remember_host_code(code_);
      log_join_addresses(*match_);
    }
    if (renewed) remember_server();
    const transport::ClientEndpoint* endpoint = match_->endpoint();
    if (const auto key = endpoint != nullptr ? endpoint->server_key() : std::nullopt)
      score_keeper_.name_room(transport::to_hex(*key) + code_);
  }

  void notice_crew() {
    const PerSeat<std::string> before = std::exchange(crew_, match_->names());
    for (const Seat seat : kSeats) {
      // While the game is in motion, the field has captions for this.
      if (!before[seat].empty() && crew_[seat].empty() && !is_hectic())
        context_.tell(before[seat] + " left.");
      if (before[seat].empty() && !crew_[seat].empty() && state_ == State::Lobby) offer_to_start();
    }
  }

  /// The rows that invite a friend are far below Ready. Whoever is changing a setting is left to it.
  void offer_to_start() {
    const Page lobby = page();
    if (const Row* row = menu_.focused(lobby); row != nullptr && !row->adjust) menu_ = {};
  }

  /// A leaderboard's replay can hide the lobby for longer than a partner waits.
  void notice_countdown() {
    const std::optional<Tick> left = match_->session().time_left(match_->room().starting_in_seconds);
    if (std::exchange(counting_down_, left.has_value()) || !left || &context_.screens.top() == this) return;
    if (const std::optional<protocol::PlayerView> partner = match_->partner(); partner && partner->ready)
      context_.tell(fmt::format("{} is ready, and starts in {}.", partner->name, clock_text(*left)));
  }

  void hear_chat() {
    const client::Session& session = match_->session();
    if (std::exchange(lines_heard_, session.lines_heard()) == session.lines_heard()) return;
    context_.mixer.play(sound::Effect::Chat);
    if (has_game() || &context_.screens.top() != this)
      context_.toasts.show(chat_line(session.chat().back()), context_.now);
  }

  std::optional<Recording> recording_;  ///< The match and the score keeper call it to the last.
  std::unique_ptr<Match> match_;
  StartedFrom started_from_;
  ScoreKeeper score_keeper_;
  Lobby lobby_;
  FlightScreen flight_;
  InviteConsole invite_console_;
  State state_ = State::Connecting;
  bool got_in_ = false;
  bool counting_down_ = false;
  std::string code_;
  PerSeat<std::string> crew_;
  Time deaf_until_;
  std::size_t lines_heard_ = 0;
};

}  // namespace

Result<Plan> usual_plan(const Context& context, Venue venue, Company company,
                        const content::SharedContent& pack) {
  if (!pack && !context.campaign && venue != Venue::Remote) return tl::unexpected(context.campaign.error());
  Plan plan{.venue = venue,
            .company = company,
            .game = pack ? server::Game{pack} : context.campaign.value_or(server::Game{}),
            .name = context.player_name(),
            .second_name = context.settings().second_name,
            .ship = context.profile.ship(),
            .autopilot = context.autopilot,
            .seats_folder = context.profile.seats.value_or(""),
            .art_cache = context.profile.art_cache.value_or(""),
            .helpers = context.helpers,
            .offer_page = context.offer_page};
  if (venue == Venue::Hosted) plan.address.code = context.profile.host_code();
  plan.game.options.rules.difficulty = context.profile.difficulty();
  return plan;
}

void launch(Context& context, Result<Plan> plan) {
  Result<std::unique_ptr<Match>> match = plan.and_then(Match::start);
  if (match) return open_room(context, std::move(*match), StartedFrom::Menu);
  open_page(context, [&context, plan, cause = capitalised(match.error())]() mutable {
    Page page{.title = "Cannot start", .text = cause};
    if (plan && plan->venue == Venue::Hosted && plan->network.port != 0) {
      page.rows.push_back({"Use another port",
                           "Friends must then type the address: the game is not listed on the network.", [&] {
                             plan->network.port = 0;
                             context.screens.close_top();
                             launch(context, plan);
                           }});
    }
    return with_back(context, std::move(page));
  });
}

void open_room(Context& context, std::unique_ptr<Match> match, StartedFrom started_from) {
  context.screens.open(std::make_unique<RoomScreen>(context, std::move(match), started_from));
}

}  // namespace wingmate::app
