// The options that say what to play, shared by `wingmate-server` and `wingmate solo`, `host` and `preview`.
#pragma once

#include <filesystem>
#include <optional>

#include "server/session/room_context.hpp"

namespace CLI {
class App;
class Validator;
}  // namespace CLI

namespace wingmate::server {

struct GameFlags {
  std::optional<std::uint32_t> seed;  ///< Without one, each run draws its own.
  std::filesystem::path stage;        ///< A stage or a pattern to play in place of the campaign.
  std::filesystem::path stages_folder;
  content::Difficulty difficulty = content::Difficulty::Normal;
  std::optional<float> rank;
  bool endless = false;

  [[nodiscard]] sim::Rules rules() const {
    return {.seed = seed.value_or(0), .difficulty = difficulty, .fixed_rank = rank, .endless = endless};
  }
};

/// Unlike CLI::Range, this refuses "nan".
[[nodiscard]] CLI::Validator between(double least, double most);

/// Adds --seed, --stage, --barrage, --stages-folder, --difficulty, --rank and --endless. A flag that is
/// not given leaves its field as it was.
void add_game_flags(CLI::App& app, GameFlags& flags);

/// All that a server is made from.
struct Game {
  content::SharedContent content;
  ServerOptions options;
};

[[nodiscard]] Result<Game> load_game(const GameFlags& flags);

}  // namespace wingmate::server
