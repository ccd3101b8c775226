// Makes sprites away from the frame: on threads, or in a web page by its workers (web/rasteriser.cpp).
#pragma once

#include <future>
#include <memory>
#include <string>

#include "client/platform/image.hpp"

namespace wingmate::platform {

struct Sprite {
  Image image;
  Vec2 size;          ///< In the SVG's own units.
  float density = 0;  ///< The pixels for each unit that were asked for.
};

/// From an SVG's text, or a `Raster` as sprites.cpp lays it out. It is slow: a background takes most of a
/// second.
[[nodiscard]] Sprite make_sprite(std::string_view contents, float density);

/// Each has its own queue, so that what should be on screen already never waits for a background.
enum class Urgency : std::uint8_t { Ahead, Overdue };

class Rasteriser {
 public:
  Rasteriser();
  ~Rasteriser();

  [[nodiscard]] std::future<Sprite> submit(std::string contents, float density, Urgency urgency);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace wingmate::platform
