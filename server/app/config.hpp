// What an operator can set, in a TOML file, the environment or flags. Each key is its flag's name with
// underscores.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/app/log.hpp"
#include "server/runtime/flags.hpp"
#include "server/runtime/pacer.hpp"
#include "server/web/web_port.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

struct Config {
  transport::ListenOptions network;  ///< Its key and password are still to be read from the files below.
  std::filesystem::path key_file;
  std::filesystem::path password_file;
  std::filesystem::path state_folder;
  std::filesystem::path admin_socket;
  std::string motd;
  LogFormat log_format = LogFormat::Text;
  bool map_port = false;
  GameFlags game;
  int max_rooms = 1000;
  int max_spectators = 8;
  double max_load = kUsualMostLoad;
  Work room_budget = kUsualRoomBudget;  ///< 0 for no limit.
  int idle_minutes = 20;                ///< 0 for no limit.
  int drain_seconds = 3;
  bool leaderboards = true;
  int replay_megabytes = 500;  ///< 0 for no replays.
  std::string metrics_bind = "127.0.0.1";
  std::optional<std::uint16_t> metrics_port;
  std::optional<std::uint16_t> web_port;
  web::Options web;
};

/// As players would see it, on one line. One that is too long for them is refused.
[[nodiscard]] Result<std::string> as_chat_line(std::string_view typed);

/// Paths in the file count from its own folder. The error is "FILE:LINE: cause".
[[nodiscard]] Result<Config> read_config(const std::filesystem::path& file);

/// A flag that is not given leaves its field as it was.
void add_server_flags(CLI::App& app, Config& config);

}  // namespace wingmate::server
