// The game in a web page. It has no loop of its own: client/page/main.js calls the functions at the end.
#include <SDL.h>

#include <cstdio>

#include "client/app/frame_loop.hpp"
#include "client/app/screens/room.hpp"
#include "shared/system/web/imports.hpp"

namespace wingmate::app {
namespace {

struct Running {
  Profile profile;
  platform::Window window;
  App app;
  FrameLoop loop;
  std::optional<std::string> code_in_address_bar;
  std::optional<std::string> text_in_box;  ///< The line as it was when the page last had it.

  Running(platform::Window&& opened, const server::Game& campaign, const Site& site, bool autopilot)
      : window(std::move(opened)),
        app(window, profile, campaign, autopilot),
        loop(app, window, Clock::now()) {
    app.context().site = site;
    app.context().now = Clock::now();
  }
};

std::unique_ptr<Running> running;

/// The seat that this tab had before a reload comes first, then the link's room.
void open_first_room(Context& context, const std::string& linked_code) {
  const Result<transport::Address> linked = transport::parse_address("localhost/" + linked_code);
  if (!linked) return launch(context, tl::unexpected(linked.error()));
  const std::string& code = linked->code;
  Result<Plan> plan = usual_plan(context, Venue::Remote, Company::Nobody);
  plan->address = context.site->server;
  plan->address.code = code;
  for (const KeptSeat& seat : abandoned_seats(plan->seats_folder)) {
    if (!seat.suits(plan->address, seat.name)) continue;
    plan->address = seat.addresses.front();
    plan->name = seat.name;
    return launch(context, plan);
  }
  if (!code.empty()) return launch(context, plan);
  if (context.autopilot) launch(context, usual_plan(context, Venue::Private, Company::Nobody));
}

Result<> start(const Site& site, const std::string& code, bool autopilot, bool touch) {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  const Result<server::Game> campaign = server::load_game({});
  if (!campaign) return tl::unexpected(campaign.error());
  return platform::Window::open({.for_fingers = touch}).map([&](platform::Window&& window) {
    running = std::make_unique<Running>(std::move(window), *campaign, site, autopilot);
    open_first_room(running->app.context(), code);
  });
}

/// A reload follows the address bar, so that must name the room that the player is in.
void show_room() {
  std::string code;
  running->app.context().screens.for_each([&](const Screen& screen) { code += screen.link_code(); });
  if (std::exchange(running->code_in_address_bar, code) != code) web_show_room(code.c_str());
}

void show_text_box() {
  const std::optional<TextBox> box = running->app.context().screens.top().text_box();
  if (!box || box->place.width == 0) {
    if (std::exchange(running->text_in_box, std::nullopt)) web_text_box_hide();
    return;
  }
  const Vec2 canvas = running->window.canvas_size();
  const auto& [x, y, width, height] = box->place;
  const std::string& text = box->line->text();
  if (std::exchange(running->text_in_box, text) != text) web_text_box_fill(text.c_str());
  web_text_box_show(x / canvas.x, y / canvas.y, width / canvas.x, height / canvas.y,
                    box->line->most_characters(), box->secret);
}

void push_key(platform::Control key, bool down) {
  const auto scancode = static_cast<SDL_Scancode>(key);
  SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                          .keysym = {scancode, SDL_GetKeyFromScancode(scancode)}}};
  SDL_PushEvent(&event);
}

}  // namespace

extern "C" {

/// Gives the cause of a failure, or an empty text.
const char* wingmate_start(const char* url, const char* host, int port, const char* code, bool autopilot,
                           bool hidden, bool touch) {
  static Result<> started;
  started = start({url, {host, static_cast<std::uint16_t>(port)}}, code, autopilot, touch);
  if (!started) return started.error().c_str();
  running->app.context().minimised = hidden;
  running->app.context().touch_in_use = touch;
  return "";
}

/// Gives the name of the top screen, by which the page shows its buttons.
const char* wingmate_frame() {
  static std::string screen;
  std::ignore = running->loop.run_frame();
  show_room();
  show_text_box();
  screen = running->app.context().screens.top().name();
  return screen.c_str();
}

void wingmate_lose_graphics() { running->app.context().graphics_lost = true; }

/// False if the game cannot go on.
bool wingmate_restore_graphics() {
  running->app.context().graphics_lost = false;
  return running->window.restore_graphics().has_value();
}

bool wingmate_is_solo() { return running->app.context().screens.top().is_solo(); }

void wingmate_found_server() { running->app.context().site->has_server = true; }

void wingmate_found_music() { running->app.context().mixer.find_tunes(); }

/// A button on the page stands for whichever key has the action of this name.
void wingmate_press(const char* name, bool down) {
  const auto action =
      static_cast<Action>(std::ranges::find(kActions, name, &ActionSpec::name) - kActions.begin());
  const Layout layout = running->app.context().screens.top().touch_layout();
  push_key(running->profile.settings->bindings.control(layout, action), down);
}

/// All that is now in the page's text box. The page is not told what is dropped, such as a space at the end.
void wingmate_type(const char* text) {
  const std::optional<TextBox> box = running->app.context().screens.top().text_box();
  if (!box) return;
  box->line->replace(text);
  running->text_in_box = box->line->text();
}

/// The page has put a file of the player's at `path`.
void wingmate_drop(const char* path) {
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
  SDL_PushEvent(&event);
}

void wingmate_warn(const char* problem) { running->app.context().warn(problem); }

/// A tab may be closed without any warning once it is hidden.
void wingmate_save() {
  running->app.context().screens.for_each([](Screen& screen) { screen.enter_score(); });
  running->profile.save();
}

/// Prints the report, and leaves any room.
void wingmate_stop() {
  std::puts(to_json(running->app.context().report, running->loop.report()).c_str());
  running.reset();
}
}

}  // namespace wingmate::app
