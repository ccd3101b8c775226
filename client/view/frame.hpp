// What each part of the view is handed while one frame is drawn.
#pragma once

#include <fmt/format.h>

#include <numbers>

#include "client/picture/picture.hpp"
#include "client/view/theme.hpp"

namespace wingmate::view {

using picture::Picture;
using picture::share_of;

struct ViewOptions {
  bool flash = true;
  bool shake = true;
  bool colour_blind = false;
  bool always_hitbox = false;
  bool show_fps = true;
  bool show_ping = true;
  float partner_opacity = 1;  ///< Of the partner's ship and fire.
  float shot_opacity = 1;     ///< Of both ships' fire.
};

inline constexpr Rect kField{0, 0, kFieldWidth, kFieldHeight};
/// The field, and all round it that a camera can show.
inline constexpr Rect kBeyondField = kField.inset(-kFieldHeight);

struct Frame {
  Canvas& canvas;
  const Picture& picture;
  const ViewOptions& options;

  /// Where two fly at one screen, or it is only watched, neither ship is the partner's.
  [[nodiscard]] float opacity_of(Seat seat) const {
    return picture.only_own(partner_of(seat)) ? options.partner_opacity : 1;
  }
  [[nodiscard]] float opacity_of_fire(Seat seat) const { return opacity_of(seat) * options.shot_opacity; }

  /// Rises from 0 to 1 every `period` ticks.
  [[nodiscard]] float cycle(double period) const {
    return static_cast<float>(std::fmod(picture.stage_time / period, 1));
  }
  /// Swings smoothly between 0 and 1.
  [[nodiscard]] float pulse(double period, float phase = 0) const {
    return 0.5F + 0.5F * std::sin((cycle(period) + phase) * 2 * std::numbers::pi_v<float>);
  }
};

/// Fast at first, then settling.
constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// The opacity of something that lasts for `life` and takes `edge` to come and to go.
constexpr float fade_in_out(auto age, auto life, auto edge) {
  return std::min(share_of(age, edge), share_of(life - age, edge));
}

constexpr float fade_in_out(picture::Countdown shown, Tick edge) {
  return fade_in_out(shown.age(), shown.length, edge);
}

/// The shade behind words that lie over the field down to `bottom`. It lifts as a player's ship comes near,
/// since it dims the bullets there.
[[nodiscard]] inline Rgba overlay_shade(const Picture& picture, float bottom) {
  constexpr float kNear = 60;
  float opacity = 0.6F;
  for (const picture::Ship& ship : picture.ships) {
    if (ship.own) opacity *= share_of(ship.centre.y - bottom - kNear, 2 * kNear);
  }
  return theme::kInk.faded(opacity);
}

/// Whole seconds left, rounded up.
constexpr int seconds_left(Tick ticks) {
  return (std::max(ticks, 0) + kTicksPerSecond - 1) / kTicksPerSecond;
}

/// A kind of ship, or a part such as "flame", in the colour of a seat.
[[nodiscard]] inline std::string ship_sprite(std::string_view name, Seat seat) {
  return fmt::format("ships/{}-{}", name, seat + 1);
}

}  // namespace wingmate::view
