// The colours of the enemy's fire, and which of them are harmless to whoever looks at this screen.
#pragma once

#include "client/view/frame.hpp"
#include "shared/content/look.hpp"

namespace wingmate::view {

/// `First` and `Second` are exactly the ships' colours, and no other comes near them.
[[nodiscard]] Rgba colour_of(content::Colour colour, bool colour_blind);

/// Whether what spares this seat can harm no ship that is flown from this screen.
[[nodiscard]] inline bool harmless_here(const Picture& picture, std::optional<Seat> spared) {
  return spared && picture.only_own(*spared);
}

}  // namespace wingmate::view
