#include "client/app/program.hpp"

#include <SDL_messagebox.h>

#include <future>
#include <iostream>

#include "client/app/command_line.hpp"
#include "client/app/frame_loop.hpp"
#include "client/app/screens/preview.hpp"
#include "client/app/screens/replay_screen.hpp"
#include "client/app/screens/room.hpp"
#include "client/app/video/export.hpp"
#include "client/app/video/job.hpp"
#include "server/runtime/flags.hpp"
#include "server/web/site.hpp"
#include "server/web/web_port.hpp"
#include "shared/system/process.hpp"

namespace wingmate::app {
namespace {

bool signalled() { return stop_request() != StopRequest::None; }

reach::Helpers helpers_for(const Request& request, const Profile& profile) {
  return {request.stun_servers.empty() ? profile.settings->stun_servers : request.stun_servers,
          reach::usual_router_finders()};
}

/// The TCP port has the UDP port's number if that is free, so that a link lasts from one game to the next.
protocol::WebPage offer_installed_page(transport::ListenOptions& network) {
  if (std::error_code unreadable; !std::filesystem::exists(web::installed_site(), unreadable)) return {};
  Result<protocol::WebPage> page = web::open_port(network.port, {}, network);
  if (!page) page = web::open_port(0, {}, network);
  if (!page) log_line("browsers cannot join: " + page.error());
  return page.value_or(protocol::WebPage{});
}

/// `content` is what will be played, if that is known here.
sim::ShipKind ship_for(const Request& request, const Profile& profile, const content::Content* content) {
  if (!request.ship) return profile.ship();
  return content != nullptr ? server::choose_ship(*request.ship, *content, 0)
                            : server::choose_ship(*request.ship);
}

Result<Plan> plan_for(const Request& request, Profile& profile, const Result<server::Game>& game) {
  Plan plan{.venue = request.mode == Mode::Solo   ? Venue::Private
                     : request.mode == Mode::Host ? Venue::Hosted
                                                  : Venue::Remote,
            .company = request.wingman ? Company::Wingman : Company::Nobody,
            .game = game.value_or(server::Game{}),
            .network = request.network,
            .address = request.address,
            .intent = request.mode == Mode::Watch ? protocol::Intent::Watch : protocol::Intent::Play,
            .name = request.name.value_or(profile.settings->name),
            .skips_lobby = request.mode == Mode::Solo,
            .autopilot = request.autopilot,
            .seats_folder = profile.seats.value_or(""),
            .art_cache = profile.art_cache.value_or(""),
            .helpers = helpers_for(request, profile),
            .internet = request.internet,
            .offer_page = offer_installed_page};
  if (!game && plan.venue != Venue::Remote) return tl::unexpected(game.error());
  plan.ship = ship_for(request, profile, plan.game.content.get());
  plan.game.options.open_to_all = request.open_to_all;
  if (plan.venue == Venue::Hosted) plan.game.options.log = log_line;
  if (plan.venue == Venue::Hosted && plan.address.code.empty()) plan.address.code = profile.host_code();
  if (!request.password_file.empty()) {
    const Result<std::string> password = transport::read_password_file(request.password_file);
    if (!password) return tl::unexpected(password.error());
    plan.password = *password;
  }
  return request.invite ? with_invite(std::move(plan), *request.invite) : plan;
}

platform::FrameReport run_frames(App& app, platform::Window& window, std::optional<double> seconds) {
  const Time start = Clock::now();
  const auto time_is_up = [&] { return seconds && Seconds(Clock::now() - start).count() >= *seconds; };
  FrameLoop loop(app, window, start);
  const KeepAlive keep_alive(loop);
  while (!signalled() && !app.context().exit_with && !time_is_up()) sleep_until(loop.run_frame());
  return loop.report();
}

Result<> print_report(const client::Report& report, const platform::FrameReport& frames) {
  std::cout << to_json(report, frames) << '\n';
  return std::cout.flush() ? Result<>{} : fail("cannot write to standard output");
}

/// Runs until it is time to quit, and hands over what was asked for.
Result<> play(App& app, platform::Window& window, const Request& request) {
  const platform::FrameReport frames = run_frames(app, window, request.seconds);
  const Context& context = app.context();
  Result<> outcome = context.exit_with.value_or(Result<>{});
  const bool remote = request.mode == Mode::Join || request.mode == Mode::Watch;
  if (remote && context.report.joined == 0 && !context.exit_with && !signalled())
    outcome = request.invite
                  ? fail("the invite is whole, but its host was not reached")
                  : fail("{}: {}", to_string(request.address), protocol::advice(protocol::Closure::NoAnswer));
  Result<> saved;
  if (!request.screenshot.empty()) {
    app.draw();
    saved = platform::save_picture(window.capture(), request.screenshot);
  }
  const Result<> printed = request.report ? print_report(context.report, frames) : Result<>{};
  return !outcome ? outcome : !saved ? saved : printed;
}

/// What the first screen shows, if it is not the menu. It is made before the window, so that none
/// appears if it fails.
struct Opening {
  std::unique_ptr<Match> match;
  std::optional<workshop::Workshop> workshop;
  std::optional<Showing> showing;
};

Result<Showing> showing_for(const Request& request) {
  Result<Showing> showing = Showing::read(request.replay, request.at_seconds);
  if (showing) showing->aids = {request.hitboxes, request.buttons};
  return showing;
}

/// The workshop loads its stage by itself, and shows its mistakes.
Result<workshop::Workshop> workshop_for(const Request& request, const Profile& profile) {
  sim::Rules rules = request.game.rules();
  rules.first_stage = request.pack_stage - 1;
  return workshop::Workshop::open(request.game.stage, rules, [&](const content::Content& stage) {
    return ship_for(request, profile, &stage);
  });
}

/// The game's own stages. They load on another thread, so that the menu's window opens meanwhile.
using Campaign = std::shared_future<Result<server::Game>>;

Campaign start_loading_campaign(const Request& request) {
  return std::async(std::launch::async, server::load_game,
                    request.game.stage.empty() ? request.game : server::GameFlags{});
}

Result<Opening> prepare(const Request& request, Profile& profile, const Campaign& campaign) {
  if (request.mode == Mode::Menu) return Opening{};
  if (request.mode == Mode::Replay)
    return showing_for(request).map([](Showing&& showing) { return Opening{.showing = std::move(showing)}; });
  if (request.mode == Mode::Preview) {
    return workshop_for(request, profile).map([](workshop::Workshop&& opened) {
      return Opening{nullptr, std::move(opened)};
    });
  }
  const Result<server::Game> game =
      request.game.stage.empty() ? campaign.get() : server::load_game(request.game);
  return plan_for(request, profile, game).and_then(Match::start).map([](std::unique_ptr<Match>&& match) {
    return Opening{std::move(match)};
  });
}

/// Without the rules that the command line gave to its own game.
Result<server::Game> for_menus(const Campaign& campaign) {
  return campaign.get().map([](const server::Game& loaded) { return server::Game{loaded.content}; });
}

Result<> make_video(const Request& request, const Settings& settings) {
  Result<Showing> showing = showing_for(request);
  if (!showing) return tl::unexpected(showing.error());
  if (!showing->warning.empty()) log_line(showing->warning);
  ExportProgress progress(request.supervised);
  Result<> made = export_video(
      *showing, {request.video, request.seconds, request.scale.value_or(1), view_options_for(settings),
                 [&progress](int percent) { return progress.goes_on(percent); }});
  progress.end();
  if (const std::string& damage = showing->projector.replay().damage(); made && !damage.empty())
    log_line("This replay ends early: " + damage + ".");
  return made;
}

Result<> fulfil(const Request& request) {
  Profile profile;
  const std::vector<std::string> problems = profile.take_problems();
  for (const std::string& problem : problems) log_line(problem);
  if (!request.video.empty()) return make_video(request, *profile.settings);
  const Campaign campaign = start_loading_campaign(request);
  Result<Opening> opening = prepare(request, profile, campaign);
  if (!opening) return tl::unexpected(opening.error());

  const bool unattended = request.autopilot && request.seconds;
  Result<platform::Window> window = platform::Window::open(
      {.scale = request.scale,
       .fullscreen = profile.settings->fullscreen && !request.scale,
       .display = unattended ? platform::Display::Optional : platform::Display::Required});
  if (request.mode == Mode::Menu && !campaign.get()) return tl::unexpected(campaign.get().error());
  if (!window) return tl::unexpected(window.error());
  App app(*window, profile, for_menus(campaign), request.autopilot);
  Context& context = app.context();
  if (request.mode != Mode::Menu) context.given_name = {request.name, profile.settings->name};
  context.helpers = helpers_for(request, profile);
  context.offer_page = offer_installed_page;
  for (const std::string& problem : problems)
    context.toasts.show(problem, Clock::now(), view::theme::kDanger);
  if (opening->workshop) {
    open_preview(context, *window, std::move(*opening->workshop));
  } else if (opening->showing) {
    open_showing(context, std::move(*opening->showing));
  } else if (opening->match) {
    open_room(context, std::move(opening->match), StartedFrom::CommandLine);
  } else {
    if (request.name) context.set(&Settings::name, *request.name);
    if (request.ship) profile.choose_ship(server::choose_ship(*request.ship));
  }
  return play(app, *window, request);
}

/// Someone who started the game from its icon would otherwise see nothing at all.
void alert_if_unseen(const std::string& failure) {
  if (!has_standard_error())
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Wingmate", failure.c_str(), nullptr);
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  catch_stop_signals();
  Result<> outcome;
  int status_on_failure = server::kFailed;
  try {
    const std::variant<Request, int> asked = read_command_line(argc, argv);
    if (const int* status = std::get_if<int>(&asked)) {
      if (*status != 0) alert_if_unseen("The command line is wrong. Run it in a terminal to see why.");
      return *status;
    }
    outcome = fulfil(std::get<Request>(asked));
  } catch (const CLI::ValidationError& error) {
    // A ship's name can be judged only once its stage has loaded.
    outcome = fail("{}", error.what());
    status_on_failure = server::kWrongUsage;
  } catch (const std::exception& error) {
    outcome = fail("{}", error.what());
  }
  reach::await_unmapping();
  if (outcome) return 0;
  log_line(outcome.error());
  alert_if_unseen(outcome.error());
  return status_on_failure;
}

}  // namespace wingmate::app
