// How enemies and bosses take damage: crossfire, turning shields, twin cores and plating.
#pragma once

#include <array>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr float kCoreRadius = 24;
/// A shield stops a ship that is within this many degrees of the way it faces.
inline constexpr float kShieldHalfArc = 24;
inline constexpr Timer kUnderFireTicks = 20;
/// How long a fallen twin core stays down, with two ships in play and with one.
inline constexpr Timer kRegrowTicks = 150;
inline constexpr Timer kRegrowTicksAlone = 480;

struct Hull {
  /// The share left of each core, from 1 to 0. Only twins use the second.
  std::array<float, 2> cores{1, 0};
  Timer regrow = 0;
  float shield_facing = 180;  ///< Degrees.
  bool shield_up = false;
  bool screened = false;  ///< A part protects it.
  PerSeat<Timer> under_fire{};
  Seat last_striker = 0;
  bool last_cut = false;  ///< The last blow was the tether's.

  [[nodiscard]] bool destroyed() const { return cores[0] <= 0 && cores[1] <= 0; }
  [[nodiscard]] bool in_crossfire() const { return under_fire[0] > 0 && under_fire[1] > 0; }

  bool operator==(const Hull&) const = default;
  void serialize(auto& archive) {
    archive(cores, regrow, shield_facing, shield_up, screened, under_fire, last_striker, last_cut);
  }
};

[[nodiscard]] Hull new_hull(const content::Armour& armour);

/// From 1 to 0, for a health bar.
[[nodiscard]] float health_share(const Hull& hull, const content::Armour& armour);

/// An enemy or a boss, as shots see it. `HullType` is const for those who only look.
template <class HullType>
struct BasicTarget {
  HullType& hull;
  const content::Armour& armour;
  Vec2 position;
  std::uint32_t id;
  bool is_boss = false;

  [[nodiscard]] bool twins() const { return armour.guard == content::Guard::Twins; }
  [[nodiscard]] float core_radius() const { return twins() ? kCoreRadius : armour.radius; }
  [[nodiscard]] Vec2 core_position(std::size_t core) const {
    return twins() ? position + Vec2{core == 0 ? -armour.core_offset : armour.core_offset, 0} : position;
  }
};

using Target = BasicTarget<Hull>;

/// Whether the shield stands between a hull at `position` and a ship at `ship`.
[[nodiscard]] bool shields_against(const Hull& hull, Vec2 position, Vec2 ship);

/// Turns the shield and regrows a core.
void step_hull(const Step& step, const Target& target, Tick age);

struct Blow {
  Seat seat = 0;
  float damage = 0;
  Vec2 place;
};

/// A ship's fire lands on one core.
void strike(const Step& step, const Target& target, std::size_t core, Blow blow);

/// The tether crosses one core, past any shield or plating.
void cut(const Step& step, const Target& target, std::size_t core, Blow blow);

/// A bomb reaches every core, past any shield or plating.
void blast(const Step& step, const Target& target, Seat seat, float damage);

}  // namespace wingmate::sim
