#include "server/runtime/game.hpp"

#include "shared/sim/leg.hpp"

namespace wingmate::server {
namespace {

Result<> check_mode(const GameFlags& flags, const content::Content& content) {
  if (flags.mode == sim::Mode::Campaign) return {};
  const std::string_view mode = name_of(flags.mode);
  if (flags.endless) return fail("the mode {} cannot be endless", mode);
  if (!sim::stages_for(flags.mode, content).empty()) return {};
  return fail("the mode {} needs a stage with {}", mode,
              flags.mode == sim::Mode::BossRush ? "a boss" : "enemies");
}

}  // namespace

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
  if (const Result<> playable = check_mode(flags, **content); !playable)
    return tl::unexpected(playable.error());
  return Game{*content, {.rules = flags.rules(), .fixed_seed = flags.seed.has_value()}};
}

}  // namespace wingmate::server
