// A server's TCP port for browsers. It serves the page, and is a tunnel for each player's datagrams.
//
// It has a thread of its own, and meets the game only in two bounded queues, so no visitor can delay a tick.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "server/web/limits.hpp"
#include "server/web/site.hpp"
#include "shared/protocol/web_page.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::web {

struct Options {
  std::filesystem::path folder;  ///< Empty for the installed page.
  std::string url;               ///< Where the public finds the page, if that is behind a proxy.
  std::optional<Ip> proxy;       ///< Its X-Forwarded-For is believed.
  Limits limits;
  /// Both are called on the port's thread.
  std::function<void(const std::string&)> warn;
  DynamicReply dynamic_reply;
};

/// Listens at the same IP address as `network.socket`, which it opens if need be. Port 0 takes a free one.
/// The port is put in `network.tunnels`, and stays open for as long as that is held.
[[nodiscard]] Result<protocol::WebPage> open_port(std::uint16_t number, const Options& options,
                                                  transport::ListenOptions& network);

}  // namespace wingmate::web
