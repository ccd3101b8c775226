// The small marks that point things out on the field: tags, chevrons and broken rings.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// A word or two, kept inside the field.
void draw_tag(Canvas& canvas, std::string_view words, Vec2 centre, Rgba colour);

/// An arrowhead that points along `degrees`.
void draw_chevron(Canvas& canvas, Vec2 tip, float degrees, float size, Rgba colour);

struct Dashes {
  int count = 4;
  float filled = 0.5F;  ///< The share of the ring that they cover.
  float degrees = 0;    ///< Of the middle of the first.
  float width = 1.5F;
};

void draw_dashed_ring(Canvas& canvas, Vec2 centre, float radius, const Dashes& dashes, Rgba colour);

/// A ring that is filled clockwise from the top by `share`.
void draw_dial(Canvas& canvas, Vec2 centre, float radius, float width, float share, Rgba colour);

}  // namespace wingmate::view
