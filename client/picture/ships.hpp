// The players' side of a picture: ships, beacons and pickups.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/picture/countdown.hpp"
#include "shared/core/field.hpp"

namespace wingmate::picture {

struct Signal {
  std::string_view words;
  Countdown shown;
};

/// What a downed ship leaves for its partner to reach.
struct Beacon {
  Vec2 centre;
  float reach = 0;
  Countdown wait;
  float rescue = 0;  ///< How far along the partner is, from 0 to 1.
};

struct Ship {
  std::string_view sprite;
  bool own = false;  ///< It is flown from this screen.
  bool seated = false;
  bool visible = false;
  bool away = false;  ///< Its player is silent or gone.

  Vec2 centre;  ///< Where it is drawn.
  Vec2 judged;  ///< Where it is on the picture's tick.
  float hit_radius = 0;
  float graze_radius = 0;

  Tick shield = 0;
  Tick warp_in = 0;
  bool covered = false;  ///< A bad link keeps it out of harm.
  bool down = false;
  Countdown doom;  ///< It was hit, and a bomb can save it while this runs.
  bool has_bomb = false;

  Vec2 throttle;  ///< Its velocity, as a share of full speed.
  bool focused = false;
  bool firing = false;
  std::vector<Vec2> pods;  ///< From its centre.
  float charge = 0;        ///< Of a weapon that charges, from 0 to 1.
  Signal signal;

  std::optional<Beacon> beacon;

  [[nodiscard]] bool ghostly() const { return covered || warp_in > 0; }
  /// Whether the player is shown that nothing can hit it.
  [[nodiscard]] bool safe() const { return away || down || ghostly() || shield > 0; }
};

struct Pickup {
  std::string_view kind;  ///< Such as "gem".
  Vec2 centre;
  bool glows = false;
  bool was_bullet = false;
  Vec2 velocity;
};

}  // namespace wingmate::picture
