// wingmate-server: reads its settings, serves until a signal comes, and says goodbye.
#include <CLI/CLI.hpp>
#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/app/config.hpp"
#include "server/app/metrics.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/reach/port_mapper.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/process.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::server {
namespace {

constexpr Duration kRest = std::chrono::milliseconds(500);
constexpr RateLimit kRefusalLines{50, std::chrono::milliseconds(200)};
constexpr std::size_t kQueuedLogLines = 4096;

/// On a thread, so that a slow reader of the log costs lines rather than ticks.
void start_log() {
  spdlog::init_thread_pool(kQueuedLogLines, 1);
  spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server"));
  spdlog::set_pattern("%Y-%m-%d %T.%e %l: %v");
}

Result<transport::KeyPair> server_key(const Config& config) {
  if (!config.key_file.empty()) return transport::lasting_key_pair(config.key_file);
  const auto file =
      data_folder().map([](const std::filesystem::path& folder) { return folder / "server.key"; });
  auto key = file.and_then(transport::lasting_key_pair);
  if (std::error_code unreadable; key || (file && std::filesystem::exists(*file, unreadable))) return key;
  spdlog::warn("{}. Players cannot recognise this server again until it gets a --key-file", key.error());
  return transport::throwaway_key_pair();
}

Result<transport::ListenOptions> network_options(const Config& config) {
  transport::ListenOptions network = config.network;
  if (!config.password_file.empty()) {
    const auto password = transport::read_password_file(config.password_file);
    if (!password) return tl::unexpected(password.error());
    network.password = *password;
  }
  const auto key = server_key(config);
  if (!key) return tl::unexpected(key.error());
  network.key = *key;
  network.on_refusal = [lines = kRefusalLines](const std::string& host, protocol::Closure why) mutable {
    if (lines.take(Clock::now())) spdlog::info("refused {} ({})", host, protocol::label(why));
  };
  return network;
}

Result<Game> configured_game(const Config& config) {
  auto game = load_game(config.game);
  if (!game) return game;
  ServerOptions& options = game->options;
  options.max_rooms = config.max_rooms;
  options.max_rooms_per_address = config.network.most_per_address;
  options.max_spectators = config.max_spectators;
  options.idle_limit.reset();
  if (config.idle_minutes > 0) options.idle_limit = std::chrono::minutes(config.idle_minutes);
  options.log = [](const std::string& line) { spdlog::info("{}", line); };
  return game;
}

/// Keeps the server's port open in the router, and logs each change.
class RouterPort {
 public:
  explicit RouterPort(const SocketAddress& listening) : mapper_(listening) {}

  void log_news() {
    const std::optional<reach::Mapping> mapping = mapper_.mapping();
    if (!mapping || std::exchange(logged_, mapping) == mapping) return;
    if (*mapping) {
      spdlog::info("the router has opened {}", transport::to_string(**mapping));
    } else {
      spdlog::warn("no port is open in the router: {}", mapping->error());
    }
  }

 private:
  reach::PortMapper mapper_;
  std::optional<reach::Mapping> logged_;
};

void serve_until_signalled(NetworkServer& server, Metrics* metrics, const Config& config) {
  const std::chrono::seconds drain_time(config.drain_seconds);
  std::optional<RouterPort> router_port;
  if (config.map_port) router_port.emplace(server.address());
  bool was_overloaded = false;
  const auto turn = [&] {
    server.turn(kRest);
    if (router_port) router_port->log_news();
    const Readings readings = server.readings();
    if (metrics != nullptr) metrics->publish(readings);
    if (std::exchange(was_overloaded, readings.overloaded) == readings.overloaded) return;
    spdlog::warn("{} new rooms: load is {:.0f}% with {} rooms",
                 readings.overloaded ? "refusing" : "again opening", 100 * readings.ticks.load,
                 readings.rooms);
  };
  while (stop_request() == StopRequest::None) turn();
  if (stop_request() == StopRequest::Gentle && server.has_rooms()) {
    spdlog::info("draining: games have {} s to finish; a second signal stops at once", drain_time.count());
    server.drain(Clock::now() + drain_time);
    while (stop_request() == StopRequest::Gentle && server.has_rooms()) turn();
  }
  spdlog::info("stopping");
}

Result<> open_web_port(const Config& config, transport::ListenOptions& network, ServerOptions& options) {
  if (!config.web_port) return {};
  web::Options web = config.web;
  web.warn = [](const std::string& line) { spdlog::warn("{}", line); };
  return web::open_port(*config.web_port, web, network).map([&](const protocol::WebPage& page) {
    options.web_page = page;
    spdlog::info("page at http://{}/",
                 transport::to_string(SocketAddress{network.socket->address().ip, page.port}));
  });
}

Result<> serve(const Config& config) {
  auto game = configured_game(config);
  if (!game) return tl::unexpected(game.error());
  auto network = network_options(config);
  if (!network) return tl::unexpected(network.error());
  if (Result<> opened = open_web_port(config, *network, game->options); !opened) return opened;
  auto server = NetworkServer::start(*network, std::move(*game), config.max_load);
  if (!server) return tl::unexpected(server.error());
  Result<std::unique_ptr<Metrics>> metrics;
  if (config.metrics_port) metrics = Metrics::serve(config.metrics_bind, *config.metrics_port);
  if (!metrics) return tl::unexpected(metrics.error());

  spdlog::info("wingmate-server {}, key {}", WINGMATE_VERSION,
               transport::to_hex(network->key.value().public_key));
  if (*metrics) spdlog::info("metrics at http://{}:{}/metrics", config.metrics_bind, (*metrics)->port());
  spdlog::info("listening on {}", transport::to_string((*server)->address()));
  serve_until_signalled(**server, metrics->get(), config);
  server->reset();  // Clients are told first: the HTTP threads may take two seconds to stop.
  reach::await_unmapping();
  return {};
}

int report(const std::string& failure) {
  spdlog::error("{}", failure);
  return kFailed;
}

int run(int argc, char** argv) {
  CLI::App app("Hosts Wingmate games. See docs/hosting.md.", "wingmate-server");
  app.set_version_flag("--version", "wingmate-server " WINGMATE_VERSION);
  std::string config_file;
  const CLI::Option* config_flag =
      app.add_option("--config", config_file, "Settings in TOML; flags override them")->type_name("FILE");
  Config config;
  add_server_flags(app, config);
  if (const std::optional<int> status = parse_flags(app, argc, argv)) return *status;
  if (*config_flag) {
    const auto from_file = read_config(config_file);
    if (!from_file) return report(from_file.error());
    config = *from_file;
    app.parse(argc, argv);  // Again, to lay the flags on top.
  }
  const Result<> served = serve(config);
  return served ? 0 : report(served.error());
}

}  // namespace
}  // namespace wingmate::server

int main(int argc, char** argv) {
  using namespace wingmate::server;
  wingmate::catch_stop_signals();
  try {
    start_log();
    return run(argc, argv);
  } catch (const std::exception& error) {
    return report(error.what());
  }
}
