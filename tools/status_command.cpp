#include "tools/status_command.hpp"

#include <nlohmann/json.hpp>

#include "shared/transport/status_poller.hpp"

namespace wingmate::tool {

Result<> status(std::string_view address, std::ostream& out) {
  const auto seen = transport::parse_address(address).and_then(transport::ask_status);
  if (!seen) return tl::unexpected(seen.error());
  const transport::Status& server = seen->status;
  out << nlohmann::ordered_json{{"name", server.name},
                                {"version", server.version},
                                {"rooms", server.rooms},
                                {"players", server.players},
                                {"protocol", server.protocol},
                                {"needs_password", server.needs_password},
                                {"ping_ms",
                                 std::chrono::round<std::chrono::milliseconds>(seen->ping).count()}}
      << '\n';
  return {};
}

}  // namespace wingmate::tool
