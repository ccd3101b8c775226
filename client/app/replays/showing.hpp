// A replay that is ready to be shown, on the screen or in a video.
#pragma once

#include "client/replay/projector.hpp"

namespace wingmate::app {

/// What is drawn over the game, to learn from.
struct Aids {
  bool hitboxes = false;
  bool buttons = false;
};

struct Showing {
  replay::Projector projector;
  std::vector<content::PackedArt> art;
  std::string warning;         ///< Why it has to do without that art, if it does.
  std::filesystem::path file;  ///< Empty for one that a server sent.
  Aids aids;

  [[nodiscard]] static Result<Showing> prepare(replay::Replay replay, double at_seconds = 0);
  /// The error names the file.
  [[nodiscard]] static Result<Showing> read(const std::filesystem::path& file, double at_seconds = 0);
};

}  // namespace wingmate::app
