// Words that none of a page's own fonts has, which the browser sets in the fonts of the player's system.
// Only a page can call these: web/browser_text.cpp defines them.
#pragma once

#include "client/platform/image.hpp"
#include "client/platform/words.hpp"

namespace wingmate::platform {

[[nodiscard]] float ems_in_browser(const Word& word, bool bold);

/// The pen starts one em from the left, on a baseline two ems from the top.
[[nodiscard]] Bitmap written_by_browser(const Word& word, int pixels, bool bold);

}  // namespace wingmate::platform
