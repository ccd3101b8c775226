#include "client/app/screens/options.hpp"

#include <SDL_scancode.h>

#include "client/app/screens/page_screen.hpp"
#include "client/app/screens/prompt.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::app {
namespace {

/// Waits for the key or button that is to take an action.
class Rebinding final : public PageScreen {
 public:
  Rebinding(Context& context, Layout layout, Action action)
      : PageScreen(context), layout_(layout), action_(action) {}

  Page page() override {
    const bool pad = layout_ == Layout::Gamepad;
    return with_back(
        context_,
        {.title = fmt::format("Rebind {}", spec_of(action_).label),
         .text = fmt::format("Press the {} to use, or {} to keep it. If it is taken, the two swap.",
                             pad ? "gamepad button" : "key",
                             context_.settings().bindings.label(layout_, action_))},
        "Cancel");
  }

  void handle(const Gesture& gesture) override {
    const std::optional<platform::Stroke>& stroke = gesture.stroke;
    const bool fits = stroke && (stroke->device == platform::kKeyboard) == (layout_ != Layout::Gamepad);
    if (!fits || !can_bind(layout_, stroke->control)) return PageScreen::handle(gesture);
    context_.profile.settings.change(
        [layout = layout_, action = action_, control = stroke->control](Settings& settings) {
          settings.bindings.bind(layout, action, control);
        });
    context_.mixer.play(sound::Effect::MenuAccept);
    context_.screens.close(*this);
  }

 private:
  Layout layout_;
  Action action_;
};

Page layout_page(Context& context, Layout layout) {
  Page page{.title = std::string(spec_of(layout).label)};
  for (std::size_t index = 0; index < kActions.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const bool steers = layout == Layout::Gamepad && action < Action::Fire;
    page.rows.push_back({std::string(kActions[index].label),
                         steers                    ? "The left stick steers too."
                         : action == Action::Pause ? "Esc pauses too."
                                                   : "",
                         [&context, layout, action] {
                           context.screens.open(std::make_unique<Rebinding>(context, layout, action));
                         },
                         context.settings().bindings.label(layout, action)});
  }
  page.rows.push_back({"Reset", "Back to the usual controls.", [&context, layout] {
                         context.profile.settings.change(
                             [layout](Settings& settings) { settings.bindings.reset(layout); });
                       }});
  return with_back(context, std::move(page));
}

Page controls_page(Context& context) {
  Page page{.title = "Controls"};
  for (std::size_t index = 0; index < kLayouts.size(); ++index) {
    const auto open = [&context, layout = static_cast<Layout>(index)] {
      open_page(context, [&context, layout] { return layout_page(context, layout); });
    };
    page.rows.push_back({.label = std::string(kLayouts[index].label), .accept = open});
  }
  return with_back(context, std::move(page));
}

Row volume_row(Context& context, std::string label, int Settings::*field) {
  constexpr int kVolumeStep = 10;
  const int volume = context.settings().*field;
  return {.label = std::move(label),
          .adjust =
              [&context, field, volume](int step) {
                context.set(field, std::clamp(volume + step * kVolumeStep, 0, kFullVolume));
              },
          .meter = static_cast<float>(volume) / kFullVolume};
}

void ask_name(Context& context, std::string title, std::string Settings::*field) {
  const auto check = [](const std::string& name) { return name.empty() ? fail("Type a name.") : Result<>{}; };
  open_prompt(context, {std::move(title), "A partner sees it, and it goes with the scores.",
                        context.settings().*field, protocol::kMostNameCharacters,
                        [&context, field](const std::string& name) { context.set(field, name); }, check});
}

Row switch_row(std::string_view label, std::string_view hint, bool on,
               const std::function<void(bool)>& turn) {
  return {.label = std::string(label),
          .hint = std::string(hint),
          .value = on ? "On" : "Off",
          .adjust = [turn, on](int) { turn(!on); }};
}

Page options_page(Context& context) {
  Page page{
      .title = "Settings",
      .rows = {{"Name", "It takes effect in the next room that you enter.",
                [&context] { ask_name(context, "Your name", &Settings::name); }, context.settings().name},
               {"Controls", "Rebind the keys and the gamepad's buttons.",
                [&context] { open_page(context, [&context] { return controls_page(context); }); }},
               volume_row(context, "Music", &Settings::music_volume),
               volume_row(context, "Effects", &Settings::effects_volume)}};
  page.rows.push_back({"Second player", "The name of a friend who plays at this computer.",
                       [&context] { ask_name(context, "Their name", &Settings::second_name); },
                       context.settings().second_name});
  for (const SwitchSpec& spec : kSwitches) {
    if (context.site && spec.field == &Settings::fullscreen) continue;  // The page has a button for it.
    page.rows.push_back(switch_row(spec.label, spec.hint, context.settings().*spec.field,
                                   [&context, field = spec.field](bool on) { context.set(field, on); }));
  }
  page.rows.push_back(switch_row("Teach the controls", "A few lines at the start of your next game.",
                                 context.profile.teaches_controls(),
                                 [&context](bool on) { context.profile.remember_teaching(on); }));
  page.rows.push_back(
      {"Repeat the lessons", "Each rule is explained again when you next meet it.", [&context] {
         context.profile.memory.change([](Memory& memory) { memory.lessons.clear(); });
         context.toasts.show("The lessons will be given again.", context.now);
       }});
  return with_back(context, std::move(page));
}

}  // namespace

void open_options(Context& context) {
  open_page(context, [&context] { return options_page(context); });
}

}  // namespace wingmate::app
