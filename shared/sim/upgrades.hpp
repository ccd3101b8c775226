// The upgrades that a Gauntlet offers. The rule that each one changes asks whether a ship has it.
//
// None touches what can harm a ship, or clears a bullet, so none need allow for `kGuessHorizon`.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wingmate::sim {

enum class Upgrade : std::uint8_t {
  WideGuns,
  HomingRounds,
  PiercingRounds,
  BurstingRounds,
  LongBarrels,
  TailGun,
  FlankGuns,
  PointBlank,
  Siege,
  Afterburner,
  GlassCannon,
  Momentum,
  LastStand,
  ChainReaction,
  Sparks,
  WideWings,
  BarbedTether,
  LiveWire,
  Formation,
  Pincer,
  Medic,
  Capacitor,
  Flywheel,
  Afterglow,
  BombRack,
  HeavyBombs,
  Siphon,
  Magnet,
  IronChain,
  SpareHull,
  Count
};

struct UpgradeCard {
  std::string_view name;
  std::string_view about;
  bool needs_partner = false;
};

inline constexpr auto kUpgradeCards = std::to_array<UpgradeCard>({
    {"Wide Guns", "More muzzles, wider beams and more locks."},
    {"Homing Rounds", "Your shots curve towards their targets."},
    {"Piercing Rounds", "A shot that kills flies on, and all hit a little harder."},
    {"Bursting Rounds", "Your shots harm all that is near where they land."},
    {"Long Barrels", "Twice the range, and more damage from far away."},
    {"Tail Gun", "You also fire behind you."},
    {"Flank Guns", "You also fire to both sides."},
    {"Point Blank", "Half as much damage again from close by."},
    {"Siege", "More damage while you hold still."},
    {"Afterburner", "You fly faster, and deal more damage at full speed."},
    {"Glass Cannon", "Far more damage, for all your spare lives."},
    {"Momentum", "Your damage grows with the chain."},
    {"Last Stand", "Half as much damage again while you have no bomb."},
    {"Chain Reaction", "What you kill explodes, and harms its neighbours."},
    {"Sparks", "Each graze fires a homing spark."},
    {"Wide Wings", "You graze from twice as far."},
    {"Barbed Tether", "The tether cuts twice as deep."},
    {"Live Wire", "The tether holds while either of you focuses.", true},
    {"Formation", "You both deal more damage side by side.", true},
    {"Pincer", "You both deal more damage far apart.", true},
    {"Medic", "Your rescues are instant, and cost nothing.", true},
    {"Capacitor", "You fill the gauge half as fast again."},
    {"Flywheel", "Overdrives last two seconds longer."},
    {"Afterglow", "An overdrive leaves the gauge a third full."},
    {"Bomb Rack", "One more bomb for every fight."},
    {"Heavy Bombs", "Your bombs deal three times the damage."},
    {"Siphon", "The bullets that your bombs clear fill the gauge."},
    {"Magnet", "Every pickup comes to you."},
    {"Iron Chain", "The chain never runs down."},
    {"Spare Hull", "One more life for each of you."},
});
static_assert(kUpgradeCards.size() == static_cast<std::size_t>(Upgrade::Count) && kUpgradeCards.size() <= 32);

struct Upgrades {
  std::uint32_t bits = 0;

  [[nodiscard]] bool has(Upgrade upgrade) const { return (bits >> static_cast<int>(upgrade) & 1) != 0; }
  void add(Upgrade upgrade) { bits |= 1U << static_cast<int>(upgrade); }

  bool operator==(const Upgrades&) const = default;
  void serialize(auto& archive) { archive(bits); }
};

}  // namespace wingmate::sim
