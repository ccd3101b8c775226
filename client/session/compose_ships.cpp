#include "client/session/compose_ships.hpp"

#include "shared/sim/lives.hpp"
#include "shared/sim/tether.hpp"
#include "shared/sim/weapons.hpp"

namespace wingmate::client {
namespace {

using content::Weapon;

static_assert(picture::kBombPickup == static_cast<std::uint32_t>(content::PickupKind::Bomb));

constexpr auto kSignalWords = std::to_array<std::string_view>({"Help!", "Bombing!", "Thanks!"});

std::optional<picture::Beacon> beacon_of(const sim::Ship& ship, const sim::Ship& predicted) {
  if (!ship.seated() || !ship.down()) return std::nullopt;
  return picture::Beacon{ship.position,
                         sim::kReviveReach,
                         {ship.beacon, sim::kBeaconTicks},
                         predicted.down() ? picture::share_of(predicted.rescue, sim::kRescueTicks) : 1};
}

/// A ship is never shown as lost on a prediction alone.
picture::Ship ship_of(const ShownScene& shown, Seat seat) {
  const sim::Ship& ship = shown.scene.ships[seat];
  const sim::Ship& confirmed = shown.confirmed.ships[seat];
  const content::ShipModel& model = sim::model_of(shown.scene, shown.content, seat);
  return {
      .sprite = model.sprite,
      .own = shown.own[seat],
      .seated = ship.seated(),
      .visible = ship.seated() && !(ship.down() && confirmed.down()),
      .away = !ship.present(),
      .centre = shown.drawn_ship(seat),
      .judged = ship.position,
      .hit_radius = sim::kShipRadius,
      .graze_radius = sim::kShipRadius + sim::graze_reach(ship),
      .shield = ship.shield,
      .warp_in = ship.warp_in,
      .covered = ship.presence == sim::Presence::Covered,
      .down = ship.down(),
      .doom = {ship.doom, sim::kLateBombTicks},
      .has_bomb = ship.bombs > 0,
      .throttle = clamp(ship.velocity * (1 / sim::speeds_of(shown.scene, shown.content, seat).free), {-1, -1},
                        {1, 1}),
      .focused = ship.focused,
      .firing = ship.firing,
      .signal = {kSignalWords[static_cast<std::size_t>(ship.signal)], {ship.signal_shown, sim::kSignalTicks}},
      .beacon = beacon_of(confirmed, ship)};
}

/// Adds the ship's pods, and whatever it fires that is no shot.
void add_weapon(const ShownScene& shown, Seat seat, const content::WeaponFigures& weapon,
                picture::Picture& picture) {
  const sim::Ship& ship = shown.scene.ships[seat];
  picture::Ship& drawn = picture.ships[seat];
  const int level = ship.power_level();
  const auto muzzle = [&](int index) { return sim::muzzle_of(weapon, level, index).offset; };
  for (int i = 0; weapon.pods && i < weapon.count.whole_at(level); ++i) drawn.pods.push_back(muzzle(i));
  if (weapon.charges) drawn.charge = picture::share_of(ship.charge, weapon.reload);
  if (!ship.firing) return;
  if (weapon.kind == Weapon::Kind::Beam)
    picture.beams.push_back({seat, drawn.centre, weapon.range, weapon.width.at(level)});
  if (weapon.kind != Weapon::Kind::Locks) return;
  const sim::Locks locks = sim::locks_of(shown.scene, shown.content, ship, weapon);
  for (int i = 0; locks.count > 0 && i < weapon.count.whole_at(level); ++i)
    picture.locks.push_back({seat, drawn.centre + muzzle(i), locks.held[i % locks.count].position});
}

std::optional<picture::Tether> drawn_tether(const ShownScene& shown) {
  const std::optional<sim::Tether> tether = sim::tether_of(shown.scene);
  if (!tether) return std::nullopt;
  picture::Tether drawn{tether->ends, tether->lone_ship, tether->taut()};
  for (const Seat seat : kSeats) {
    if (tether->lone_ship.value_or(seat) == seat) drawn.ends[seat] = shown.drawn_ship(seat);
  }
  return drawn;
}

picture::Shot shot_of(const ShownScene& shown, const sim::Shot& shot) {
  const Weapon& weapon = shown.content.weapons[shot.weapon];
  return {weapon.sprite,
          shot.seat,
          shown.drawn_place(shot),
          bearing(shot.velocity),
          picture::share_of(shown.scene.ships[shot.seat].power_level(), content::kTopPowerLevel),
          shot.life,
          shot.homing > 0,
          shot.velocity};
}

picture::Bomb bomb_of(const ShownScene& shown, const sim::Bomb& bomb) {
  const content::BombModel& model = sim::model_of(shown.scene, shown.content, bomb);
  return {static_cast<picture::Bomb::Kind>(model.kind),
          bomb.seat,
          bomb.centre,
          sim::bomb_radius(model, static_cast<float>(bomb.age) - shown.lag()),
          {model.lasts - bomb.age, model.lasts},
          bomb.swallowed};
}

picture::Pickup pickup_of(const ShownScene& shown, const sim::Pickup& pickup) {
  return {content::kPickupNames[static_cast<std::size_t>(pickup.kind)], shown.drawn_place(pickup),
          pickup.kind != content::PickupKind::Gem, pickup.bullets > 0, pickup.velocity};
}

}  // namespace

void compose_ships(const ShownScene& shown, picture::Picture& picture) {
  const sim::Scene& scene = shown.scene;
  picture.beams.clear();
  picture.locks.clear();
  for (const Seat seat : kSeats) {
    picture.ships[seat] = ship_of(shown, seat);
    for (const std::uint32_t weapon : sim::weapons_in_hand(scene, shown.content, seat))
      add_weapon(shown, seat, sim::upgraded(shown.content.weapons[weapon], scene.ships[seat].upgrades),
                 picture);
  }
  picture.tether = drawn_tether(shown);
  picture.shots.clear();
  for (const sim::Shot& shot : scene.shots) picture.shots.push_back(shot_of(shown, shot));
  picture.bombs.clear();
  for (const sim::Bomb& bomb : scene.bombs) picture.bombs.push_back(bomb_of(shown, bomb));
  picture.pickups.clear();
  for (const sim::Pickup& pickup : scene.pickups) picture.pickups.push_back(pickup_of(shown, pickup));
}

}  // namespace wingmate::client
