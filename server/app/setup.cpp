#include "server/app/setup.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/app/bans.hpp"
#include "server/app/skipped_files.hpp"
#include "server/web/site.hpp"
#include "shared/core/text.hpp"
#include "shared/system/folders.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::server {
namespace {

void set_limits(ServerOptions& options, const Config& config) {
  options.max_rooms = config.max_rooms;
  options.max_rooms_per_address = config.network.most_per_address;
  options.max_spectators = config.max_spectators;
  options.idle_limit.reset();
  if (config.idle_minutes > 0) options.idle_limit = std::chrono::minutes(config.idle_minutes);
  options.room_budget.reset();
  if (config.room_budget > 0) options.room_budget = config.room_budget;
  options.motd = config.motd;
  options.log = [](const std::string& line) { spdlog::info("{}", line); };
}

void log_loaded(const Setup& setup) {
  const content::Content& content = *setup.game.content;
  for (std::size_t stage = 0; stage < content.stages.size(); ++stage) {
    spdlog::info("loaded stage {:?} from {:?}", content.stages[stage].name,
                 content.source.outline.stages[stage].file.name);
  }
  for (const std::string& line : skipped_files(setup.config.game.stages_folder, content.source.outline))
    spdlog::warn("{}", line);
  const std::string& name = setup.config.network.name;
  if (const std::string shown = printable(name, transport::kMostServerNameCharacters); shown != name)
    spdlog::warn("players see the server's name as {:?}", shown);
  spdlog::info("loaded the settings: {}, banned addresses: {}",
               setup.config.network.password.empty() ? "no password" : "a password", setup.bans.size());
}

/// A start makes missing folders, but not through a file.
Result<> check_way_to(const std::filesystem::path& folder, std::string_view key) {
  std::error_code missing;
  for (std::filesystem::path way = folder; way.has_relative_path(); way = way.parent_path()) {
    const std::filesystem::file_status status = std::filesystem::status(way, missing);
    if (exists(status) && !is_directory(status)) return fail("{}: {} is not a folder", key, way.string());
  }
  return {};
}

Result<> check_admin_socket(const Config& config) {
  namespace fs = std::filesystem;
  if (config.admin_socket.empty()) return {};
  std::error_code missing;
  if (const fs::file_status status = fs::symlink_status(config.admin_socket, missing);
      exists(status) && !is_socket(status))
    return fail("admin_socket: {} is there already, and is not a socket", config.admin_socket.string());
  const auto folder_of = [](const fs::path& file) {
    return fs::absolute(file).lexically_normal().parent_path();
  };
  const fs::path folder = folder_of(config.admin_socket);
  const Result<fs::path> key_folder = key_file(config).map(folder_of);
  const bool is_made_for_the_key =
      key_folder && std::ranges::mismatch(folder, *key_folder).in1 == folder.end();
  if (is_made_for_the_key || fs::is_directory(folder, missing)) return {};
  return fail("admin_socket: there is no folder {}", folder.string());
}

}  // namespace

Result<Setup> load_setup(Config config) {
  Result<Game> game = load_game(config.game);
  if (!game) return tl::unexpected(game.error());
  set_limits(game->options, config);
  if (!config.password_file.empty()) {
    const Result<std::string> password = transport::read_password_file(config.password_file);
    if (!password) return tl::unexpected(password.error());
    config.network.password = *password;
  }
  const Result<std::filesystem::path> folder = state_folder(config);
  Result<std::set<std::string>> bans = folder ? read_bans(*folder) : std::set<std::string>{};
  if (!bans) return tl::unexpected(bans.error());
  Setup setup{std::move(config), std::move(*game), std::move(*bans)};
  log_loaded(setup);
  return setup;
}

Result<std::filesystem::path> state_folder(const Config& config) {
  if (!config.state_folder.empty()) return config.state_folder;
  if (!config.key_file.empty()) return std::filesystem::absolute(config.key_file).parent_path();
  return data_folder();
}

Result<std::filesystem::path> key_file(const Config& config) {
  if (!config.key_file.empty()) return config.key_file;
  return state_folder(config).map([](const std::filesystem::path& folder) { return folder / "server.key"; });
}

Result<> check_start(const Config& config) {
  Result<> places = check_way_to(config.state_folder, "state_folder")
                        .and_then([&] { return check_way_to(config.key_file.parent_path(), "key_file"); })
                        .and_then([&] { return check_admin_socket(config); });
  if (!places) return places;
  std::error_code unreadable;
  if (const auto file = key_file(config); file && std::filesystem::exists(*file, unreadable)) {
    if (const auto key = transport::lasting_key_pair(*file); !key) return tl::unexpected(key.error());
  }
  if (const auto ip = transport::address_to_bind(config.network.bind); !ip)
    return fail("bind: {}", ip.error());
  if (const auto ip = transport::address_to_bind(config.metrics_bind); !ip && config.metrics_port)
    return fail("metrics_bind: {}", ip.error());
  if (!config.web_port) return {};
  return web::Site::read(config.web.folder).map([](const web::Site& /*site*/) {});
}

std::vector<std::string_view> changes_that_need_a_restart(const Config& started, const Config& now) {
  const std::initializer_list<std::pair<std::string_view, bool>> changed{
      {"bind", started.network.bind != now.network.bind},
      {"port", started.network.port != now.network.port},
      {"map_port", started.map_port != now.map_port},
      {"key_file", started.key_file != now.key_file},
      {"state_folder", started.state_folder != now.state_folder},
      {"admin_socket", started.admin_socket != now.admin_socket},
      {"log_format", started.log_format != now.log_format},
      {"leaderboards", started.leaderboards != now.leaderboards},
      {"replay_megabytes", started.replay_megabytes != now.replay_megabytes},
      {"metrics_bind", started.metrics_bind != now.metrics_bind},
      {"metrics_port", started.metrics_port != now.metrics_port},
      {"web_port", started.web_port != now.web_port},
      {"web_folder", started.web.folder != now.web.folder},
      {"web_proxy", started.web.proxy != now.web.proxy},
      {"web_url", started.web.url != now.web.url}};
  std::vector<std::string_view> keys;
  for (const auto& [key, differs] : changed) {
    if (differs) keys.push_back(key);
  }
  return keys;
}

}  // namespace wingmate::server
