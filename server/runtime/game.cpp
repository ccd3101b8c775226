#include "server/runtime/game.hpp"

namespace wingmate::server {

Result<Game> load_game(const GameFlags& flags) {
  if (!flags.stages_folder.empty()) {
    std::error_code error;
    const std::filesystem::directory_iterator readable{flags.stages_folder, error};
    if (error)
      return fail("the stages folder {} cannot be read: {}", flags.stages_folder.string(), error.message());
  }
  const auto campaign = flags.stage.empty() ? content::campaign_files() : content::FileList{flags.stage};
  const auto content = content::load_files(campaign, content::stage_files(flags.stages_folder));
  if (!content) return tl::unexpected(content.error());
  return Game{*content, {.rules = flags.rules(), .fixed_seed = flags.seed.has_value()}};
}

}  // namespace wingmate::server
