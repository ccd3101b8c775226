// The names of the pictures and tunes that are installed with the game.
#pragma once

#include <map>
#include <vector>

#include "shared/content/art.hpp"

namespace wingmate::content {

/// Lists each folder once at most, so it should not outlive one load.
class OwnArt {
 public:
  /// `name`, if the game has such art. If none of the kind is installed, as beside a bare server, any will
  /// do.
  [[nodiscard]] Result<std::string> find(ArtKind kind, const std::string& name);

 private:
  std::map<ArtKind, std::vector<std::string>> names_;
};

}  // namespace wingmate::content
