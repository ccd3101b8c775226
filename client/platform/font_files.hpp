// The fonts that there are to choose from: on Linux those installed, and on Windows and in a browser those
// that ship with the game.
#pragma once

#include <SDL_ttf.h>

#include <functional>
#include <string>
#include <vector>

#include "client/platform/owned.hpp"

namespace wingmate::platform {

struct FontFile {
  /// Null if it cannot be read. The font must not outlive this.
  std::function<Owned<TTF_Font, TTF_CloseFont>()> open;
  std::function<bool(char32_t)> has;
};

/// Each list has the best first.
struct FontFiles {
  std::vector<FontFile> regular;
  std::vector<FontFile> bold;
  std::string advice;  ///< What to tell the player if none can be used.
};

/// SDL_ttf must be running for as long as the result lives.
[[nodiscard]] FontFiles find_font_files();

}  // namespace wingmate::platform
