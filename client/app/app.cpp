#include "client/app/app.hpp"

#include <SDL.h>

#include "client/app/screens/title.hpp"
#include "client/app/widgets/menu.hpp"
#include "client/session/compose.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::app {
namespace {

constexpr int kMenuRateWithGpu = 60;
constexpr int kMenuRateWithoutGpu = 30;
constexpr int kMenuRateUnfocused = 15;
constexpr Duration kPointerLingers = std::chrono::seconds(2);

}  // namespace

App::App(platform::Window& window, Profile& profile, Result<server::Game> campaign, bool autopilot)
    : window_(window),
      mixer_(assets_folder() / "sounds"),
      context_{profile, mixer_, devices_, std::move(campaign), autopilot},
      fullscreen_setting_(profile.settings->fullscreen) {
  if (!mixer_.problem().empty()) log_line("playing without sound: " + mixer_.problem());
  if (profile.screenshots) screenshots_.emplace(*profile.screenshots);
  open_title(context_);
}

App::~App() {
  context_.screens = {};
  context_.profile.save();
  for (const std::string& problem : context_.profile.take_problems()) log_line(problem);
}

void App::dispatch(const Gesture& gesture) {
  if (context_.hidden()) return;
  context_.screens.top().handle(gesture);
  context_.screens.sweep();
}

void App::press(const platform::Stroke& stroke) {
  context_.pad_in_use = stroke.device != platform::kKeyboard;
  if (context_.pad_in_use) context_.last_pad = stroke.device;
  // In a game, a key may come from one of the web page's touch buttons.
  context_.touch_in_use = context_.touch_in_use && context_.screens.top().has_game();
  if (stroke.is_key(SDL_SCANCODE_F12) || stroke.is_key(SDL_SCANCODE_PRINTSCREEN)) {
    wants_screenshot_ = true;
  } else if (stroke.is_key(SDL_SCANCODE_F11)) {
    // The window may differ from the setting: --scale opens it small.
    window_.set_fullscreen(!window_.fullscreen());
    context_.set(&Settings::fullscreen, window_.fullscreen());
  } else if (stroke.is_key(SDL_SCANCODE_F3)) {
    context_.net_graph = !context_.net_graph;
  } else {
    const Gesture gesture = gesture_of(stroke, context_.settings().bindings);
    // A direction that was held for flying must not run through a menu that opens meanwhile.
    const bool flying = context_.screens.top().has_game();
    const bool typing = context_.screens.top().takes_text() && !context_.pad_in_use;
    repeater_.press(flying || typing ? Gesture{} : gesture, context_.now);
    dispatch(gesture);
  }
}

void App::notice_window(const SDL_Event& event) {
  const Uint8 change = event.window.event;
  if (change == SDL_WINDOWEVENT_FOCUS_GAINED || change == SDL_WINDOWEVENT_FOCUS_LOST)
    focused_ = change == SDL_WINDOWEVENT_FOCUS_GAINED;
  if (change == SDL_WINDOWEVENT_HIDDEN || change == SDL_WINDOWEVENT_MINIMIZED) context_.minimised = true;
  if (change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED ||
      change == SDL_WINDOWEVENT_MAXIMIZED || change == SDL_WINDOWEVENT_FOCUS_GAINED) {
    context_.minimised = false;
  }
}

void App::handle(const SDL_Event& event, Time now) {
  context_.now = now;
  take_event(window_.upright(event));
  if (event.type == SDL_TEXTEDITING_EXT) SDL_free(event.editExt.text);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

void App::take_event(const SDL_Event& event) {
  mixer_.handle(event);
  if (event.type == SDL_QUIT) context_.exit_with.emplace();
  if (event.type == SDL_WINDOWEVENT) notice_window(event);
  context_.screens.for_each([&](Screen& screen) { screen.observe(event); });
  for (const platform::Stroke& stroke : devices_.handle(event)) {
    if (stroke.down) press(stroke);
  }
  if (const std::optional<Gesture> gesture = mouse_gesture(event, window_)) {
    mouse_moved_ = context_.now;
    dispatch(*gesture);
  }
  // A desktop turns fingers into the mouse by itself.
  if (!context_.site) return;
  if (event.type == SDL_FINGERDOWN) context_.touch_in_use = true;
  if (const std::optional<Gesture> gesture = fingers_.gesture(event, window_.canvas_size(), context_.now))
    dispatch(*gesture);
}

void App::apply_settings() {
  const Settings& settings = context_.settings();
  mixer_.set_volumes(share_from(settings.music_volume), share_from(settings.effects_volume));
  devices_.set_dead_zone(settings.dead_zone);
  window_.set_vsync(settings.vsync);
  window_.set_turn(settings.turn);
  if (std::exchange(fullscreen_setting_, settings.fullscreen) != settings.fullscreen)
    window_.set_fullscreen(settings.fullscreen);
}

void App::dress_window() {
  Screen& top = context_.screens.top();
  const std::string name = top.name();
  const std::string title = name.empty() ? "Wingmate" : "Wingmate - " + name;
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.handle(), title.c_str());
  // With text input on, an input method would swallow the keys that fly the ship.
  if (top.takes_text() != (SDL_IsTextInputActive() == SDL_TRUE))
    top.takes_text() ? SDL_StartTextInput() : SDL_StopTextInput();
  if (const std::optional<TextBox> box = top.text_box()) window_.set_text_area(box->place);
  SDL_ShowCursor(top.has_game() && context_.now > mouse_moved_ + kPointerLingers ? SDL_DISABLE : SDL_ENABLE);
}

