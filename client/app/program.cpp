#include "client/app/program.hpp"

#include <SDL_events.h>

#include <iostream>

#include "client/app/app.hpp"
#include "client/app/command_line.hpp"
#include "client/app/play/keep_alive.hpp"
#include "client/app/screens/preview.hpp"
#include "client/app/screens/room.hpp"
#include "client/platform/frame_pacer.hpp"
#include "shared/system/process.hpp"

namespace wingmate::app {
namespace {

constexpr int kFailed = 1;

bool signalled() { return stop_request() != StopRequest::None; }

Result<Plan> plan_for(const Request& request, const Settings& settings,
                      const Result<server::Game>& campaign) {
  Plan plan{.venue = request.mode == Mode::Solo   ? Venue::Private
                     : request.mode == Mode::Host ? Venue::Hosted
                                                  : Venue::Remote,
            .company = request.wingman ? Company::Wingman : Company::Nobody,
            .network = {.bind = request.bind, .port = request.address.port},
            .address = request.address,
            .intent = request.mode == Mode::Watch ? protocol::Intent::Watch : protocol::Intent::Play,
            .name = request.name.value_or(settings.name),
            .ship = request.ship.value_or(settings.ship),
            .skips_lobby = request.mode == Mode::Solo,
            .autopilot = request.autopilot};
  const Result<server::Game> game =
      plan.venue == Venue::Remote ? campaign.value_or(server::Game{}) : server::load_game(request.game);
  if (!game) return tl::unexpected(game.error());
  plan.game = *game;
  plan.game.options.open_to_all = request.open_to_all;
  if (plan.venue == Venue::Hosted) plan.game.options.log = log_line;
  if (request.password_file.empty()) return plan;
  return transport::read_password_file(request.password_file).map([&](const std::string& password) {
    plan.password = password;
    return plan;
  });
}

std::vector<SDL_Event> pending_events() {
  std::vector<SDL_Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) events.push_back(event);
  return events;
}

/// Hands and the network are served on every tick at least, however seldom frames are drawn.
platform::FrameReport run_frames(App& app, platform::Window& window, std::optional<double> seconds) {
  const Time start = Clock::now();
  platform::FramePacer pacer(start);
  KeepAlive keep_alive([&app](Time now) { app.coast(now); });
  for (Time frame_due = start; !signalled() && !app.context().verdict;) {
    const Time began = Clock::now();
    if (seconds && Seconds(began - start).count() >= *seconds) break;
    pacer.begin(began);
    const std::vector<SDL_Event> events = pending_events();
    int rate = 0;
    keep_alive.run([&] {
      const Time now = Clock::now();
      for (const SDL_Event& event : events) app.handle(event, now);
      app.update(now);
      rate = now >= frame_due ? app.frame_rate() : 0;
      if (rate > 0) app.draw();
    });
    if (rate > 0) {
      window.present();
      frame_due = pacer.finish(Clock::now(), rate);
    }
    // Waking just before a frame is due would only delay it.
    const bool frame_is_next = (rate > 0 || frame_due > began) && frame_due < began + kTickDuration * 3 / 2;
    std::this_thread::sleep_until(frame_is_next ? frame_due : began + kTickDuration);
  }
  return pacer.report();
}

Result<> print_report(const client::Report& report, const platform::FrameReport& frames) {
  std::cout << to_json(report, {{"frames", static_cast<double>(frames.frames)},
                                {"fps", frames.fps},
                                {"frame_ms_p50", frames.frame_ms_p50},
                                {"frame_ms_p99", frames.frame_ms_p99},
                                {"frame_ms_max", frames.frame_ms_max}})
            << '\n';
  return std::cout.flush() ? Result<>{} : fail("cannot write to standard output");
}

/// Runs until it is time to quit, and hands over what was asked for.
Result<> play(App& app, platform::Window& window, const Request& request) {
  const platform::FrameReport frames = run_frames(app, window, request.seconds);
  const Context& context = app.context();
  Result<> outcome = context.verdict.value_or(Result<>{});
  const bool remote = request.mode == Mode::Join || request.mode == Mode::Watch;
  if (remote && context.report.joined == 0 && !context.verdict && !signalled())
    outcome = fail("{}: {}", to_string(request.address), protocol::advice(protocol::Closure::NoAnswer));
  Result<> saved;
  if (!request.screenshot.empty()) {
    app.draw();
    saved = platform::save_picture(window.capture(), request.screenshot);
  }
  const Result<> printed = request.report ? print_report(context.report, frames) : Result<>{};
  return !outcome ? outcome : !saved ? saved : printed;
}

/// What the first screen shows, if it is not the menu. It is made before the window, so that whatever can
/// fail does so before one appears.
struct Opening {
  std::unique_ptr<Match> match;
  std::optional<workshop::Workshop> workshop;
};

Result<Opening> prepare(const Request& request, const Settings& settings,
                        const Result<server::Game>& campaign) {
  if (request.mode == Mode::Menu) return campaign.map([](const server::Game&) { return Opening{}; });
  if (request.mode == Mode::Preview) {
    return workshop::Workshop::open(request.game.stage, request.game.rules())
        .map([](workshop::Workshop&& opened) {
          return Opening{nullptr, std::move(opened)};
        });
  }
  return plan_for(request, settings, campaign).and_then(Match::start).map([](std::unique_ptr<Match>&& match) {
    return Opening{std::move(match)};
  });
}

Result<> fulfil(const Request& request) {
  Profile profile;
  const std::vector<std::string> problems = profile.take_problems();
  for (const std::string& problem : problems) log_line(problem);
  Result<server::Game> campaign = server::load_game({});
  Result<Opening> opening = prepare(request, *profile.settings, campaign);
  if (!opening) return tl::unexpected(opening.error());

  const bool unattended = request.autopilot && request.seconds;
  Result<platform::Window> window = platform::Window::open(
      {.scale = request.scale,
       .fullscreen = profile.settings->fullscreen && !request.scale,
       .display = unattended ? platform::Display::Optional : platform::Display::Required});
  if (!window) return tl::unexpected(window.error());
  App app(*window, profile, std::move(campaign), request.autopilot);
  Context& context = app.context();
  for (const std::string& problem : problems)
    context.toasts.show(problem, Clock::now(), view::theme::kDanger);
  if (opening->workshop) {
    open_preview(context, *window, std::move(*opening->workshop));
  } else if (opening->match) {
    open_room(context, std::move(opening->match), StartedFrom::CommandLine);
  } else {
    if (request.name) context.set(&Settings::name, *request.name);
    if (request.ship) context.set(&Settings::ship, *request.ship);
  }
  return play(app, *window, request);
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  catch_stop_signals();
  Result<> outcome;
  try {
    const std::variant<Request, int> asked = read_command_line(argc, argv);
    if (const int* status = std::get_if<int>(&asked)) return *status;
    outcome = fulfil(std::get<Request>(asked));
  } catch (const std::exception& error) {
    outcome = fail("{}", error.what());
  }
  if (!outcome) log_line(outcome.error());
  return outcome ? 0 : kFailed;
}

}  // namespace wingmate::app
