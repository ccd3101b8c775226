// Explosions. Each particle follows from a seed and an age, so a scene that is stepped again looks the same.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// Streaks that fly out from a point and slow down.
struct Sparks {
  Vec2 centre;
  std::uint32_t seed = 0;
  int count = 0;
  float reach = 0;
  Rgba colour;
  float from_degrees = 0;
  float to_degrees = 360;
};

/// `age` runs from 0 to 1, here and below.
void draw_sparks(Canvas& canvas, const Sparks& sparks, float age);
void draw_shock_ring(Canvas& canvas, Vec2 centre, float reach, Rgba colour, float age);
void draw_burst(Canvas& canvas, Vec2 centre, float radius, std::uint32_t seed, float age);

void draw_explosions(const Frame& frame);

}  // namespace wingmate::view
