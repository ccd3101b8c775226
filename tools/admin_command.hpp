// `wingmate-tool admin`: gives one order to a running server.
#pragma once

#include <filesystem>
#include <ostream>

#include "server/runtime/admin_messages.hpp"
#include "shared/core/result.hpp"

namespace CLI {
class App;
}

namespace wingmate::tool {

[[nodiscard]] Result<> admin(const std::filesystem::path& socket, const server::AdminRequest& request,
                             std::ostream& out);

/// When the command is given, it runs, and sets `outcome`.
void add_admin_command(CLI::App& app, Result<>& outcome, std::ostream& out);

}  // namespace wingmate::tool
