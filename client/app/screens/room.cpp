#include "client/app/screens/room.hpp"

#include "client/app/profile/logbook.hpp"
#include "client/app/screens/cockpit.hpp"
#include "client/app/screens/connecting.hpp"
#include "client/app/screens/lobby.hpp"
#include "client/sound/cues.hpp"

namespace wingmate::app {
namespace {

using client::Standing;

enum class Stage : std::uint8_t { Connecting, Lobby, Flight, Ended };

/// Only once the host has a seat, so that whoever waits for these lines cannot take the room first.
void announce(const Match& match) {
  log_line(fmt::format("listening on {}:{}", match.plan().network.bind, match.plan().address.port));
  for (const transport::Address& address : match.invitations())
    log_line("a friend joins with: wingmate join " + to_string(address));
}

class RoomScreen final : public PageScreen {
 public:
  RoomScreen(Context& context, std::unique_ptr<Match> match, Origin origin)
      : PageScreen(context),
        match_(std::move(match)),
        origin_(origin),
        logbook_(context.profile.records, context.campaign ? context.campaign->content->digest : 0),
        lobby_(context, *match_, logbook_, leaver()),
        cockpit_(context, *match_, menu_, leaver()) {}

  Page page() override {
    if (stage_ == Stage::Connecting) return connecting_page(context_, *match_);
    if (stage_ == Stage::Ended) return closure_page(context_, *match_, got_in_);
    return stage_ == Stage::Lobby ? lobby_.page() : cockpit_.page();
  }

  std::string name() override { return has_game() ? cockpit_.name() : PageScreen::name(); }
  void handle(const Gesture& gesture) override {
    if (context_.now < deaf_until_) return;
    has_game() ? cockpit_.handle(gesture) : PageScreen::handle(gesture);
  }
  void draw(view::Canvas& canvas) override {
    has_game() ? cockpit_.draw_prompts(canvas) : PageScreen::draw(canvas);
  }

  void observe(const SDL_Event& event) override {
    if (has_game()) cockpit_.observe(event);
  }

  void update() override {
    client::Session& session = match_->session();
    match_->update(context_.now, cockpit_.pilots());
    context_.report = session.report();
    if (!got_in_ && session.standing() == Standing::Joined) arrive();
    const Stage stage = session.closure()     ? Stage::Ended
                        : !got_in_            ? Stage::Connecting
                        : match_->in_flight() ? Stage::Flight
                                              : Stage::Lobby;
    if (stage_ == Stage::Flight && stage == Stage::Ended) deaf_until_ = context_.now + kDeafFor;
    if (std::exchange(stage_, stage) != stage) change_stage();
    if (stage_ == Stage::Lobby) cockpit_.share(lobby_.sharing());
    if (cockpit_.update()) context_.screens.close_above(*this);
    const std::optional<client::Picture> picture = match_->picture();
    if (picture && session.seat() && !context_.autopilot)
      logbook_.observe(picture->confirmed, picture->content, match_->names());
    hear_chat();
  }

  void coast(Time now) override { match_->coast(now); }

  [[nodiscard]] bool has_game() const override { return stage_ == Stage::Flight; }
  [[nodiscard]] bool is_hectic() const override {
    const std::optional<client::Picture> picture = match_->picture();
    return has_game() && picture && picture->scene.run.phase == sim::Phase::Playing &&
           sim::in_motion(picture->scene);
  }
  void draw_game(view::Canvas& canvas) override { cockpit_.draw_game(canvas); }
  [[nodiscard]] std::string_view game_music() const override {
    const std::optional<client::Picture> picture = match_->picture();
    return picture ? sound::music_for(picture->confirmed, picture->content) : "";
  }

 private:
  std::function<void()> leaver() {
    return [this] {
      const auto leave = [this] { context_.screens.close(*this); };
      const PerSeat<std::string> names = match_->names();
      if (match_->plan().venue != Venue::Hosted || names[0].empty() || names[1].empty()) return leave();
      open_page(context_, [this, leave] {
        return with_back(context_,
                         {.title = "Stop hosting?",
                          .text = "The game runs on this computer, so it ends for your partner too.",
                          .rows = {{.label = "Leave", .accept = leave}}},
                         "Stay");
      });
    };
  }

  void arrive() {
    got_in_ = true;
    cockpit_.share(lobby_.sharing());
    if (match_->plan().venue == Venue::Hosted) announce(*match_);
    if (!match_->link().warning().empty()) context_.warn(match_->link().warning());
    if (match_->plan().venue != Venue::Remote || context_.autopilot) return;
    // A quick match's room is gone by next time, so its code is not worth keeping.
    transport::Address address = match_->plan().address;
    if (match_->plan().intent == protocol::Intent::OpenRoom) address.code = match_->session().code();
    context_.profile.settings.change([address](Settings& settings) { settings.note_server(address); });
  }

  void change_stage() {
    menu_ = {};
    context_.screens.close_above(*this);
    if (stage_ != Stage::Ended) return;
    const std::string failure = fmt::format("{}: {}", server_name(*match_), match_->session().problem());
    if (origin_ == Origin::CommandLine && (!got_in_ || context_.autopilot)) {
      context_.verdict = tl::unexpected(failure + command_line_advice(*match_));
      return;
    }
    log_line(failure);
    // These are questions rather than failures, so they are asked at once.
    const std::optional<protocol::Closure> why = match_->session().closure();
    if (why == protocol::Closure::CodeNeeded || why == protocol::Closure::PasswordNeeded)
      page().rows.front().accept();
  }

  void hear_chat() {
    const client::Session& session = match_->session();
    if (std::exchange(lines_heard_, session.lines_heard()) == session.lines_heard()) return;
    context_.mixer.play(sound::Effect::Chat);
    if (has_game() || &context_.screens.top() != this)
      context_.toasts.show(chat_line(session.chat().back(), match_->names()), context_.now);
  }

  std::unique_ptr<Match> match_;
  Origin origin_;
  Logbook logbook_;
  Lobby lobby_;
  Cockpit cockpit_;
  Stage stage_ = Stage::Connecting;
  bool got_in_ = false;
  Time deaf_until_;
  std::size_t lines_heard_ = 0;
};

}  // namespace

Result<Plan> usual_plan(const Context& context, Venue venue, Company company) {
  if (!context.campaign && venue != Venue::Remote) return tl::unexpected(context.campaign.error());
  Plan plan{.venue = venue,
            .company = company,
            .game = context.campaign.value_or(server::Game{}),
            .name = context.settings().name,
            .ship = context.settings().ship,
            .autopilot = context.autopilot};
  plan.game.hall.rules.difficulty = context.settings().difficulty;
  return plan;
}

void launch(Context& context, Result<Plan> plan) {
  Result<std::unique_ptr<Match>> match = plan.and_then(Match::start);
  if (match) return open_room(context, std::move(*match), Origin::Menu);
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

void open_room(Context& context, std::unique_ptr<Match> match, Origin origin) {
  context.screens.open(std::make_unique<RoomScreen>(context, std::move(match), origin));
}

}  // namespace wingmate::app
