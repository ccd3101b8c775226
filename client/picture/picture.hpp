// All that a player sees and hears on one frame, as plain data. It holds no scene, content or rule, so
// anything can fill one, and whatever is measured on it was there to be seen.
#pragma once

#include "client/picture/bullets.hpp"
#include "client/picture/events.hpp"
#include "client/picture/foes.hpp"
#include "client/picture/gauntlet.hpp"
#include "client/picture/hud.hpp"
#include "client/picture/mechanics.hpp"
#include "client/picture/ships.hpp"
#include "client/picture/threats.hpp"
#include "client/picture/tune.hpp"
#include "client/picture/weapons.hpp"

namespace wingmate::picture {

struct Backdrop {
  std::string_view name;
  std::string_view former;  ///< It fades out while `change` runs.
  Countdown change;
  double scrolled = 0;  ///< In ticks at the usual pace.
  float pace = 1;
  bool follows_another = false;  ///< It fades in.
  std::optional<Tick> ends_in;   ///< Once the stage is cleared.
  float boss_presence = 0;       ///< Rises to 1 as a boss arrives, and falls as it dies.
};

struct Scenery {
  std::string_view sprite;
  Vec2 centre;
  float size = 1;
  float degrees = 0;
  bool mirrored = false;
};

/// Art that will soon be needed, and is worth loading now.
struct Upcoming {
  std::vector<std::string_view> foe_sprites;  ///< A name may come more than once.
  std::vector<std::string_view> scenery_sprites;
  std::optional<std::string_view> backdrop;
};

/// Names and bullets are borrowed from whatever the picture was made from, and hold until that changes.
struct Picture {
  /// How many ticks have been played. Each `judged` place is the one on which the last of them was judged.
  Tick tick = 0;
  /// Ticks flown in this stage, to the frame. Idle animation runs on it, so it stops when the game does.
  double stage_time = 0;
  Tick run_time = 0;  ///< Ticks flown in the whole run.

  Backdrop backdrop;
  std::vector<Scenery> scenery;
  std::vector<Foe> foes;  ///< From the bottom up, so a boss and its parts are last.
  std::vector<Explosion> explosions;
  std::vector<Shot> shots;
  std::vector<Beam> beams;
  std::vector<Lock> locks;
  std::optional<Tether> tether;
  std::vector<Bomb> bombs;
  std::vector<Pickup> pickups;
  PerSeat<Ship> ships;
  Bullets bullets;
  std::vector<Laser> lasers;
  std::vector<Marker> markers;

  Hud hud;
  Banners banners;
  std::optional<Gauntlet> gauntlet;
  sim::Events events;  ///< What happened since the last picture.
  Tune tune;
  Upcoming upcoming;
  Mechanics mechanics;  ///< Those that are in play, or soon will be.

  /// Whether this seat, and not the other, is flown from this screen.
  [[nodiscard]] bool only_own(Seat seat) const { return ships[seat].own && !ships[partner_of(seat)].own; }
};

}  // namespace wingmate::picture
