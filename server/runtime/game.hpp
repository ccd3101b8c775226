// What a server plays: as the user asks for it, and loaded.
#pragma once

#include <filesystem>
#include <optional>

#include "server/session/room_context.hpp"

namespace wingmate::server {

struct GameFlags {
  std::optional<std::uint32_t> seed;  ///< Without one, each run draws its own.
  std::filesystem::path stage;        ///< A stage, pattern or pack to play in place of the campaign.
  std::filesystem::path stages_folder;
  content::Difficulty difficulty = content::Difficulty::Normal;
  std::optional<float> rank;
  bool endless = false;
  sim::Mode mode = sim::Mode::Campaign;

  [[nodiscard]] sim::Rules rules() const {
    return {.seed = seed.value_or(0),
            .difficulty = difficulty,
            .fixed_rank = rank,
            .endless = endless,
            .mode = mode};
  }
};

/// All that a server is made from.
struct Game {
  content::SharedContent content;
  ServerOptions options;
};

[[nodiscard]] Result<Game> load_game(const GameFlags& flags);

}  // namespace wingmate::server
