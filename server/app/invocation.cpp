#include "server/app/invocation.hpp"

#include <algorithm>
#include <cstdlib>

#include "shared/core/text.hpp"
#include "shared/system/environment.hpp"

namespace wingmate::server {
namespace {

constexpr std::string_view kVariablePrefix = "WINGMATE_";

void describe_program(CLI::App& app, Invocation& invocation, Config& config) {
  app.name("wingmate-server")->description("Hosts Wingmate games. See docs/hosting.md.");
  app.footer("Each setting is also a variable: --max-rooms is WINGMATE_MAX_ROOMS.");
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "wingmate-server " WINGMATE_VERSION);
  app.add_option("--config", invocation.config_file,
                 "Settings in TOML; the environment and flags override them")
      ->type_name("FILE")
      ->envname("WINGMATE_CONFIG");
  app.add_flag("--check-config", invocation.only_checks,
               "Check the settings and the files that they name, and exit");
  add_server_flags(app, config);
}

/// The name of the flag's variable, after the prefix.
std::string key_for(const CLI::Option& flag) {
  std::string name = flag.get_single_name();
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return name;
}

/// The names of the variables that have the prefix, after it.
std::vector<std::string> keys_in_environment() {
  std::vector<std::string> keys;
  for (const char* const* entry = environment(); *entry != nullptr; ++entry) {
    const std::string_view name = std::string_view(*entry).substr(0, std::string_view(*entry).find('='));
    if (name.starts_with(kVariablePrefix)) keys.emplace_back(name.substr(kVariablePrefix.size()));
  }
  return keys;
}

/// Refuses variables that contradict each other, and mistakes that would leave a server open to all.
Result<> check_environment() {
  for (const std::string& key : keys_in_environment()) {
    if (lowercase(key).starts_with("pass") && key != "PASSWORD_FILE") {
      return fail("{}{}: a password belongs in a file of its own; name it in WINGMATE_PASSWORD_FILE",
                  kVariablePrefix, key);
    }
  }
  if (const char* file = std::getenv("WINGMATE_CONFIG"); file != nullptr && *file == '\0')
    return fail("WINGMATE_CONFIG: the name is empty");
  const auto is_set = [](const char* variable) { return std::getenv(variable) != nullptr; };
  if (is_set("WINGMATE_STAGE") && is_set("WINGMATE_BARRAGE"))
    return fail("give WINGMATE_STAGE or WINGMATE_BARRAGE, not both");
  if (is_set("WINGMATE_PACK") && (is_set("WINGMATE_STAGE") || is_set("WINGMATE_BARRAGE")))
    return fail("give WINGMATE_PACK without WINGMATE_STAGE or WINGMATE_BARRAGE");
  return {};
}

/// Each variable is parsed as its flag, and by itself, so that a mistake can name it.
Result<> lay_environment_over(Config& config) {
  CLI::App app;
  app.set_help_flag();
  add_server_flags(app, config);
  for (const CLI::Option* option : app.get_options()) {
    const std::string variable = std::string(kVariablePrefix) + key_for(*option);
    const char* value = std::getenv(variable.c_str());
    if (value == nullptr) continue;
    const bool is_switch = option->get_items_expected_max() == 0;
    // A switch with no value would count as set.
    if (is_switch && *value == '\0') return fail("{} is empty; give true or false", variable);
    try {
      // CLI11 takes the words from the back.
      app.parse(is_switch ? std::vector{option->get_name() + '=' + value}
                          : std::vector<std::string>{value, option->get_name()});
    } catch (const CLI::ParseError& error) {
      return fail("{}: {}", variable, error.what());
    }
  }
  return {};
}

Result<> lay_flags_over(Config& config, Invocation invocation) {
  CLI::App app;
  describe_program(app, invocation, config);
  try {
    app.parse(static_cast<int>(invocation.arguments.size()), invocation.arguments.data());
    return {};
  } catch (const CLI::ParseError& error) {
    return fail("{}", error.what());
  }
}

}  // namespace

std::optional<int> Invocation::parse() {
  CLI::App app;
  Config unused;
  describe_program(app, *this, unused);
  app.get_option("--config")->check([](const std::string& file) {
    return file.empty() ? "the name is empty" : "";
  });
  return parse_flags(app, static_cast<int>(arguments.size()), arguments.data());
}

Result<Config> Invocation::config() const {
  if (const Result<> sound = check_environment(); !sound) return tl::unexpected(sound.error());
  return (config_file.empty() ? Config{} : read_config(config_file)).and_then([&](Config config) {
    return lay_environment_over(config).and_then([&] { return lay_flags_over(config, *this); }).map([&] {
      return config;
    });
  });
}

LogFormat Invocation::early_log_format() const {
  Config config;
  std::ignore = lay_environment_over(config);
  std::ignore = lay_flags_over(config, *this);
  return config.log_format;
}

std::vector<std::string> ignored_variables() {
  CLI::App app;
  Config unused;
  app.set_help_flag();
  add_server_flags(app, unused);
  std::vector<std::string> known{"CONFIG"};
  for (const CLI::Option* option : app.get_options()) known.push_back(key_for(*option));
  const std::vector<std::string_view> choices(known.begin(), known.end());
  std::vector<std::string> warnings;
  for (const std::string& key : keys_in_environment()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    warnings.push_back(
        fmt::format("{}{} is no setting, and is ignored{}", kVariablePrefix, key, suggestion(key, choices)));
  }
  return warnings;
}

}  // namespace wingmate::server
