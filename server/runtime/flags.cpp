#include "server/runtime/flags.hpp"

#include <algorithm>
#include <limits>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace wingmate::server {

std::size_t choose(const char* flag, const std::string& name, std::span<const std::string_view> names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (lowercase(names[index]) == lowercase(name)) return index;
  }
  throw CLI::ValidationError(flag, "there is no \"" + name + '"' + suggestion(name, names));
}

sim::ShipKind choose_ship(const std::string& name) {
  return static_cast<sim::ShipKind>(choose("--ship", name, content::kOwnShipKeys));
}

sim::ShipKind choose_ship(const std::string& name, const content::Content& content, std::uint32_t stage) {
  std::vector<std::string_view> keys(content.count_ships_offered(stage));
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = content.ship_offered(stage, i).key;
  return static_cast<sim::ShipKind>(choose("--ship", name, keys));
}

CLI::Validator between(double least, double most) {
  const auto check = [=](const std::string& text) {
    double number = 0;
    const bool fits = CLI::detail::lexical_cast(text, number) && number >= least && number <= most;
    return fits ? "" : fmt::format("{} is not from {} to {}", text, least, most);
  };
  return {check, ""};
}

CLI::Option* add_file_flag(CLI::App& app, const char* name, std::filesystem::path& field, const char* help) {
  const auto set = [name, &field](const std::string& file) {
    // An unset shell variable must not quietly open a server to all, or play something else.
    if (file.empty()) throw CLI::ValidationError(name, "the name is empty");
    field = file;
  };
  return app.add_option_function<std::string>(name, set, help)->type_name("FILE");
}

void add_password_flag(CLI::App& app, std::filesystem::path& file) {
  add_file_flag(app, "--password-file", file, "A file that holds the server's password");
}

void add_listen_flags(CLI::App& app, transport::ListenOptions& options) {
  app.add_option("--bind", options.bind, "The address to listen on; :: is all of IPv4 and IPv6")
      ->capture_default_str();
  add_number_flag(app, "--port", options.port, kPorts, "The UDP port; 0 takes a free one");
}

void add_game_flags(CLI::App& app, GameFlags& flags) {
  const auto set_barrage = [&flags](const std::string& file) {
    if (!has_extension(file, ".xml")) throw CLI::ValidationError("--barrage", file + " is not an .xml file");
    flags.stage = file;
  };

  const auto set_difficulty = [&flags](const std::string& name) {
    flags.difficulty =
        static_cast<content::Difficulty>(choose("--difficulty", name, content::kDifficultyNames));
  };

  const auto set_mode = [&flags](const std::string& name) {
    flags.mode = static_cast<sim::Mode>(choose("--mode", name, sim::kModeNames));
  };

  CLI::Option* stage = add_file_flag(app, "--stage", flags.stage, "Play this stage alone");
  stage->type_name("FILE.toml");
  app.add_option_function<std::string>("--barrage", set_barrage, "Play this BulletML pattern alone")
      ->type_name("FILE.xml")
      ->excludes(stage);
  add_file_flag(app, "--pack", flags.stage, "Play this pack, a folder or a zip, in place of the campaign")
      ->type_name("PATH")
      ->excludes("--stage", "--barrage");
  add_file_flag(app, "--stages-folder", flags.stages_folder, "Also offer the stages in this folder")
      ->type_name("FOLDER");
  app.add_option_function<std::string>("--difficulty", set_difficulty,
                                       "easy, normal (the default), hard or insane");
  app.add_option_function<std::string>("--mode", set_mode, "campaign (the default), boss-rush or gauntlet");
  add_number_flag(app, "--rank", flags.rank, kRanks, "Fix patterns' $rank, from 0 to 1");
  add_number_flag(app, "--seed", flags.seed, kSeeds, "Play every run with this seed");
  app.add_flag("--endless", flags.endless, "Repeat for ever, and never run out of lives");
}

std::optional<int> parse_flags(CLI::App& app, int argc, const char* const* argv) {
  // On Windows CLI11 would take a path that starts with a slash for a flag.
  app.allow_windows_style_options(false);
  for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
}

}  // namespace wingmate::server
