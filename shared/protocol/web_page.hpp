// Where a server's page is, and the link that takes a browser into one of its rooms.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wingmate::protocol {

struct WebPage {
  std::uint16_t port = 0;  ///< 0 for a server that has no page.
  std::string url;         ///< Where the public finds it, if not at that port of the server itself.

  void serialize(auto& archive) { archive(port, url); }
};

/// Whether it is an http or https URL of at most 200 plain characters, with no # part.
[[nodiscard]] bool is_page_url(std::string_view url);

/// `host` is the name or address by which the server was reached. Empty if it has no page.
[[nodiscard]] std::string room_link(const WebPage& page, std::string_view host, std::string_view code);

}  // namespace wingmate::protocol
