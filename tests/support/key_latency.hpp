// Times keys through the real frame loop, game and server, against a modelled display on a virtual clock.
#pragma once

#include <SDL_events.h>

#include "client/app/frame_loop.hpp"
#include "client/app/screens/room.hpp"
#include "tests/support/model_monitor.hpp"

namespace wingmate::support {

/// Opens a solo game in `app`. Gives, in rising order, the time from each press of Left or Right to the
/// refresh that first shows the ship elsewhere.
inline std::vector<Duration> key_latencies(app::App& app, ModelMonitor& monitor, int presses,
                                           std::uint32_t seed) {
  std::unique_ptr<app::Match> started =
      app::Match::start({.game = app.context().campaign.value(), .skips_lobby = true}).value();
  const app::Match& match = *started;
  open_room(app.context(), std::move(started), app::StartedFrom::Menu);
  app::FrameLoop loop(app, monitor, monitor.now, [&] { return monitor.now; });
  const auto run_until = [&](Time time) {
    while (monitor.now < time) monitor.sleep_until(loop.run_frame());
  };
  const auto push = [](SDL_EventType type, SDL_Scancode key) {
    SDL_Event event{.key = {.type = type, .keysym = {key}}};
    SDL_PushEvent(&event);
  };
  const auto ship = [&] { return match.shown_scene().value().drawn_ship(0).x; };

  run_until(monitor.now + std::chrono::seconds(1));
  Random random(mix_seed(seed, 1));
  std::vector<Duration> latencies;
  for (int press = 0; press < presses; ++press) {
    // The ship first comes to rest. The key then goes down unseen, at any moment before a frame starts.
    const Time pressed =
        monitor.now + std::chrono::round<Duration>(kTickDuration * double{random.between(3, 5)});
    run_until(pressed);
    const float rest = ship();
    const SDL_Scancode key = rest > kFieldWidth / 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
    push(SDL_KEYDOWN, key);
    while (ship() == rest && monitor.now < pressed + std::chrono::seconds(1))
      run_until(monitor.now + Duration(1));
    latencies.push_back(monitor.shown.back() - pressed);
    push(SDL_KEYUP, key);
  }
  std::ranges::sort(latencies);
  return latencies;
}

}  // namespace wingmate::support
