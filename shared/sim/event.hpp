// What happened on a tick, for sounds, flashes and counters. Events never feed back into the scene.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/core/vec2.hpp"

namespace wingmate::sim {

enum class EventKind : std::uint8_t {
  // The source of each of these is a seat.
  Shot,  ///< value: the `content::Weapon::Kind`, or `kChargedShot`.
  ShotLanded,
  ShotBlocked,
  Crossfire,
  TetherCut,
  Graze,
  Absorbed,  ///< Its own colour passes through it.
  GemTaken,  ///< One that was a bullet.
  ShipHit,   ///< A bomb can still save the ship.
  LifeLost,
  ShipDown,
  Revived,
  Bomb,  ///< value: the `content::BombModel::Kind`.
  Overdrive,
  OverdriveDoubled,
  ExtraLife,
  Joined,
  Left,
  Signal,  ///< value: the `Signal`.
  Paused,
  Drafted,  ///< value: the `Upgrade`.

  GaugeFull,
  OverdriveEnded,
  ChainGrew,  ///< value: the new multiplier.
  ChainHalved,

  EnemyFire,
  LaserWarning,
  LaserFired,
  MarkerCalled,
  MarkerLocked,
  MarkerBlast,
  BulletsCashed,   ///< source: the id of the enemy or boss; value: how many.
  EnemyDestroyed,  ///< source: the enemy's id; value: its radius.
  CoreDown,        ///< source: the id of the enemy or boss.
  PickupTaken,     ///< source: the pickup's id; value: its `PickupKind`.
  Scored,          ///< A sum worth showing where it was won. value: the points.

  // The source of each of these is an index into the content's bosses.
  BossWarning,
  AttackBegan,     ///< value: the attack's index.
  AttackBroken,    ///< value: the attack's index.
  AttackTimedOut,  ///< value: the attack's index.
  AttackBonus,     ///< value: the points.
  BossDestroyed,

  StageBegan,    ///< source: the stage.
  StageCleared,  ///< source: the stage.
  Countdown,     ///< value: the seconds left before play resumes.
  GameOver,
  Continued,
  Retried,   ///< The run is given up for a new one under the same rules.
  RunEnded,  ///< Just before the scene leaves a run. value: 1 if the run was flown to its end.
  Count
};

inline constexpr std::uint32_t kChargedShot = 3;

struct Event {
  Tick tick = 0;
  EventKind kind = EventKind::Shot;
  std::uint32_t source = 0;
  Vec2 position;
  std::uint32_t value = 0;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace wingmate::sim
