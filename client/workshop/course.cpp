#include "client/workshop/course.hpp"

namespace wingmate::workshop {
namespace {

constexpr Tick kPatternLength = 60 * kTicksPerSecond;
/// Time for a stage's last wave to fly its course.
constexpr Tick kLastWaveTicks = 10 * kTicksPerSecond;
/// A seek leaves out the waves that entered longer ago than this.
constexpr Tick kLongestRunUp = 60 * kTicksPerSecond;

}  // namespace

Course::Course(const content::Content& content) {
  const std::vector<content::Spawn>& spawns = content.stages[0].timeline;
  const auto add = [&](Leg leg) {
    leg.start = legs_.empty() ? 0 : length();
    if (leg.length > 0) legs_.push_back(std::move(leg));
  };
  if (spawns.empty()) add({.name = "Pattern", .length = kPatternLength});
  Tick time = 0;
  std::uint32_t next = 0;
  for (std::uint32_t i = 0; i < spawns.size(); ++i) {
    if (!spawns[i].is_boss) continue;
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

const Leg& Course::leg_at(Tick place) const {
  return *std::prev(std::ranges::upper_bound(legs_, std::max(place, 0), {}, &Leg::start));
}

Tick Course::place_of(const sim::Scene& scene) const {
  const auto leg = std::find_if(legs_.rbegin(), legs_.rend(), [&](const Leg& each) {
    return each.next <= scene.timeline.next && (!scene.boss || each.attack == scene.boss->attack);
  });
  if (leg == legs_.rend()) return 0;
  const Tick since_leg = leg->attack ? leg->length : scene.timeline.time - leg->time;
  return leg->start + std::min(scene.boss ? scene.boss->attack_age : since_leg, leg->length - 1);
}

Tick Course::wind(sim::Scene& scene, const content::Content& content, Tick place) const {
  const std::vector<content::Spawn>& spawns = content.stages[0].timeline;
  const Leg& leg = leg_at(place);
  const Tick into = std::clamp(place - leg.start, 0, leg.length - 1);
  if (spawns.empty()) return std::max(into - scene.timeline.time, 0);
  const Tick run_up = leg.attack ? into : std::min(into, kLongestRunUp);
  const Tick time = leg.time + into - run_up;
  const std::uint32_t next =
      std::ranges::lower_bound(spawns.begin() + leg.next, spawns.end(), time, {}, &content::Spawn::time) -
      spawns.begin();
  scene.enemies.clear();
  scene.boss.reset();
  // Ids seed the random streams, so these are the ids of a run from the start.
  scene.timeline = {.time = time, .next = next, .sent = next};
  scene.run.stage_age = leg.start + into - run_up;
  if (!leg.attack) return run_up;
  sim::Events ignored;
  sim::spawn_boss({scene, content, {}, ignored}, next, spawns[next - 1].kind, *leg.attack);
  scene.boss->phase_left = 1;
  return run_up + 1;
}

}  // namespace wingmate::workshop
