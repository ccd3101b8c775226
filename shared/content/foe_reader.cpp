#include "shared/content/foe_reader.hpp"

#include <algorithm>

#include "shared/content/arms_reader.hpp"
#include "shared/content/slips.hpp"
#include "shared/content/wave_reader.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostAttacks = 32;
constexpr std::size_t kMostParts = 24;
constexpr double kMostHealth = 1e6;
constexpr Vec2 kBossHome{240, 140};
constexpr Vec2 kBossDoor{240, -160};

float radius_or(const TomlValue& table, float usual) { return float_or(table["radius"], usual, 4, 200); }

Armour read_armour(const TomlValue& table, float usual_radius, float core_offset) {
  return {static_cast<float>(table["health"].number(1, kMostHealth)), radius_or(table, usual_radius),
          table["guard"].choice_or(Guard::None, kGuardNames), core_offset};
}

Drift read_drift(const TomlValue& table) {
  Drift drift{.wander = float_or(table["wander"], 0, 0, kFieldWidth)};
  if (const TomlValue follow = table["follow"]) {
    follow.expect_keys({"speed", "aim"});
    drift.follow = rate_or(follow["speed"], 60, 1, 600);
    drift.aim = follow["aim"].choice_or(Aim::Nearest, kAimNames);
  }
  return drift;
}

/// The path that `name` names, or else one that stands at `place`.
std::uint32_t path_or(StageFile& file, const TomlValue& name, Vec2 place) {
  if (name) return file.paths.find(name);
  file.content.paths.push_back({{{0, place}}});
  return file.content.paths.size() - 1;
}

Part read_part(const StageFile& file, const TomlValue& table) {
  table.expect_keys({"enemy", "offset", "orbit", "mirror", "protects", "players", "from", "to"});
  return {.kind = file.enemies.find(table["enemy"]),
          .offset = read_offset(table["offset"]),
          .orbit = rate_or(table["orbit"], 0, -360, 360),
          .mirrored = table["mirror"].flag_or(false),
          .protects = table["protects"].flag_or(false),
          .condition = read_condition(table)};
}

/// An attack keeps the form that the boss had before it, unless it names another.
Attack read_attack(StageFile& file, const TomlValue& table, const Attack& before) {
  constexpr float kCoreOffset = 60;
  table.expect_keys({"name", "sprite", "radius", "say", "from", "health", "guard", "outlast", "timeout",
                     "bonus", "path", "wander", "follow", "guns", "lasers", "markers", "parts", "escorts",
                     "drops"});
  const bool outlast = table["outlast"].flag_or(false);
  if (outlast && (table["health"] || table["guard"]))
    table["outlast"].refuse(R"(an attack that must be outlasted has no "health" or "guard")");
  Attack attack{.name = read_title(table["name"]),
                .sprite = table["sprite"] ? file.art(table["sprite"], ArtKind::Enemy) : before.sprite,
                .says = read_sentence(table["say"]),
                .from = table["from"].choice_or(Difficulty::Easy, kDifficultyNames),
                .armour = outlast ? Armour{.radius = radius_or(table, before.armour.radius)}
                                  : read_armour(table, before.armour.radius, kCoreOffset),
                .outlast = outlast,
                .timeout = ticks_or(table["timeout"], 40, 1),
                .bonus = score_or(table["bonus"], 10'000),
                .path = path_or(file, table["path"], kBossHome),
                .drift = read_drift(table),
                .arms = read_arms(file, table),
                .parts = read_each(table["parts"], kMostParts,
                                   [&](const TomlValue& item) { return read_part(file, item); }),
                .escorts = read_escorts(file, table["escorts"]),
                .drops = read_drops(table["drops"])};
  warn_of_attack(file, table, attack);
  return attack;
}

}  // namespace

EnemyKind read_enemy(StageFile& file, const TomlValue& table) {
  constexpr float kCoreOffset = 40;
  table.expect_keys({"sprite", "health", "radius", "guard", "score", "solid", "turns", "dive", "wander",
                     "follow", "guns", "lasers", "markers", "death_guns", "drops"});
  EnemyKind kind{.name = printable(table.key(), kMostTitleCharacters),
                 .sprite = file.art(table["sprite"], ArtKind::Enemy),
                 .armour = read_armour(table, 16, kCoreOffset),
                 .score = score_or(table["score"], 100),
                 .solid = table["solid"].flag_or(false),
                 .turns = table["turns"].flag_or(false),
                 .drift = read_drift(table),
                 .arms = read_arms(file, table),
                 .death_guns = read_death_guns(file, table["death_guns"]),
                 .drops = read_drops(table["drops"])};
  if (const TomlValue dive = table["dive"]) {
    dive.expect_keys({"start", "speed"});
    kind.dive = {ticks_or(dive["start"], 1),
                 static_cast<float>(dive["speed"].number(30, 1200) / kTicksPerSecond)};
  }
  return kind;
}

BossKind read_boss(StageFile& file, const TomlValue& table) {
  table.expect_keys(
      {"name", "sprite", "music", "radius", "score", "entrance", "death", "last_words", "attack"});
  BossKind kind{.name = read_title(table["name"]),
                .music = table["music"] ? file.art(table["music"], ArtKind::Tune) : "",
                .last_words = read_sentence(table["last_words"]),
                .entrance = path_or(file, table["entrance"], kBossDoor),
                .death = table["death"].choice_or(Death::Sink, kDeathNames),
                .score = score_or(table["score"], 20'000)};
  if (file.content.paths[kind.entrance].duration() > kLongestEntrance)
    table["entrance"].refuse(
        fmt::format("an entrance may take {} seconds at most", kLongestEntrance / kTicksPerSecond));
  const Attack first_form{.sprite = file.art(table["sprite"], ArtKind::Enemy),
                          .armour = {.radius = radius_or(table, 56)}};
  for (const TomlValue& item : table["attack"].items(kMostAttacks))
    kind.attacks.push_back(read_attack(file, item, kind.attacks.empty() ? first_form : kind.attacks.back()));
  if (std::ranges::none_of(kind.attacks,
                           [](const Attack& attack) { return attack.from == Difficulty::Easy; })) {
    table.refuse(fmt::format("a boss needs at least one [[boss.{}.attack]]{}", table.key(),
                             kind.attacks.empty() ? "" : " that is fought on easy"));
  }
  return kind;
}

}  // namespace wingmate::content
