// The players' ships: joining, leaving, flying and signalling.
#pragma once

#include "shared/sim/step.hpp"
#include "shared/sim/upgrades.hpp"

namespace wingmate::sim {

inline constexpr float kShipRadius = 2.5F;
inline constexpr PerSeat<Vec2> kShipStarts{{{200, 580}, {280, 580}}};

inline constexpr std::uint8_t kStartingLives = 2;
inline constexpr std::uint8_t kStartingBombs = 3;
inline constexpr std::uint8_t kMostInStock = 8;
inline constexpr std::uint8_t kPowerPerLevel = 5;
inline constexpr std::uint8_t kMostPower = content::kTopPowerLevel * kPowerPerLevel;

enum class Signal : std::uint8_t { Help, Bombing, Thanks, Count };
inline constexpr Timer kSignalTicks = 100;

/// What one ship did in the current stage.
struct Tally {
  std::uint32_t kills = 0;
  std::uint32_t grazes = 0;
  std::uint32_t lives_lost = 0;
  std::uint32_t bombs = 0;
  std::uint32_t revives = 0;

  bool operator==(const Tally&) const = default;
  void serialize(auto& archive) { archive(kills, grazes, lives_lost, bombs, revives); }
};

/// A ship belongs to its seat for the whole run, so leaving and joining again gains nothing.
struct Ship {
  Presence presence = Presence::Empty;
  ShipKind kind = ShipKind::Spread;
  Vec2 position;
  Vec2 velocity;  ///< The last tick's movement.
  Vec2 anchor;    ///< Where it began to focus.
  bool focused = false;
  bool firing = false;
  bool touched = false;  ///< Something harmful touches it, whether or not it is shielded.

  std::uint8_t lives = kStartingLives;  ///< Spare ones.
  std::uint8_t bombs = kStartingBombs;
  std::uint8_t power = 0;
  Upgrades upgrades;
  Tally tally;

  Timer shield = 0;
  Timer warp_in = 0;       ///< Just arrived: it can neither be hit nor fire.
  Timer doom = 0;          ///< It was hit, and loses a life when this ends unless a bomb comes first.
  Timer beacon = 0;        ///< It is down, and comes back when this ends unless the partner comes first.
  Timer rescue = 0;        ///< How long the partner has been beside its beacon.
  Timer bullet_clear = 0;  ///< The bullets round where it lost a life clear when this ends.
  Vec2 bullet_clear_centre;
  Timer bomb_rest = 0;
  std::array<Timer, content::kMostWeaponsAtOnce> reloads{};
  Timer charge = 0;  ///< How long a weapon that charges has been held.
  Timer graze_rest = 0;
  Timer signal_shown = 0;
  Signal signal = Signal::Help;

  [[nodiscard]] bool seated() const { return presence != Presence::Empty; }
  [[nodiscard]] bool present() const { return presence >= Presence::Covered; }
  [[nodiscard]] bool down() const { return beacon > 0; }
  [[nodiscard]] bool in_play() const { return present() && !down(); }
  /// Safe because of its link. It does nothing useful meanwhile, so faking a bad link gains nothing.
  [[nodiscard]] bool ghostly() const { return presence == Presence::Covered || warp_in > 0; }
  [[nodiscard]] bool armed() const { return in_play() && !ghostly(); }
  [[nodiscard]] int power_level() const { return power / kPowerPerLevel; }

  bool operator==(const Ship&) const = default;
  void serialize(auto& archive) {
    archive(presence, kind, position, velocity, anchor, focused, firing, touched, lives, bombs, power,
            upgrades, tally, shield, warp_in, doom, beacon, rescue, bullet_clear, bullet_clear_centre,
            bomb_rest, reloads, charge, graze_rest, signal_shown, signal);
  }
};

using Ships = PerSeat<Ship>;

[[nodiscard]] int count_in_play(const Ships& ships);
/// How many of the seated ships have it. An upgrade of something that the team shares counts for each.
[[nodiscard]] int count_with(const Ships& ships, Upgrade upgrade);

[[nodiscard]] const content::ShipModel& model_of(const Scene& scene, const content::Content& content,
                                                 Seat seat);

[[nodiscard]] content::Speeds speeds_of(const Scene& scene, const content::Content& content, Seat seat);

/// Where a ship at `position` is after one tick of `buttons`.
[[nodiscard]] Vec2 fly(Vec2 position, Buttons buttons, content::Speeds speeds);

/// Takes in who is seated and present. Runs on every tick, paused or not.
void seat_ships(const Step& step);
void step_ships(const Step& step);

}  // namespace wingmate::sim
