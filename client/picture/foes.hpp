// The enemy's side of a picture: enemies and bosses, their guards, and explosions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "client/picture/countdown.hpp"
#include "shared/core/vec2.hpp"

namespace wingmate::picture {

struct Shield {
  float facing = 0;  ///< Degrees, as is the next.
  float half_arc = 0;
  bool up = false;
};

struct Core {
  Vec2 centre;
  float radius = 0;
  float health = 0;  ///< From 1 to 0.
  Countdown regrow;
};

/// An enemy or a boss.
struct Foe {
  enum class State : std::uint8_t {
    Fighting,
    Wrecked,  ///< A destroyed enemy, which flies on until `ending` runs out.
    BossFighting,
    BossBreaking,  ///< Its attack is decided, and fires on until `ending` runs out.
    BossWaiting,   ///< On its way to an attack, which begins when `ending` runs out.
    BossDying,     ///< It is gone when `ending` runs out.
  };

  enum class Death : std::uint8_t { Sink, Spin, Shatter, Implode, Flee };

  std::string_view sprite;
  std::string_view former_sprite;  ///< Of a boss that changes its form as it waits; else empty.
  Death death = Death::Sink;       ///< Of a boss.
  std::uint32_t id = 0;            ///< Seeds its animation.
  State state = State::Fighting;
  Countdown ending;
  Tick attack_age = 0;

  Vec2 centre;  ///< Where it is drawn.
  Vec2 judged;  ///< Where it is on the picture's tick.
  float degrees = 0;
  float radius = 0;
  float harmful_radius = 0;  ///< 0 if a ship may fly through it.

  float health = 1;       ///< From 1 to 0.
  bool is_part = false;   ///< It rides on the boss.
  bool protects = false;  ///< A part that screens the boss.
  bool screened = false;  ///< A boss that such a part screens.
  bool plated = false;    ///< Only the tether harms it much.
  bool immune = false;    ///< A boss that must be outlasted, or a part whose attack has yet to begin.

  Countdown under_fire;  ///< Starts again with each shot that lands.
  bool in_crossfire = false;
  std::optional<Shield> shield;
  std::optional<std::array<Core, 2>> twin_cores;

  [[nodiscard]] bool solid() const { return harmful_radius > 0; }
};

struct Explosion {
  enum class Kind : std::uint8_t { Burst, Ripple, Nova, Blast };

  Kind kind = Kind::Burst;
  Vec2 centre;
  float radius = 0;
  std::uint32_t seed = 0;
  float age = 0;  ///< From 0 to 1.
};

}  // namespace wingmate::picture
