// What each part of the view is handed while one frame is drawn.
#pragma once

#include <numbers>

#include "client/session/shown_scene.hpp"
#include "client/view/theme.hpp"

namespace wingmate::view {

struct ViewOptions {
  bool flash = true;
  bool shake = true;
  bool colour_blind = false;
  bool always_hitbox = false;
};

inline constexpr Rect kField{0, 0, kFieldWidth, kFieldHeight};

struct Frame {
  Canvas& canvas;
  const client::ShownScene& picture;
  const ViewOptions& options;

  /// How many ticks the frame is behind the scene: from 0 to 1.
  [[nodiscard]] float lag() const { return 1 - picture.between; }
  [[nodiscard]] Vec2 place(Vec2 position, Vec2 velocity) const { return position - velocity * lag(); }

  /// Ticks flown in this stage. All idle animation runs on it, so it stops when the game does.
  [[nodiscard]] double ticks() const { return std::max(0.0, picture.scene.run.stage_age - double{lag()}); }
  /// Rises from 0 to 1 every `period` ticks.
  [[nodiscard]] float cycle(double period) const {
    return static_cast<float>(std::fmod(ticks() / period, 1));
  }
  /// Swings smoothly between 0 and 1.
  [[nodiscard]] float pulse(double period, float phase = 0) const {
    return 0.5F + 0.5F * std::sin((cycle(period) + phase) * 2 * std::numbers::pi_v<float>);
  }
};

/// How far `part` is through `whole`, from 0 to 1.
constexpr float share_of(auto part, auto whole) {
  return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

/// Fast at first, then settling.
constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// The opacity of something that lasts for `life` and takes `edge` to come and to go.
constexpr float fade_in_out(auto age, auto life, auto edge) {
  return std::min(share_of(age, edge), share_of(life - age, edge));
}

/// The shade behind words that lie over the field down to `bottom`. It lifts as a player's ship comes near,
/// since it dims the bullets there.
[[nodiscard]] inline Rgba overlay_shade(const client::ShownScene& picture, float bottom) {
  constexpr float kNear = 60;
  float opacity = 0.6F;
  for (const Seat seat : kSeats) {
    if (picture.own[seat]) opacity *= share_of(picture.ships[seat].y - bottom - kNear, 2 * kNear);
  }
  return theme::kInk.faded(opacity);
}

/// Whole seconds left, rounded up.
constexpr int seconds_left(Tick ticks) {
  return (std::max(ticks, 0) + kTicksPerSecond - 1) / kTicksPerSecond;
}

[[nodiscard]] inline std::string ship_sprite(const sim::Ship& ship, Seat seat) {
  return fmt::format("ships/{}-{}", sim::kShipNames[static_cast<std::size_t>(ship.kind)], seat + 1);
}

}  // namespace wingmate::view
