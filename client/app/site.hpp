// The web site that the game came from, when it runs in a browser.
#pragma once

#include <string>

#include "shared/transport/address.hpp"

namespace wingmate::app {

struct Site {
  std::string url;  ///< Of the page, with nothing after its path.
  /// The only one that a page can reach.
  transport::Address server;
  bool has_server = false;  ///< False on a plain web host, and until the server has answered.

  [[nodiscard]] std::string link_to(const std::string& code) const { return url + '#' + code; }
};

}  // namespace wingmate::app
