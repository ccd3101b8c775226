// The whole game in an offscreen window, with real servers on loopback.
#pragma once

#include <gtest/gtest.h>

#include "client/app/app.hpp"
#include "client/app/screens/room.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/app/events.hpp"

namespace wingmate::app {

inline constexpr Duration kPatience = std::chrono::seconds(60);

inline server::Game campaign() { return server::load_game({}).value(); }

inline sim::Buttons hands_off(const client::ShownScene* /*shown*/, Seat /*seat*/) { return 0; }

/// Repeats `step` until `done`. False if that never happens.
inline bool repeat_until(const std::function<void()>& step, const std::function<bool()>& done) {
  for (const Time deadline = Clock::now() + kPatience; !done(); SDL_Delay(2)) {
    if (Clock::now() > deadline) return false;
    step();
  }
  return true;
}

class Game : public testing::Test {
 protected:
  Game() {
    setenv("XDG_CONFIG_HOME", (folder / "config").c_str(), 1);
    setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    app.emplace(window, profile.emplace(), campaign(), false);
  }

  void frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) app->handle(event, Clock::now());
    app->update(Clock::now());
    if (friend_match) friend_match->update(Clock::now(), {hands_off, hands_off});
  }

  bool until(const std::function<bool()>& done) {
    return repeat_until([this] { frame(); }, done);
  }
  bool reaches(const std::string& name) {
    return until([&] { return top().name() == name; });
  }

  Screen& top() { return app->context().screens.top(); }
  PageScreen& menu() { return dynamic_cast<PageScreen&>(top()); }

  void press(SDL_Scancode key) {
    for (const bool down : {true, false}) app->handle(key_event(key, down), Clock::now());
    frame();
  }

  void choose(const std::string& label, SDL_Scancode key = SDL_SCANCODE_RETURN) {
    for (int tries = 0; tries < 50 && menu().focus() != label; ++tries) press(SDL_SCANCODE_DOWN);
    ASSERT_EQ(menu().focus(), label);
    app->draw();
    press(key);
  }

  /// Empty if there is no such row.
  std::string value_of(const std::string& label) {
    const std::vector<Row> rows = menu().page().rows;
    const auto row = std::ranges::find(rows, label, &Row::label);
    return row == rows.end() ? "" : row->value;
  }

  void answer(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    SDL_Event paste = key_event(SDL_SCANCODE_V, true);
    paste.key.keysym.mod = KMOD_LCTRL;
    app->handle(paste, Clock::now());
    app->draw();
    press(SDL_SCANCODE_RETURN);
  }

  /// At a place on the canvas.
  void click(int x, int y, Uint8 button = SDL_BUTTON_LEFT) {
    app->draw();
    SDL_Event event{.type = SDL_MOUSEBUTTONDOWN};
    event.button.button = button;
    event.button.x = x * kScale;
    event.button.y = y * kScale;
    app->handle(event, Clock::now());
    frame();
  }

  Match& start(Plan plan) {
    std::unique_ptr<Match> match = Match::start(std::move(plan)).value();
    Match& started = *match;
    open_room(app->context(), std::move(match), StartedFrom::Menu);
    return started;
  }

  Match& fly(Company company = Company::Nobody) {
    Match& match = start({.company = company, .game = campaign(), .name = "Ana", .skips_lobby = true});
    EXPECT_TRUE(until([&] { return match.in_flight() && scene(match).ships[0].present(); }));
    return match;
  }

  /// Someone else hosts, on loopback.
  transport::Address friend_hosts(const std::string& password = "") {
    friend_match = Match::start({.venue = Venue::Hosted,
                                 .game = campaign(),
                                 .network = {.bind = "127.0.0.1", .port = 0},
                                 .password = password,
                                 .name = "Bo"})
                       .value();
    EXPECT_TRUE(until([&] { return friend_match->owns_room(); }));
    return friend_match->join_addresses().at(0);
  }

  /// Their plan names no router or STUN server to ask.
  reach::Invite friend_invites() {
    reach::Inviter& inviter = *friend_match->inviter();
    inviter.open(friend_match->plan().helpers, Clock::now());
    const auto invite = [&] { return inviter.invite(friend_match->session().code()); };
    EXPECT_TRUE(until([&] { return invite().has_value(); }));
    return invite().value();
  }

  static const sim::Scene& scene(const Match& match) {
    const client::ShownScene shown = match.shown_scene().value();
    return shown.confirmed;
  }

  static constexpr int kScale = 2;  ///< As on a high-DPI display.

  ScratchFolder folder;
  platform::Window window =
      platform::Window::open({.scale = kScale, .display = platform::Display::Offscreen}).value();
  std::optional<Profile> profile;
  std::optional<App> app;
  std::unique_ptr<Match> friend_match;
};

}  // namespace wingmate::app
