#include "client/app/screens/take_over.hpp"

#include "client/app/play/draft_input.hpp"
#include "client/app/play/metronome.hpp"
#include "client/app/play/player_input.hpp"
#include "client/app/replays/part.hpp"
#include "client/app/screens/page_screen.hpp"
#include "client/replay/rerun.hpp"
#include "client/session/autopilot.hpp"
#include "client/session/compose.hpp"
#include "client/sound/cues.hpp"
#include "client/view/game_view.hpp"

namespace wingmate::app {
namespace {

class TakeOverScreen final : public Screen {
 public:
  TakeOverScreen(Context& context, const replay::Projector& projector, content::SharedContent content,
                 Seat seat)
      : context_(context),
        projector_(projector),
        rerun_(projector.replay(), std::move(content)),
        frames_wanted_(frame_on_show(projector) + 1),
        seat_(seat) {}

  std::string name() override { return !scene_ ? "Winding" : draft() != nullptr ? "Draft" : "Taken over"; }
  [[nodiscard]] bool has_game() const override { return true; }
  [[nodiscard]] picture::Tune game_music() const override { return shown().tune; }
  [[nodiscard]] bool is_solo() const override { return true; }

  void observe(const SDL_Event& event) override {
    input_.drag.follow(event, canvas_size_);
    if (scene_ && on_top() && takes_controls_away(event)) open_menu("Paused");
  }

  void handle(const Gesture& gesture) override {
    const auto action =
        gesture.stroke ? input_.action_of(*gesture.stroke, context_.settings().bindings) : std::nullopt;
    if (action == Action::Pause || (gesture.command == Command::Back && !action)) return open_menu("Paused");
    if (action) input_.press(spec_of(*action).button);
    if (const picture::Draft* cards = draft())
      pick_card({&input_, 1}, gesture, context_.settings().bindings, *cards, canvas_size_);
  }

  void update() override {
    const Tick due = metronome_.ticks_due(context_.now);
    if (!scene_) return wind();
    moving_ = on_top() && !context_.hidden();
    sim::Events events;
    for (Tick tick = 0; moving_ && tick < due && scene_->run.under_way(); ++tick) fly(*scene_, events);
    sound::play_events(context_.mixer, events, seat_);
    if (context_.settings().rumble) input_.rumble(context_.devices, events);
    view_.cue(events, context_.now);
    client::compose(shown_scene(*scene_), {}, picture_);
    if (moving_ && !scene_->run.under_way())
      open_menu(scene_->run.phase == sim::Phase::Ending ? "All clear" : "Game over");
  }

  void draw_game(view::Canvas& canvas) override {
    PerSeat<std::string> names;
    names[seat_] = context_.player_name();
    names[partner_of(seat_)] = "Wingman";
    canvas_size_ = {canvas.bounds().width, canvas.bounds().height};
    view_.draw(canvas, shown(), {.names = names, .fps = context_.fps, .local = true}, context_.view_options(),
               context_.now);
  }

  void draw(view::Canvas& canvas) override {
    if (scene_) return;
    const view::Rect bar = view::Rect::around(view::field_area(canvas).centre(), {200, 6});
    view::draw_meter(canvas, bar, view::share_of(rerun_.frames(), frames_wanted_), view::theme::kAccent);
  }

 private:
  [[nodiscard]] bool on_top() const { return &context_.screens.top() == this; }

  [[nodiscard]] const picture::Picture& shown() const {
    return scene_ ? picture_ : projector_.frame().picture;
  }

  [[nodiscard]] client::ShownScene shown_scene(const sim::Scene& scene) const {
    const float between = moving_ && sim::in_motion(scene) ? metronome_.between() : 1;
    return {*rerun_.content(), scene, scene, between, {seat_ == 0, seat_ == 1}};
  }

  [[nodiscard]] const picture::Draft* draft() const {
    return picture_.gauntlet && picture_.gauntlet->draft ? &*picture_.gauntlet->draft : nullptr;
  }

  /// Half an hour takes most of a second, so it is spread over frames.
  void wind() {
    const Time until = Clock::now() + std::chrono::milliseconds(12);
    while (rerun_.frames() < frames_wanted_ && Clock::now() < until) {
      const Result<> stepped = rerun_.step();
      if (stepped) continue;
      context_.tell("You cannot take over: " + stepped.error() + ".");
      return context_.screens.close(*this);
    }
    if (rerun_.frames() >= frames_wanted_) restart();
  }

  void restart() {
    sim::Scene& scene = scene_.emplace(rerun_.scene());
    scene.run.resume = sim::kResumeTicks;
    wingman_ = client::Autopilot{scene.rules.seed, client::Autopilot::Role::Wingman};
    input_ = {};
    client::compose(shown_scene(scene), {}, picture_);
  }

  void fly(sim::Scene& scene, sim::Events& events) {
    const Settings& settings = context_.settings();
    sim::TickInput input;
    for (const Seat seat : kSeats) {
      if (scene.ships[seat].seated()) input.seats[seat] = {0, sim::Presence::Flying, scene.ships[seat].kind};
    }
    input_.follow(shown_scene(scene), seat_);
    input.seats[seat_].buttons = input_.take(context_.devices, settings);
    if (const Seat partner = partner_of(seat_); scene.ships[partner].seated())
      input.seats[partner].buttons = wingman_.fly(scene, *rerun_.content(), partner);
    sim::step(scene, *rerun_.content(), input, events);
  }

  void open_menu(const std::string& title) {
    const auto leave = [this] { context_.screens.close(*this); };
    if (!scene_) return leave();
    const auto go_on = [this] {
      if (scene_) scene_->run.resume = sim::kResumeTicks;
      context_.screens.close_above(*this);
    };
    const auto again = [this, go_on] {
      restart();
      go_on();
    };
    Page page{.title = title,
              .text = "This is practice: it is not scored or recorded.",
              .rows = {{"Try again", "From the same moment.", again}, {"Back to the replay", "", leave}},
              .back = leave};
    if (scene_->run.under_way()) {
      page.rows.insert(page.rows.begin(), {"Resume", "", go_on});
      page.back = go_on;
    }
    open_page(context_, [page] { return page; });
  }

  Context& context_;
  const replay::Projector& projector_;
  replay::Rerun rerun_;
  Tick frames_wanted_;
  Seat seat_;

  std::optional<sim::Scene> scene_;  ///< Once the rerun has got there.
  bool moving_ = false;
  Metronome metronome_;
  PlayerInput input_;
  client::Autopilot wingman_{0};
  picture::Picture picture_;
  view::GameView view_;
  Vec2 canvas_size_;
};

}  // namespace

Result<> open_take_over(Context& context, const replay::Projector& projector, Seat seat) {
  const picture::Banners& banners = projector.frame().picture.banners;
  if (banners.game_over || banners.ending) return fail("the run is over at this moment");
  return projector.replay()
      .content(context.campaign ? context.campaign->content : nullptr)
      .map([&](const content::SharedContent& content) {
        context.screens.open(std::make_unique<TakeOverScreen>(context, projector, content, seat));
      });
}

}  // namespace wingmate::app
