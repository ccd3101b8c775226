#include "client/app/screens/preview.hpp"

#include <SDL_scancode.h>

#include "client/app/play/player_input.hpp"
#include "client/session/autopilot.hpp"
#include "client/session/compose_tune.hpp"
#include "client/sound/cues.hpp"

namespace wingmate::app {
namespace {

class PreviewScreen final : public Screen {
 public:
  PreviewScreen(Context& context, const platform::Window& window, workshop::Workshop workshop)
      : context_(context), window_(window), workshop_(std::move(workshop)) {
    input_.assigned.uses_stick = false;  // It works the camera here.
  }

  std::string name() override { return "Preview"; }
  void observe(const SDL_Event& event) override { workshop_.handle(event, window_); }

  void handle(const Gesture& gesture) override {
    if (gesture.is_key(SDL_SCANCODE_ESCAPE)) context_.exit_with.emplace();
    if (!gesture.stroke) return;
    const std::optional<Action> action = input_.action_of(*gesture.stroke, context_.settings().bindings);
    if (action && action != Action::Pause) input_.press(spec_of(*action).button);
  }

  void update() override {
    const Settings& settings = context_.settings();
    const client::ShownScene shown = workshop_.shown_scene();
    const sim::Buttons buttons =
        context_.autopilot ? autopilot_(&shown, 0) : input_.take(context_.devices, settings);
    sound::play_events(context_.mixer, workshop_.update(buttons, context_.now), 0);
    context_.art.use(workshop_.shown_scene().content, context_.mixer);
    const workshop::Counters& counters = workshop_.counters();
    context_.report = {.joined = 1,
                       .connected = 1,
                       .ticks = static_cast<std::uint64_t>(counters.ticks),
                       .hits = counters.hits,
                       .peak_bullets = counters.peak_bullets};
    if (workshop_.error() == logged_error_) return;
    logged_error_ = workshop_.error();
    if (!logged_error_.empty()) log_line(logged_error_);
  }

  void draw(view::Canvas& /*canvas*/) override {}
  [[nodiscard]] bool has_game() const override { return true; }
  void draw_game(view::Canvas& canvas) override {
    workshop_.draw(canvas, context_.view_options(), context_.fps, context_.now);
  }
  [[nodiscard]] picture::Tune game_music() const override {
    const client::ShownScene shown = workshop_.shown_scene();
    return client::tune_of(shown.scene, shown.content);
  }

 private:
  Context& context_;
  const platform::Window& window_;
  workshop::Workshop workshop_;
  PlayerInput input_;
  client::Autopilot autopilot_{0};
  std::string logged_error_;
};

}  // namespace

void open_preview(Context& context, const platform::Window& window, workshop::Workshop workshop) {
  context.screens.open(std::make_unique<PreviewScreen>(context, window, std::move(workshop)));
}

}  // namespace wingmate::app
