#include "server/app/config.hpp"

#include <algorithm>

#include "shared/content/toml_value.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace wingmate::server {
namespace {

using content::TomlValue;

constexpr std::size_t kMostConfigBytes = 1 << 20;

constexpr Bounds<int> kRooms{1, 100'000};
constexpr Bounds<int> kSpectators{0, 64};
constexpr Bounds<int> kPerAddress{1, transport::kMostPeers};
constexpr Bounds<int> kIdleMinutes{0, 24 * 60};
constexpr Bounds<int> kDrainSeconds{0, 24 * 60 * 60};
constexpr Bounds<int> kReplayMegabytes{0, 1'000'000};
constexpr Bounds<Work> kRoomBudgets{0, 1'000'000'000};
constexpr Bounds<double> kLoads{0.01, 1.0};

template <class Field, class T>
void read_number(const TomlValue& value, Field& field, Bounds<T> bounds) {
  if (!value) return;
  if constexpr (std::integral<T>) {
    field = static_cast<T>(value.integer(bounds.least, bounds.most));
  } else {
    field = static_cast<T>(value.number(bounds.least, bounds.most));
  }
}

void read_path(const TomlValue& value, std::filesystem::path& field, const std::filesystem::path& folder) {
  if (value) field = value.path_from(folder);
}

void read_game(const TomlValue& top, GameFlags& game, const std::filesystem::path& folder) {
  if (top["stage"] && top["barrage"]) top["barrage"].refuse(R"(give "stage" or "barrage", not both)");
  if (top["pack"] && (top["stage"] || top["barrage"]))
    top["pack"].refuse(R"(give "pack" without "stage" or "barrage")");
  read_path(top["pack"], game.stage, folder);
  read_path(top["stage"], game.stage, folder);
  read_path(top["barrage"], game.stage, folder);
  read_path(top["stages_folder"], game.stages_folder, folder);
  read_number(top["seed"], game.seed, kSeeds);
  read_number(top["rank"], game.rank, kRanks);
  game.difficulty = top["difficulty"].choice_or(game.difficulty, content::kDifficultyNames);
  game.mode = top["mode"].choice_or(game.mode, sim::kModeNames);
  game.endless = top["endless"].flag_or(game.endless);
}

Result<> set_web_proxy(web::Options& web, const std::string& text) {
  web.proxy = parse_ip(text);
  if (!web.proxy) return fail("the proxy must be an IP address, such as 127.0.0.1");
  return {};
}

Result<> set_web_url(web::Options& web, const std::string& text) {
  web.url = text;
  if (!protocol::is_page_url(text))
    return fail(
        "the page's URL must be like https://example.org/wingmate/, with no # and up to 200 characters");
  return {};
}

void read_web(const TomlValue& top, Config& config, const std::filesystem::path& folder) {
  const auto read_text = [&](const TomlValue& value, const auto& set) {
    if (!value) return;
    if (const Result<> taken = set(config.web, value.text()); !taken) value.refuse(taken.error());
  };
  read_number(top["web_port"], config.web_port, kPorts);
  read_path(top["web_folder"], config.web.folder, folder);
  read_text(top["web_proxy"], set_web_proxy);
  read_text(top["web_url"], set_web_url);
}

void add_web_flags(CLI::App& app, Config& config) {
  const auto add_text_flag = [&](const char* name, const auto& set, const char* help) {
    const auto take = [name, &set, &config](const std::string& text) {
      if (const Result<> taken = set(config.web, text); !taken)
        throw CLI::ValidationError(name, taken.error());
    };
    return app.add_option_function<std::string>(name, take, help);
  };
  add_number_flag(app, "--web-port", config.web_port, kPorts,
                  "Serve the page and its players on this TCP port");
  add_file_flag(app, "--web-folder", config.web.folder, "The page, if not the installed one")
      ->type_name("FOLDER");
  add_text_flag("--web-proxy", set_web_proxy, "Believe X-Forwarded-For from this reverse proxy")
      ->type_name("IP");
  add_text_flag("--web-url", set_web_url, "The page's public URL, for the lobby's link")->type_name("URL");
}

void read_operation(const TomlValue& top, Config& config, const std::filesystem::path& folder) {
  read_path(top["state_folder"], config.state_folder, folder);
  read_path(top["admin_socket"], config.admin_socket, folder);
  config.log_format = top["log_format"].choice_or(config.log_format, kLogFormatNames);
  config.leaderboards = top["leaderboards"].flag_or(config.leaderboards);
  read_number(top["replay_megabytes"], config.replay_megabytes, kReplayMegabytes);
  if (!top["motd"]) return;
  const Result<std::string> motd = as_chat_line(top["motd"].text(kMostConfigBytes));
  if (!motd) top["motd"].refuse(motd.error());
  config.motd = *motd;
}

void add_operation_flags(CLI::App& app, Config& config) {
  const auto set_motd = [&config](const std::string& text) {
    const Result<std::string> motd = as_chat_line(text);
    if (!motd) throw CLI::ValidationError("--motd", motd.error());
    config.motd = *motd;
  };
  const auto set_format = [&config](const std::string& name) {
    config.log_format = static_cast<LogFormat>(choose("--log-format", name, kLogFormatNames));
  };
  add_file_flag(app, "--state-folder", config.state_folder,
                "Where bans, leaderboards and saved games are kept (default: beside the key)")
      ->type_name("FOLDER");
  add_file_flag(app, "--admin-socket", config.admin_socket, "Take orders from `wingmate-tool admin` here")
      ->type_name("PATH");
  app.add_option_function<std::string>("--motd", set_motd, "A line that greets everyone who enters a room");
  app.add_option_function<std::string>("--log-format", set_format, "text (the default) or json");
  app.add_flag("--leaderboards,!--no-leaderboards", config.leaderboards,
               "Keep and show the best runs (the default), or not");
  add_number_flag(app, "--replay-megabytes", config.replay_megabytes, kReplayMegabytes,
                  "The most disk for the leaderboards' replays; 0 makes none");
}

void check_keys(const TomlValue& top) {
  if (top["password"])
    top["password"].refuse(R"(a password belongs in a file of its own; name it in "password_file")");
  top.expect_keys({"name",
                   "bind",
                   "port",
                   "key_file",
                   "password_file",
                   "max_rooms",
                   "max_spectators",
                   "max_per_address",
                   "limit_loopback",
                   "max_load",
                   "idle_minutes",
                   "drain_seconds",
                   "web_port",
                   "web_folder",
                   "web_proxy",
                   "web_url",
                   "metrics_bind",
                   "metrics_port",
                   "stage",
                   "barrage",
                   "stages_folder",
                   "seed",
                   "rank",
                   "difficulty",
                   "endless",
                   "map_port",
                   "state_folder",
                   "admin_socket",
                   "motd",
                   "log_format",
                   "room_budget",
                   "pack",
                   "mode",
                   "leaderboards",
                   "replay_megabytes"});
}

void read_settings(const TomlValue& top, Config& config, const std::filesystem::path& folder) {
  check_keys(top);
  transport::ListenOptions& network = config.network;
  network.name = top["name"].text_or(network.name);
  network.bind = top["bind"].text_or(network.bind);
  network.limit_loopback = top["limit_loopback"].flag_or(network.limit_loopback);
  config.map_port = top["map_port"].flag_or(config.map_port);
  read_number(top["port"], network.port, kPorts);
  read_number(top["max_per_address"], network.most_per_address, kPerAddress);
  read_path(top["key_file"], config.key_file, folder);
  read_path(top["password_file"], config.password_file, folder);
  read_number(top["max_rooms"], config.max_rooms, kRooms);
  read_number(top["max_spectators"], config.max_spectators, kSpectators);
  read_number(top["max_load"], config.max_load, kLoads);
  read_number(top["room_budget"], config.room_budget, kRoomBudgets);
  read_number(top["idle_minutes"], config.idle_minutes, kIdleMinutes);
  read_number(top["drain_seconds"], config.drain_seconds, kDrainSeconds);
  config.metrics_bind = top["metrics_bind"].text_or(config.metrics_bind);
  read_number(top["metrics_port"], config.metrics_port, kPorts);
  read_operation(top, config, folder);
  read_web(top, config, folder);
  read_game(top, config.game, folder);
}

}  // namespace

Result<std::string> as_chat_line(std::string_view typed) {
  std::string text{typed};
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  std::string line = printable(text, protocol::kMostChatCharacters);
  if (line != printable(text, text.size()))
    return fail("the text is longer than {} characters", protocol::kMostChatCharacters);
  return line;
}

Result<Config> read_config(const std::filesystem::path& file) {
  const auto text = read_file(file, kMostConfigBytes);
  if (!text) return fail("{}:1: the file {}", file.string(), text.error());
  Config config;
  const auto read = [&](const TomlValue& top) {
    read_settings(top, config, std::filesystem::absolute(file).parent_path());
  };
  return content::read_toml(*text, file.string(), read).map([&] { return config; });
}

void add_server_flags(CLI::App& app, Config& config) {
  transport::ListenOptions& network = config.network;
  app.add_option("--name", network.name, "The name in server lists")->capture_default_str();
  add_listen_flags(app, network);
  app.add_flag("--map-port", config.map_port, "Ask the home's router to open the port, by NAT-PMP or UPnP");
  add_file_flag(app, "--key-file", config.key_file,
                "The server's key, made if missing (default: in the state folder, or your data folder)");
  add_password_flag(app, config.password_file);
  add_number_flag(app, "--max-rooms", config.max_rooms, kRooms, "The most rooms at once");
  add_number_flag(app, "--max-spectators", config.max_spectators, kSpectators,
                  "The most spectators in a room");
  add_number_flag(app, "--max-per-address", network.most_per_address, kPerAddress,
                  "The most connections from one IP address");
  app.add_flag("--limit-loopback", network.limit_loopback, "Apply the per-address limits to loopback too");
  add_number_flag(app, "--max-load", config.max_load, kLoads,
                  "Open no rooms while working more than this share of the time");
  add_number_flag(app, "--room-budget", config.room_budget, kRoomBudgets,
                  "End a room that takes more work than this each tick; 0 for never");
  add_number_flag(app, "--idle-minutes", config.idle_minutes, kIdleMinutes,
                  "Disconnect players idle for this long; 0 for never");
  add_number_flag(app, "--drain-seconds", config.drain_seconds, kDrainSeconds,
                  "How long games may go on after SIGTERM");
  add_number_flag(app, "--metrics-port", config.metrics_port, kPorts,
                  "Serve /metrics, /healthz and /readyz on this TCP port");
  app.add_option("--metrics-bind", config.metrics_bind, "The address to serve metrics on")
      ->capture_default_str();
  add_operation_flags(app, config);
  add_web_flags(app, config);
  add_game_flags(app, config.game);
}

}  // namespace wingmate::server
