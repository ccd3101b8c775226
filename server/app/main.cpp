// wingmate-server: reads its settings, serves until a signal comes, and says goodbye.
#include <spdlog/spdlog.h>

#include <future>
#include <iostream>

#include "server/app/admin.hpp"
#include "server/app/metrics.hpp"
#include "server/app/saved_games.hpp"
#include "server/app/setup.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/reach/port_mapper.hpp"
#include "shared/system/process.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::server {
namespace {

/// How long an empty server sleeps, and so the longest that it keeps its operator waiting.
constexpr Duration kIdleSleep = std::chrono::milliseconds(100);
constexpr RateLimit kRefusalLines{50, std::chrono::milliseconds(200)};

Result<transport::KeyPair> server_key(const Config& config) {
  const Result<std::filesystem::path> file = key_file(config);
  auto key = file.and_then(transport::lasting_key_pair);
  if (key || !config.key_file.empty() || !config.state_folder.empty()) return key;
  if (std::error_code unreadable; file && std::filesystem::exists(*file, unreadable)) return key;
  spdlog::warn("{}. Players cannot recognise this server again until it gets a --key-file", key.error());
  return transport::throwaway_key_pair();
}

Result<transport::ListenOptions> network_options(const Config& config) {
  transport::ListenOptions network = config.network;
  const auto key = server_key(config);
  if (!key) return tl::unexpected(key.error());
  network.key = *key;
  network.on_refusal = [lines = kRefusalLines](const std::string& host, protocol::Closure why) mutable {
    if (lines.take(Clock::now())) spdlog::info("refused {} ({})", host, protocol::label(why));
  };
  return network;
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

/// `saved_games` is empty if there is nowhere to save them.
Result<> serve_until_signalled(NetworkServer& server, Metrics& metrics, Admin& admin, const Config& config,
                               const std::filesystem::path& saved_games) {
  std::optional<RouterPort> router_port;
  if (config.map_port) router_port.emplace(server.address());
  bool was_overloaded = false;
  const auto turn = [&] {
    server.turn(kIdleSleep);
    admin.obey();
    if (router_port) router_port->log_news();
    const Readings readings = server.readings();
    metrics.publish(readings, Clock::now());
    if (std::exchange(was_overloaded, readings.overloaded) == readings.overloaded) return;
    spdlog::warn("{} new rooms: load is {:.0f}% with {} rooms",
                 readings.overloaded ? "refusing" : "again opening", 100 * readings.ticks.load,
                 readings.rooms);
  };
  while (stop_request() == StopRequest::None) turn();
  Server& rooms = server.rooms();
  if (stop_request() == StopRequest::Gentle && rooms.room_count() > 0) {
    spdlog::info("draining: games have {} s to finish; a second signal stops at once", config.drain_seconds);
    rooms.drain(Clock::now() + std::chrono::seconds(config.drain_seconds), !saved_games.empty());
    while (stop_request() == StopRequest::Gentle && !rooms.drained()) turn();
  }
  spdlog::info("stopping");
  if (stop_request() != StopRequest::Gentle || saved_games.empty()) return {};
  return save_games(rooms, saved_games);
}

Result<> open_metrics_port(const Config& config, Metrics& metrics) {
  if (!config.metrics_port) return {};
  return metrics.serve(config.metrics_bind, *config.metrics_port).map([](const SocketAddress& address) {
    spdlog::info("metrics at http://{}/metrics", transport::to_string(address));
  });
}

Result<> serve(const Invocation& invocation, Setup setup, std::future<Result<>> trial_save) {
  Config& config = setup.config;
  Additions additions(config);
  auto network = network_options(config);
  if (!network) return tl::unexpected(network.error());
  if (Result<> opened = additions.open_web_port(config, *network); !opened) return opened;
  additions.add_to(setup);
  const auto started = NetworkServer::start(*network, setup.game, config.max_load);
  if (!started) return tl::unexpected(started.error());
  NetworkServer& server = **started;
  Metrics metrics;
  Admin admin(server, config, invocation, additions);
  if (Result<> opened = open_metrics_port(config, metrics).and_then([&] { return admin.listen(); }); !opened)
    return opened;

  const transport::KeyPair& key = network->key.value();
  spdlog::info("wingmate-server {}, key {}", WINGMATE_VERSION, transport::to_hex(key.public_key));
  // Players would not come back to a server with another key.
  const std::filesystem::path saved_games =
      key.lasting ? saved_games_file(state_folder(config).value(), server.port()) : "";
  if (const Result<> saved = trial_save.get(); !saved && key.lasting) {
    spdlog::warn("a restart will end every game, and no ban can be stored: {}. Choose another state_folder",
                 saved.error());
  }
  resume_games(server.rooms(), setup.game.content, saved_games);
  server.rooms().set_bans(std::move(setup.bans));
  metrics.publish(server.readings(), Clock::now());
  spdlog::info("listening on {}", transport::to_string(server.address()));
  return serve_until_signalled(server, metrics, admin, config, saved_games);
}

int report(const std::string& failure) {
  spdlog::error("{}", failure);
  return kFailed;
}

int run(int argc, char** argv) {
  Invocation invocation{{argv, argv + argc}};
  if (const std::optional<int> status = invocation.parse()) return *status;
  const Result<Config> config = invocation.config();
  set_log_format(config ? config->log_format : invocation.early_log_format());
  // It waits for the disk, so it runs while the stages load. A mere check never runs it.
  std::future<Result<>> trial_save =
      std::async(invocation.only_checks ? std::launch::deferred : std::launch::async,
                 [&config] { return config.and_then(state_folder).and_then(try_saving_in); });
  Result<Setup> setup = config.and_then(load_setup);
  if (!setup) return report(setup.error());
  for (const std::string& warning : ignored_variables()) spdlog::warn("{}", warning);
  const Result<> done = invocation.only_checks ? check_start(*config).map([] { std::cout << "ok\n"; })
                                               : serve(invocation, std::move(*setup), std::move(trial_save));
  reach::await_unmapping();
  return done ? 0 : report(done.error());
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
