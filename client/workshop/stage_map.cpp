#include "client/workshop/stage_map.hpp"

namespace wingmate::workshop {
namespace {

constexpr Tick kPatternLength = 60 * kTicksPerSecond;
/// Time for a stage's last wave to fly its course.
constexpr Tick kLastWaveTicks = 10 * kTicksPerSecond;
/// A seek leaves out the waves that entered longer ago than this.
constexpr Tick kLongestRunUp = 60 * kTicksPerSecond;

}  // namespace

StageMap::StageMap(const content::Content& content) {
  const std::vector<content::Spawn>& spawns = content.stages[0].timeline;
  const auto add = [&](Section section) {
    section.start = sections_.empty() ? 0 : length();
    if (section.length > 0) sections_.push_back(std::move(section));
  };
  if (spawns.empty()) add({.name = "Pattern", .length = kPatternLength});
  Tick time = 0;
  std::uint32_t next = 0;
  for (std::uint32_t i = 0; i < spawns.size(); ++i) {
    if (!spawns[i].is_boss()) continue;
    add({.name = "Waves", .length = spawns[i].time - time, .time = time, .next = next});
    time = spawns[i].time;
    next = i + 1;
    const std::vector<content::Attack>& attacks = content.bosses[spawns[i].kind].attacks;
    for (std::uint32_t attack = 0; attack < attacks.size(); ++attack) {
      add({.name = attacks[attack].name,
           .length = attacks[attack].timeout,
           .time = time,
           .next = next,
           .attack = attack});
    }
  }
  if (next < spawns.size()) {
    add({.name = "Waves", .length = spawns.back().time - time + kLastWaveTicks, .time = time, .next = next});
  }
}

const Section& StageMap::section_at(Tick place) const {
  return *std::prev(std::ranges::upper_bound(sections_, std::max(place, 0), {}, &Section::start));
}

Tick StageMap::place_of(const sim::Scene& scene) const {
  const auto section = std::find_if(sections_.rbegin(), sections_.rend(), [&](const Section& each) {
    return each.next <= scene.timeline.next && (!scene.boss || each.attack == scene.boss->attack);
  });
  if (section == sections_.rend()) return 0;
  const Tick into_section = section->attack ? section->length : scene.timeline.time - section->time;
  return section->start + std::min(scene.boss ? scene.boss->attack_age : into_section, section->length - 1);
}

Tick StageMap::wind(sim::Scene& scene, const content::Content& content, Tick place) const {
  const std::vector<content::Spawn>& spawns = content.stages[0].timeline;
  const Section& section = section_at(place);
  const Tick into = std::clamp(place - section.start, 0, section.length - 1);
  if (spawns.empty()) return std::max(into - scene.timeline.time, 0);
  const Tick run_up = section.attack ? into : std::min(into, kLongestRunUp);
  const Tick time = section.time + into - run_up;
  const std::uint32_t next =
      std::ranges::lower_bound(spawns.begin() + section.next, spawns.end(), time, {}, &content::Spawn::time) -
      spawns.begin();
  scene.enemies.clear();
  scene.boss.reset();
  // Ids seed the random streams, so these are the ids of a run from the start.
  scene.timeline = {.time = time, .next = next, .sent = next};
  scene.run.stage_age = section.start + into - run_up;
  if (!section.attack) return run_up;
  sim::Events ignored;
  sim::spawn_boss({scene, content, {}, ignored}, next, spawns[next - 1].kind, *section.attack);
  scene.boss->phase_left = 1;
  return run_up + 1;
}

}  // namespace wingmate::workshop
