#include "shared/content/ship_reader.hpp"

#include <stdexcept>
#include <utility>

#include "shared/content/stage_values.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

constexpr std::string_view kOwnShips{
#include "shared/content/own_ships.inc"
};
constexpr double kMostDamage = 10'000;

/// One number, or [weakest, strongest].
ByPower by_power_or(const TomlValue& value, double usual, double least, double most) {
  const std::vector<TomlValue> ends = value.is_list() ? value.items(3) : std::vector{value, value};
  if (ends.size() != 2)
    value.refuse(fmt::format("\"{}\" must be a number, or [weakest, strongest]", value.key()));
  return {float_or(ends[0], usual, least, most), float_or(ends[1], usual, least, most)};
}

void expect_keys_of(const TomlValue& table, Weapon::Kind kind) {
  if (kind == Weapon::Kind::Beam) return table.expect_keys({"kind", "damage", "width", "range"});
  if (kind == Weapon::Kind::Locks)
    return table.expect_keys({"kind", "damage", "count", "width", "range", "pods"});
  table.expect_keys({"kind", "sprite", "damage", "count", "width", "fan", "range", "pods", "reload",
                     "charges", "speed", "radius", "homing", "burst", "pierces"});
}

Weapon read_weapon(const TomlValue& table, const ArtFinder& find_art) {
  const Weapon::Kind kind = table["kind"].choice_or(Weapon::Kind::Shots, kWeaponKindNames);
  expect_keys_of(table, kind);
  const ByPower damage = by_power_or(table["damage"], 65, 0.1, kMostDamage);
  return {{.kind = kind,
           .damage = {damage.weakest / kTicksPerSecond, damage.strongest / kTicksPerSecond},
           .count = by_power_or(table["count"], 1, 1, kMostMuzzles),
           .width = by_power_or(table["width"], 16, 0, 400),
           .fan = by_power_or(table["fan"], 0, -360, 360),
           .range = float_or(table["range"], 800, 40, 1200),
           .pods = table["pods"].flag_or(false),
           .reload = ticks_or(table["reload"], 0.08, 0.04, 5),
           .charges = table["charges"].flag_or(false),
           .speed = rate_or(table["speed"], 1200, 240, 1500),
           .radius = float_or(table["radius"], 6, 1, kLargestShotRadius),
           .homing = rate_or(table["homing"], 0, 0, 1440),
           .burst = float_or(table["burst"], 0, 0, 200),
           .pierces = table["pierces"].flag_or(false)},
          kind == Weapon::Kind::Shots ? read_art(table["sprite"], ArtKind::Shot, find_art) : ""};
}

std::vector<std::uint32_t> add_weapons(Content& content, const TomlValue& list, const ArtFinder& find_art) {
  bool any_charges = false;
  return read_each(list, kMostWeaponsAtOnce, [&](const TomlValue& table) {
    const Weapon& weapon = content.weapons.emplace_back(read_weapon(table, find_art));
    if (weapon.charges && std::exchange(any_charges, true))
      table.refuse("only one weapon of a set may charge");
    return static_cast<std::uint32_t>(content.weapons.size() - 1);
  });
}

BombModel read_bomb(const TomlValue& table) {
  if (table) table.expect_keys({"kind", "seconds", "radius", "damage"});
  const BombModel::Kind kind = table["kind"].choice_or(BombModel::Kind::Ring, kBombKindNames);
  const bool ring = kind == BombModel::Kind::Ring;
  return {kind, ticks_or(table["seconds"], ring ? 1.2 : 3, 0.5, 10),
          float_or(table["radius"], ring ? 1500 : 150, 40, 2000),
          rate_or(table["damage"], 150, 0, kMostDamage)};
}

void add_ship(Content& content, const TomlValue& table, std::optional<std::uint32_t> stage,
              const ArtFinder& find_art) {
  table.expect_keys({"name", "about", "sprite", "speed", "focus_speed", "shot", "focused", "bomb"});
  ShipModel ship{
      .key = lowercase(printable(table.key(), kMostTitleCharacters)),
      .name = read_title(table["name"]),
      .about = read_sentence(table["about"]),
      .sprite = read_art(table["sprite"], ArtKind::Ship, find_art),
      .speeds = {rate_or(table["speed"], 250, 60, 420), rate_or(table["focus_speed"], 110, 30, 420)},
      .shot = add_weapons(content, table["shot"], find_art),
      .focused = add_weapons(content, table["focused"], find_art),
      .bomb = read_bomb(table["bomb"]),
      .stage = stage};
  if (ship.shot.empty()) table.refuse(R"(a ship needs at least one weapon in "shot")");
  if (ship.focused.empty()) ship.focused = ship.shot;
  content.ships.push_back(std::move(ship));
}

Content read_own_ships() {
  Content content;
  const ArtFinder as_named = [](ArtKind /*kind*/, const std::string& name) { return name; };
  const Result<> read = read_toml(kOwnShips, "ships.toml", [&](const TomlValue& top) {
    for (const std::string_view key : kOwnShipKeys)
      add_ship(content, top["ship"][key], std::nullopt, as_named);
  });
  if (!read) throw std::logic_error(read.error());
  return content;
}

}  // namespace

void add_ships(Content& content, const TomlValue& ships, std::uint32_t stage, const ArtFinder& find_art) {
  for (const TomlValue& table : ships.members(kMostShipsOffered)) {
    const std::size_t offered = content.count_ships_offered(stage);
    if (offered == kMostShipsOffered)
      table.refuse(fmt::format("a game offers {} ships at most, the game's own included", kMostShipsOffered));
    for (std::size_t choice = 0; choice < offered; ++choice) {
      const ShipModel& other = content.ship_offered(stage, choice);
      if (other.key != lowercase(table.key())) continue;
      table.refuse(fmt::format("there is already a ship called \"{}\"{}", table.key(),
                               other.stage ? "; write it once, and the whole campaign has it" : ""));
    }
    add_ship(content, table, stage, find_art);
  }
}

void set_own_ships(Content& content) {
  static const Content own = read_own_ships();
  content.ships = own.ships;
  content.weapons = own.weapons;
}

}  // namespace wingmate::content
