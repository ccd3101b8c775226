#include "shared/content/wave_reader.hpp"

#include <algorithm>

#include "shared/content/slips.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostWaves = 10'000;

/// Makes the entry that adds `item` to the end of `list`.
template <class T>
Spawn spawn_of(const TomlValue& table, Spawn::What what, std::vector<T>& list, T item) {
  list.push_back(std::move(item));
  return {
      .what = what, .kind = static_cast<std::uint32_t>(list.size() - 1), .condition = read_condition(table)};
}

/// Sends `count` of `spawn` along the wave's path, or as many pairs.
void send_along_path(StageFile& file, const TomlValue& table, Spawn spawn, std::vector<Spawn>& timeline) {
  const double time = table["time"].number(0, kLongestSeconds);
  spawn.course.path = file.paths.find(table["path"]);
  const std::int64_t count = table["count"].integer_or(1, 1, 200);
  const double every = table["every"].number_or(0.4, 0, 60);
  const Vec2 at = read_offset(table["at"]);
  const Vec2 step = read_offset(table["step"]);
  const TomlValue mirror = table["mirror"];
  const bool both = mirror && !mirror.is_flag();
  if (both && lowercase(mirror.text()) != "both") mirror.refuse(R"("mirror" must be true, false or "both")");
  file.count_entries(table, count * 2);
  for (std::int64_t i = 0; i < count; ++i) {
    spawn.time = to_ticks(time + every * static_cast<double>(i));
    spawn.course.shift = at + step * static_cast<float>(i);
    if (both) {
      spawn.course.mirrored = false;
      timeline.push_back(spawn);
    }
    spawn.course.mirrored = both || mirror.flag_or(false);
    timeline.push_back(spawn);
  }
}

void add_enemies(StageFile& file, const TomlValue& table, std::vector<Spawn>& timeline) {
  table.expect_keys({"time", "enemy", "path", "at", "count", "every", "step", "scatter", "mirror", "players",
                     "from", "to", "gift"});
  const std::size_t first = timeline.size();
  send_along_path(file, table,
                  {.kind = file.enemies.find(table["enemy"]),
                   .scatter = read_offset(table["scatter"]),
                   .condition = read_condition(table)},
                  timeline);
  if (table["gift"]) timeline.back().gift = table["gift"].choice_or(PickupKind::Gem, kPickupNames);
  warn_of_wave(file, table, std::span(timeline).subspan(first));
}

void add_scenery(StageFile& file, const TomlValue& table, std::vector<Spawn>& timeline) {
  table.expect_keys({"time", "scenery", "size", "spin", "path", "at", "count", "every", "step", "mirror"});
  const Scenery scenery{file.art(table["scenery"], ArtKind::Scenery), float_or(table["size"], 1, 0.1, 4),
                        rate_or(table["spin"], 0, -360, 360)};
  send_along_path(file, table, spawn_of(table, Spawn::What::Scenery, file.content.scenery, scenery),
                  timeline);
}

/// A boss, a line or a change of background.
Spawn read_single_entry(StageFile& file, const TomlValue& table) {
  if (table["boss"]) {
    table.expect_keys({"time", "boss"});
    return {.what = Spawn::What::Boss, .kind = file.bosses.find(table["boss"])};
  }
  if (table["say"]) {
    table.expect_keys({"time", "say", "by", "seconds", "players", "from", "to"});
    return spawn_of(table, Spawn::What::Line, file.content.lines,
                    {table["by"] ? read_title(table["by"]) : "", read_sentence(table["say"]),
                     ticks_or(table["seconds"], 4, 1, 30)});
  }
  table.expect_keys({"time", "background", "pace"});
  return spawn_of(table, Spawn::What::Backdrop, file.content.backdrops,
                  {file.art(table["background"], ArtKind::Background), float_or(table["pace"], 1, -10, 10)});
}

void sort_by_time(std::vector<Spawn>& timeline) {
  std::stable_sort(timeline.begin(), timeline.end(),
                   [](const Spawn& a, const Spawn& b) { return a.time < b.time; });
  timeline.shrink_to_fit();
}

}  // namespace

std::vector<Spawn> read_timeline(StageFile& file, const TomlValue& list) {
  std::vector<Spawn> timeline;
  for (const TomlValue& table : list.items(kMostWaves)) {
    if (table["scenery"]) {
      add_scenery(file, table, timeline);
    } else if (table["boss"] || table["say"] || table["background"]) {
      timeline.push_back(read_single_entry(file, table));
      timeline.back().time = to_ticks(table["time"].number(0, kLongestSeconds));
    } else {
      add_enemies(file, table, timeline);
    }
  }
  sort_by_time(timeline);
  return timeline;
}

std::vector<Spawn> read_escorts(StageFile& file, const TomlValue& list) {
  std::vector<Spawn> timeline;
  for (const TomlValue& table : list.items(kMostWaves)) add_enemies(file, table, timeline);
  sort_by_time(timeline);
  return timeline;
}

}  // namespace wingmate::content
