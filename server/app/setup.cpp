#include "server/app/setup.hpp"

#include <spdlog/spdlog.h>

#include "server/app/bans.hpp"
#include "server/web/site.hpp"
#include "shared/system/folders.hpp"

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
  spdlog::info("loaded the settings: {}, banned addresses: {}",
               setup.config.network.password.empty() ? "no password" : "a password", setup.bans.size());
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
  std::error_code unreadable;
  if (const auto file = key_file(config); file && std::filesystem::exists(*file, unreadable)) {
    if (const auto key = transport::lasting_key_pair(*file); !key) return tl::unexpected(key.error());
  }
  if (const auto ip = transport::address_to_bind(config.network.bind); !ip)
    return fail("bind: {}", ip.error());
  if (const auto ip = transport::address_to_bind(config.metrics_bind); !ip && config.metrics_port)
    return fail("metrics_bind: {}", ip.error());
  if (!config.web_port) return {};
  return web::Site::read(config.web.folder.empty() ? web::installed_site() : config.web.folder)
      .map([](const web::Site& /*site*/) {});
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
