#include "client/app/command_line.hpp"

#include <charconv>

#include "server/runtime/flags.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/reach/survey.hpp"

namespace wingmate::app {
namespace {

constexpr server::Bounds<float> kScales{0.25, 8};
constexpr server::Bounds<std::uint32_t> kPackStages{1, content::kMostStages};

template <class T>
T value_for(const char* option, const Result<T>& parsed) {
  if (!parsed) throw CLI::ValidationError(option, parsed.error());
  return *parsed;
}

void add_stun_flag(CLI::App& app, Request& request) {
  const auto add = [&request](const std::string& text) {
    if (request.stun_servers.size() == reach::kMostStunServers)
      throw CLI::ValidationError("--stun", fmt::format("give at most {}", reach::kMostStunServers));
    request.stun_servers.push_back(value_for("--stun", reach::parse_stun_server(text)));
  };
  app.add_option_function<std::string>(
         "--stun", add, "A STUN server for games over the internet, in place of the usual ones")
      ->type_name("HOST:PORT")
      ->trigger_on_parse();
}

void add_common_flags(CLI::App& app, Request& request) {
  const auto set_ship = [&request](const std::string& name) { request.ship = name; };
  const auto set_name = [&request](const std::string& name) {
    request.name = printable(name, protocol::kMostNameCharacters);
    if (request.name->empty()) throw CLI::ValidationError("--name", "it is empty");
  };
  add_stun_flag(app, request);
  app.add_flag("--autopilot", request.autopilot, "Fly by itself, and wait at no lobby or notice");
  server::add_number_flag(app, "--seconds", request.seconds, server::kRunSeconds,
                          "Quit after this long; with --autopilot, no display is needed");
  server::add_number_flag(app, "--scale", request.scale, kScales,
                          "Pixels for each field pixel: 1 draws the field at 480x640");
  server::add_file_flag(app, "--screenshot", request.screenshot, "Save the last frame, as PNG or JPEG");
  app.add_flag("--report", request.report, "Print the network's and the frames' figures on exit, as JSON");
  app.add_option_function<std::string>("--name", set_name, "Your name, in place of the one in the settings");
  app.add_option_function<std::string>(
         "--ship", set_ship,
         "Your ship: spread, lance, seeker, bulwark, or one that your stage or pack brings")
      ->type_name("NAME");
}

/// Every command takes the common flags, but its help lists only those that bear on it.
void hide_from_help(CLI::App& command, std::initializer_list<const char*> flags) {
  for (const char* flag : flags) command.get_option(flag)->group("");
}

CLI::App& add_mode(CLI::App& app, const char* name, const char* summary, Mode mode, Request& request) {
  CLI::App& command = *app.add_subcommand(name, summary);
  command.callback([&request, mode] { request.mode = mode; });
  add_common_flags(command, request);
  if (mode == Mode::Join || mode == Mode::Watch) {
    const auto set_address = [&request](const std::string& text) {
      const reach::Destination to = value_for("ADDRESS", reach::parse_destination(text));
      if (const auto* invite = std::get_if<reach::Invite>(&to)) request.invite = *invite;
      if (const auto* address = std::get_if<transport::Address>(&to)) request.address = *address;
    };
    command.add_option_function<std::string>("ADDRESS", set_address, "HOST[:PORT][/CODE], or an invite")
        ->required();
  } else {
    server::add_game_flags(command, request.game);
  }
  if (mode != Mode::Solo && mode != Mode::Preview) server::add_password_flag(command, request.password_file);
  return command;
}

void add_host_flags(CLI::App& host, Request& request) {
  const auto set_code = [&request](const std::string& code) {
    request.address.code = value_for("--code", transport::parse_address("localhost/" + code)).code;
  };
  server::add_listen_flags(host, request.network);
  host.add_option_function<std::string>("--code", set_code,
                                        "The code that a friend needs; by default your usual one");
  host.add_flag("--internet", request.internet,
                "Log an invite for a friend outside your home, and take replies on standard input. Your "
                "router and STUN servers are asked");
  host.add_flag("--open", request.open_to_all, "Let anyone join, without the code");
}

void add_preview_flags(CLI::App& preview, Request& request) {
  preview.add_option("FILE", request.game.stage, "A stage (.toml), a pattern (.xml) or a pack")
      ->excludes("--stage", "--barrage", "--pack");
  preview.remove_option(preview.get_option("--mode"));
  hide_from_help(preview, {"--stun", "--name"});
  server::add_number_flag(preview, "--pack-stage", request.pack_stage, kPackStages,
                          "Which of a pack's stages");
  preview.callback([&request] {
    if (request.game.stage.empty()) throw CLI::RequiredError("FILE");
    request.mode = Mode::Preview;
  });
}

/// "1:35", as the viewer shows a time, gives "95". Text with no colon stays as it is.
std::string clock_as_seconds(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) return text;
  const auto read = [](std::string_view digits, std::uint16_t& number) {
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && stop == digits.data() + digits.size();
  };
  std::uint16_t minutes = 0;
  std::uint16_t seconds = 0;
  if (!read(text.substr(0, colon), minutes) || !read(text.substr(colon + 1), seconds) || seconds >= 60)
    throw CLI::ValidationError(text + " is neither seconds nor a time such as 1:35");
  return std::to_string(60 * minutes + seconds);
}

void add_replay_command(CLI::App& app, Request& request) {
  CLI::App& command = *app.add_subcommand("replay", "Watch a replay, or make a video of it");
  command.callback([&request] { request.mode = Mode::Replay; });
  add_common_flags(command, request);
  hide_from_help(command, {"--stun", "--name", "--ship"});
  server::add_file_flag(command, "FILE", request.replay, "A replay")->required();
  server::add_number_flag(command, "--at", request.at_seconds, server::kRunSeconds,
                          "Start at this time, as 95 or 1:35");
  command.get_option("--at")->transform(clock_as_seconds)->type_name("TIME");
  command.add_flag("--hitboxes", request.hitboxes, "Show the hitboxes");
  command.add_flag("--buttons", request.buttons, "Show the buttons that each player holds");
  CLI::Option* video =
      server::add_file_flag(command, "--export", request.video,
                            "Save a video, such as clip.mp4, of --seconds or all the rest. It needs ffmpeg, "
                            "and no display");
  video->excludes("--screenshot", "--report");
  command.add_flag("--supervised", request.supervised)->needs(video)->group("");
}

}  // namespace

std::variant<Request, int> read_command_line(int argc, const char* const* argv) {
  CLI::App app("Wingmate: a bullet-hell shooter for two. With no command it opens the menu.", "wingmate");
  app.set_version_flag("--version", "wingmate " WINGMATE_VERSION);
  app.require_subcommand(0, 1);
  Request request;
  add_common_flags(app, request);
  add_mode(app, "solo", "Fly at once", Mode::Solo, request)
      .add_flag("--wingman", request.wingman, "Let the computer fly the second ship");
  add_host_flags(add_mode(app, "host", "Start a game that a friend can join", Mode::Host, request), request);
  add_mode(app, "join", "Join a friend's game, or a server", Mode::Join, request);
  add_mode(app, "watch", "Watch a game", Mode::Watch, request);
  add_preview_flags(
      add_mode(app, "preview", "Fly a stage or pattern, reloading it as you edit", Mode::Preview, request),
      request);
  add_replay_command(app, request);
  app.callback([&request] {
    if (request.ship && request.game.stage.empty()) std::ignore = server::choose_ship(*request.ship);
  });
  if (const std::optional<int> status = server::parse_flags(app, argc, argv)) return *status;
  return request;
}

}  // namespace wingmate::app
