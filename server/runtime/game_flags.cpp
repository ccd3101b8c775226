#include "server/runtime/game_flags.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace wingmate::server {
namespace {

content::Difficulty difficulty_named(const std::string& name) {
  const auto& names = content::kDifficultyNames;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (lowercase(names[index]) == lowercase(name)) return static_cast<content::Difficulty>(index);
  }
  throw CLI::ValidationError("--difficulty", "there is no \"" + name + '"' + suggestion(name, names));
}

}  // namespace

CLI::Validator between(double least, double most) {
  const auto check = [=](const std::string& text) {
    double number = 0;
    const bool fits = CLI::detail::lexical_cast(text, number) && number >= least && number <= most;
    return fits ? "" : fmt::format("{} is not from {} to {}", text, least, most);
  };
  return {check, ""};
}

void add_game_flags(CLI::App& app, GameFlags& flags) {
  const auto set_barrage = [&flags](const std::string& file) {
    if (!has_extension(file, ".xml")) throw CLI::ValidationError("--barrage", file + " is not an .xml file");
    flags.stage = file;
  };
  const auto set_rank = [&flags](float rank) {
    if (!(rank >= 0 && rank <= 1)) throw CLI::ValidationError("--rank", "it must be from 0 to 1");
    flags.rank = rank;
  };
  const auto set_stage = [&flags](const std::string& file) { flags.stage = file; };
  const auto set_folder = [&flags](const std::string& folder) { flags.stages_folder = folder; };
  const auto set_seed = [&flags](std::uint32_t seed) { flags.seed = seed; };
  const auto set_difficulty = [&flags](const std::string& name) {
    flags.difficulty = difficulty_named(name);
  };

  CLI::Option* stage = app.add_option_function<std::string>("--stage", set_stage, "Play this stage alone");
  stage->type_name("FILE.toml");
  app.add_option_function<std::string>("--barrage", set_barrage, "Play this BulletML pattern alone")
      ->type_name("FILE.xml")
      ->excludes(stage);
  app.add_option_function<std::string>("--stages-folder", set_folder, "Also offer the stages in this folder")
      ->type_name("FOLDER");
  app.add_option_function<std::string>("--difficulty", set_difficulty,
                                       "easy, normal (the default), hard or insane");
  app.add_option_function<float>("--rank", set_rank, "Fix patterns' $rank, from 0 to 1");
  app.add_option_function<std::uint32_t>("--seed", set_seed, "Play every run with this seed")
      ->check(CLI::Range(std::uint32_t{0}, std::numeric_limits<std::uint32_t>::max()).description(""));
  app.add_flag("--endless", flags.endless, "Repeat for ever, and never run out of lives");
}

Result<Game> load_game(const GameFlags& flags) {
  if (!flags.stages_folder.empty()) {
    std::error_code error;
    const std::filesystem::directory_iterator readable{flags.stages_folder, error};
    if (error)
      return fail("the stages folder {} cannot be read: {}", flags.stages_folder.string(), error.message());
  }
  const auto campaign = flags.stage.empty() ? content::campaign_files() : content::FileList{flags.stage};
  const auto content = content::load_files(campaign, list_files(flags.stages_folder, ".toml"));
  if (!content) return tl::unexpected(content.error());
  return Game{*content, {.rules = flags.rules(), .fixed_seed = flags.seed.has_value()}};
}

}  // namespace wingmate::server
