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
    return with_back(
        context_,
        {.title = fmt::format("Rebind {}", spec_of(action_).label),
         .text = fmt::format("Press the {} to use, or {} to keep it. If it is taken, the two swap.",
                             layout_ == Layout::Gamepad    ? "gamepad button"
                             : layout_ == Layout::Joystick ? "button or direction"
                                                           : "key",
                             context_.settings().bindings.label(layout_, action_))},
        "Cancel");
  }

  void handle(const Gesture& gesture) override {
    const std::optional<platform::Stroke>& stroke = gesture.stroke;
    const bool fits =
        stroke && (stroke->device == platform::kKeyboard) == (spec_of(layout_).device == platform::kKeyboard);
    if (!fits || !can_bind(layout_, stroke->control)) return PageScreen::handle(gesture);
    context_.profile.settings.change(
        [layout = layout_, action = action_, control = stroke->control](Settings& settings) {
          settings.bindings.bind(layout, action, control);
        });
    context_.mixer.play(sound::Effect::MenuAccept);
    context_.screens.close(*this);
  }

 private:
  /// The menu's own controls can be bound too.
  [[nodiscard]] std::string legend(const Page& /*shown*/) const override { return "Esc  cancel"; }

  Layout layout_;
  Action action_;
};

std::string binding_hint(Layout layout, Action action) {
  if (action < Action::Fire && layout == Layout::Gamepad) return "The left stick steers too.";
  if (action < Action::Fire && layout == Layout::Joystick)
    return "The first hat and the first two axes steer too.";
  return action == Action::Pause ? "Esc pauses too." : "";
}

Page layout_page(Context& context, Layout layout) {
  Page page{.title = std::string(spec_of(layout).label)};
  for (std::size_t index = 0; index < kActions.size(); ++index) {
    const auto action = static_cast<Action>(index);
    page.rows.push_back({std::string(kActions[index].label), binding_hint(layout, action),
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

void ask_name(Context& context, std::string title, std::string Settings::*field) {
  const auto check = [](const std::string& name) { return name.empty() ? fail("Type a name.") : Result<>{}; };
  open_prompt(context, {std::move(title), "A partner sees it, and it goes with the scores.",
                        context.settings().*field, protocol::kMostNameCharacters,
                        [&context, field](const std::string& name) { context.set(field, name); }, check});
}

Row level_row(Context& context, const LevelSpec& spec) {
  const int level = context.settings().*spec.field;
  return {.label = std::string(spec.label),
          .hint = std::string(spec.hint),
          .adjust =
              [&context, spec, level](int step) {
                context.set(spec.field, std::clamp(level + step * spec.step, spec.least, spec.most));
              },
          .meter = share_from(level)};
}

template <class Enum>
Row choice_row(Context& context, const ChoiceSpec<Enum>& spec) {
  const Enum chosen = context.settings().*spec.field;
  return {.label = std::string(spec.label),
          .hint = std::string(spec.hint),
          .value = std::string(spec.labels[static_cast<std::size_t>(chosen)]),
          .adjust = [&context, spec, chosen](int step) {
            context.set(spec.field, cycled(chosen, step, spec.labels.size()));
          }};
}

void add_rows(Context& context, Topic topic, Page& page) {
  for (const SwitchSpec& spec : kSwitches) {
    // A web page has its own button for fullscreen, and always has vsync.
    const bool desktop_only = spec.field == &Settings::fullscreen || spec.field == &Settings::vsync;
    if (spec.topic != topic || (context.site && desktop_only)) continue;
    page.rows.push_back(switch_row(spec.label, spec.hint, context.settings().*spec.field,
                                   [&context, field = spec.field](bool on) { context.set(field, on); }));
  }
  for (const LevelSpec& spec : kLevels) {
    if (spec.topic == topic) page.rows.push_back(level_row(context, spec));
  }
}

Page controls_page(Context& context) {
  Page page{.title = "Controls"};
  for (std::size_t index = 0; index < kLayouts.size(); ++index) {
    const auto open = [&context, layout = static_cast<Layout>(index)] {
      open_page(context, [&context, layout] { return layout_page(context, layout); });
    };
    page.rows.push_back({.label = std::string(kLayouts[index].label), .accept = open});
  }
  add_rows(context, Topic::Controls, page);
  page.rows.push_back(choice_row(context, kOppositesChoice));
  return with_back(context, std::move(page));
}

Page picture_page(Context& context) {
  Page page{.title = "Picture"};
  add_rows(context, Topic::Picture, page);
  if (!context.site) page.rows.push_back(choice_row(context, kTurnChoice));
  return with_back(context, std::move(page));
}

Page options_page(Context& context) {
  Page page{
      .title = "Settings",
      .rows = {{"Name", "It takes effect in the next room that you enter.",
                [&context] { ask_name(context, "Your name", &Settings::name); }, context.settings().name},
               {"Controls", "Keys and buttons, auto-fire, rumble and the dead zone.",
                [&context] { open_page(context, [&context] { return controls_page(context); }); }}}};
  add_rows(context, Topic::General, page);
  page.rows.push_back({"Picture",
                       "Fullscreen, flashes and shake, the colour-blind palette, and what the HUD shows.",
                       [&context] { open_page(context, [&context] { return picture_page(context); }); }});
  page.rows.push_back({"Second player", "The name of a friend who plays at this computer.",
                       [&context] { ask_name(context, "Their name", &Settings::second_name); },
                       context.settings().second_name});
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
