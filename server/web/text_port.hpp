// A TCP port that answers each GET with a text made on the spot, on a thread of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shared/core/result.hpp"
#include "shared/system/network.hpp"

namespace wingmate::web {

struct TextReply {
  unsigned status = 200;
  std::string text;
  std::string media_type = "text/plain; charset=utf-8";
};

struct TextPort {
  SocketAddress address;
  std::shared_ptr<void> listener;  ///< The port is open while this is kept.
};

/// Port 0 takes a free one. `answer` gets the path without its query.
[[nodiscard]] Result<TextPort> open_text_port(const SocketAddress& at,
                                              std::function<TextReply(std::string_view path)> answer);

}  // namespace wingmate::web
