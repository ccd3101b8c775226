// The enemy's bullets in a picture. There can be tens of thousands, so they are read where they lie.
#pragma once

#include "shared/content/look.hpp"
#include "shared/pattern/flights.hpp"

namespace wingmate::picture {

/// Where a thing is drawn on a frame that is `lag` of a tick before it gets to `position`.
[[nodiscard]] constexpr Vec2 place(Vec2 position, Vec2 velocity, float lag) {
  return position - velocity * lag;
}

/// A round bullet does not, so the view never turns it and a replay stores no angle for it.
[[nodiscard]] constexpr bool shows_direction(content::Shape shape) {
  return shape != content::Shape::Orb && shape != content::Shape::Ring;
}

struct Bullet {
  Vec2 centre;  ///< Where it is drawn.
  Vec2 judged;  ///< Where it is on the picture's tick.
  Vec2 velocity;
  pattern::LookId look = 0;

  [[nodiscard]] float harmful_radius() const { return content::hit_radius(content::look_of(look)); }
};

/// Columns of bullets that someone else owns. They have flown on for `age` ticks since they were written.
struct BulletSpan {
  const pattern::Flights* flights = nullptr;
  int age = 0;

  [[nodiscard]] std::size_t size() const { return flights != nullptr ? flights->size() : 0; }
};

struct Bullets {
  std::array<BulletSpan, 2> spans;
  float lag = 0;

  [[nodiscard]] std::size_t size() const { return spans[0].size() + spans[1].size(); }

  [[nodiscard]] Bullet operator[](std::size_t i) const {
    const bool first = i < spans[0].size();
    const auto& [flights, age] = spans[first ? 0 : 1];
    const std::size_t row = first ? i : i - spans[0].size();
    const Vec2 judged = flights->position_after(row, age);
    const Vec2 velocity = flights->velocity(row);
    return {place(judged, velocity, lag), judged, velocity, flights->look(row)};
  }
};

}  // namespace wingmate::picture
