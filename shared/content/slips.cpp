#include "shared/content/slips.hpp"

#include <algorithm>

namespace wingmate::content {
namespace {

bool ever_on_field(const Content& content, const Spawn& spawn) {
  constexpr Tick kLooks = 200;
  const Tick duration = content.paths[spawn.course.path].duration();
  const Drift& drift = content.enemies[spawn.kind].drift;
  const float leeway = length(spawn.scatter) + drift.wander + (drift.follow > 0 ? kFieldWidth : 0);
  for (Tick look = 0; look <= kLooks; ++look) {
    if (on_field(spawn.course.at(content.paths, duration * look / kLooks), leeway)) return true;
  }
  return false;
}

void warn_of_late_starts(const StageFile& file, const TomlValue& table, Tick life, std::string_view end) {
  for (const auto& [key, noun] : {std::pair{"guns", "gun"}, {"lasers", "laser"}, {"markers", "marker"}}) {
    for (const TomlValue& item : table[key].items(kMostGuns)) {
      if (ticks_or(item["start"], 0) <= life) continue;
      file.warn(item["start"], fmt::format("this {} never fires: {} after {:g} seconds", noun, end,
                                           static_cast<double>(life) / kTicksPerSecond));
    }
  }
}

}  // namespace

void warn_of_wave(const StageFile& file, const TomlValue& table, std::span<const Spawn> wave) {
  constexpr float kEdgeLeeway = 8;
  const Content& content = file.content;
  const EnemyKind& kind = content.enemies[wave.front().kind];
  if (!file.warn || kind.dive) return;
  if (std::ranges::none_of(wave, [&](const Spawn& spawn) { return ever_on_field(content, spawn); }))
    return file.warn(table["path"], "this wave is never on the field");
  for (const Spawn& spawn : wave) {
    const Vec2 end = spawn.course.at(content.paths, kNever);
    if (!on_field(end, -kEdgeLeeway)) continue;
    return file.warn(table["path"],
                     fmt::format("\"{}\" vanishes in view, at ({:g}, {:g}); end its path outside the field",
                                 kind.name, end.x, end.y));
  }
}

void warn_of_attack(const StageFile& file, const TomlValue& table, const Attack& attack) {
  if (!file.warn) return;
  const Path& path = file.content.paths[attack.path];
  if (path.duration() < attack.timeout &&
      !within(path.points.front().position, path.points.back().position, 1))
    file.warn(table["path"], "the boss jumps back to the start of its path; end the path where it starts");
  warn_of_late_starts(file, table, attack.timeout, "the attack ends");
}

void warn_of_idle_arms(const StageFile& file, const TomlValue& enemies, const Stage& stage) {
  if (!file.warn) return;
  const Content& content = file.content;
  std::map<std::size_t, Tick> longest_lives;
  const auto lives_for = [&](std::size_t kind, Tick life) {
    longest_lives[kind] = std::max(longest_lives[kind], life);
  };
  const auto fly = [&](const std::vector<Spawn>& timeline) {
    for (const Spawn& spawn : timeline) {
      if (spawn.is_enemy())
        lives_for(spawn.kind,
                  content.enemies[spawn.kind].dive ? kNever : content.paths[spawn.course.path].duration());
    }
  };
  fly(stage.timeline);
  for (const BossKind& boss : std::span(content.bosses).subspan(file.bosses.first)) {
    for (const Attack& attack : boss.attacks) {
      fly(attack.escorts);
      for (const Part& part : attack.parts) lives_for(part.kind, attack.timeout);
    }
  }
  const std::vector<TomlValue> tables = enemies.members(kMostKinds);
  for (const auto& [kind, life] : longest_lives)
    warn_of_late_starts(file, tables[kind - file.enemies.first], life, "its enemy is gone");
}

}  // namespace wingmate::content