void App::save_files() {
  // Saving waits for the disk, so it waits for a lull.
  if (context_.profile.due() && !context_.screens.top().is_hectic()) context_.profile.save();
  for (const std::string& problem : context_.profile.take_problems()) context_.warn(problem);
  const auto saved = screenshots_ ? screenshots_->poll() : std::nullopt;
  if (!saved) return;
  if (!*saved) return context_.warn(saved->error());
  log_line("saved " + (*saved)->string());
  context_.toasts.show("Saved " + (*saved)->filename().string(), context_.now);
}

void App::update(Time now) {
  context_.now = now;
  if (const std::optional<Gesture> repeat = repeater_.poll(devices_, now)) dispatch(*repeat);
  context_.screens.for_each([](Screen& screen) { screen.update(); });
  context_.screens.sweep();
  const Screen* game = context_.screens.with_game();
  mixer_.recover(now);
  apply_settings();
  const picture::Tune tune = game != nullptr ? game->game_music() : picture::kMenuTune;
  mixer_.play_music(tune.name, tune.resumes);
  dress_window();
  save_files();
}

void App::coast(Time now) {
  context_.screens.for_each([&](Screen& screen) { screen.coast(now); });
}

void App::draw_demo(platform::Canvas& canvas) {
  namespace theme = view::theme;
  const view::Rect area = demo_area(canvas);
  if (context_.campaign) {
    if (!demo_) demo_.emplace(context_.campaign->content);
    const sim::Events events = demo_->advance(context_.now);
    client::compose(demo_->shown_scene(), events, demo_picture_);
    demo_view_.cue(demo_picture_.events, context_.now);
    const platform::Canvas::Viewport aside(canvas, area, area.corner() - view::field_area(canvas).corner());
    view::ViewOptions calm = view_options_for(context_.settings());
    calm.flash = calm.shake = false;
    demo_view_.draw_backdrop(canvas, demo_picture_, calm, context_.now);
  }
  constexpr float kFade = 70;
  canvas.gradient({area.x, area.y, kFade, area.height}, theme::kInk, view::Side::Left);
  if (area.right() < canvas.bounds().right())
    canvas.gradient({area.right() - kFade, area.y, kFade, area.height}, theme::kInk, view::Side::Right);
}

void App::draw() {
  platform::Canvas& canvas = window_.begin_frame();
  context_.art.hand_to(canvas.sprites());
  fps_.update(context_.now);
  context_.fps = fps_.fps();
  if (Screen* game = context_.screens.with_game()) {
    game->draw_game(canvas);
  } else {
    draw_demo(canvas);
  }
  context_.screens.top().draw(canvas);
  if (std::exchange(wants_screenshot_, false)) {
    mixer_.play(sound::Effect::Screenshot);
    screenshots_ ? screenshots_->save(window_.capture())
                 : context_.warn(context_.profile.screenshots.error());
  }
  context_.toasts.draw(canvas, context_.now, context_.screens.with_game() != nullptr);
}

int App::frame_rate(int refresh_rate) const {
  if (context_.hidden()) return 0;
  if (context_.screens.with_game() != nullptr) return refresh_rate;
  if (!focused_) return kMenuRateUnfocused;
  return std::min(window_.uses_gpu() ? kMenuRateWithGpu : kMenuRateWithoutGpu, refresh_rate);
}

}  // namespace wingmate::app
