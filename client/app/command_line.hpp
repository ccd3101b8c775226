// What `wingmate` was asked to do.
#pragma once

#include <variant>

#include "server/runtime/game.hpp"
#include "shared/reach/invite.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::app {

enum class Mode : std::uint8_t { Menu, Solo, Host, Join, Watch, Preview, Replay };

struct Request {
  Mode mode = Mode::Menu;
  bool autopilot = false;
  std::optional<double> seconds;
  std::optional<float> scale;
  std::filesystem::path screenshot;
  bool report = false;
  std::optional<std::string> name;
  std::optional<std::string> ship;  ///< One of the game's own, unless `game.stage` may bring it.

  server::GameFlags game;
  std::uint32_t pack_stage = 1;  ///< The one to preview.
  bool wingman = false;
  transport::Address address;                    ///< To join; or the code to host with.
  std::optional<reach::Invite> invite;           ///< To join, in place of an address.
  std::vector<transport::Address> stun_servers;  ///< In place of those in the settings, if there are any.
  bool internet = false;
  transport::ListenOptions network;
  bool open_to_all = false;
  std::filesystem::path password_file;

  std::filesystem::path replay;
  double at_seconds = 0;
  bool hitboxes = false;
  bool buttons = false;
  std::filesystem::path video;  ///< To make of the replay, in place of showing it.
  bool supervised = false;      ///< Another copy of the game has asked for the video.
};

/// The request, or else the status to exit with, once help or a usage error has been printed.
[[nodiscard]] std::variant<Request, int> read_command_line(int argc, const char* const* argv);

}  // namespace wingmate::app
