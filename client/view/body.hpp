// A sprite with its turning and glowing layers, as enemies, bosses and scenery have, and the fires on it.
#pragma once

#include <span>

#include "client/view/frame.hpp"

namespace wingmate::view {

struct Body {
  std::string sprite;  ///< Its path, such as "enemies/dart".
  Vec2 centre;
  float radius = 0;  ///< A larger body turns its layer more slowly.
  std::uint32_t id = 0;
  float degrees = 0;
  Vec2 stretch{1, 1};
  Rgba tint;
  float heat = 0;  ///< How brightly it flashes.
};

/// Scorched as far as it has been damaged, and hot while it is under fire.
[[nodiscard]] Body body_of(const Frame& frame, const picture::Foe& foe);

void draw_layers(const Frame& frame, const Body& body);
/// The same, with a stand-in for a sprite that this copy of the game does not have.
void draw_body(const Frame& frame, const Body& body);

/// Fire and smoke, from none at 0 to all over at 1.
void draw_flames(const Frame& frame, const Body& body, float spread);

/// Has these sprites from `folder` rasterised ahead of need.
void prepare_bodies(Canvas& canvas, std::string_view folder, std::span<const std::string_view> sprites);

}  // namespace wingmate::view
