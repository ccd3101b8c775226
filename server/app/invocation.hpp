// How the server was started, and the config that comes of it: the file, then the environment, then the
// flags.
#pragma once

#include <string>
#include <vector>

#include "server/app/config.hpp"

namespace wingmate::server {

struct Invocation {
  std::vector<const char*> arguments;  ///< As `main` got them.
  std::string config_file;
  bool only_checks = false;

  /// Gives the status to exit with if the program has nothing more to do: help or a usage error was printed.
  [[nodiscard]] std::optional<int> parse();

  /// Reads the file afresh each time.
  [[nodiscard]] Result<Config> config() const;
  /// From the environment and the flags alone, for logging a mistake in the file.
  [[nodiscard]] LogFormat early_log_format() const;
};

/// A warning for each variable that starts with WINGMATE_ and is no setting. They do not stop the start,
/// since orchestrators and the other programs have such variables too.
[[nodiscard]] std::vector<std::string> ignored_variables();

}  // namespace wingmate::server
