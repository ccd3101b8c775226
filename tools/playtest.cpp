#include "tools/playtest.hpp"

#include <algorithm>
#include <set>

#include "client/session/autopilot.hpp"
#include "tools/logbook.hpp"

namespace wingmate::tool {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;

sim::ShipKind ship_of(const Playtest& playtest, Seat seat) {
  if (playtest.ships) return (*playtest.ships)[seat];
  return static_cast<sim::ShipKind>((playtest.rules.seed + seat) % content::kOwnShipKeys.size());
}

client::Autopilot pilot_of(const Playtest& playtest, Seat seat) {
  return client::Autopilot{mix_seed(playtest.rules.seed, seat), client::Autopilot::Role::Leader,
                           playtest.skill};
}

void count_tick(PlaytestResult& result, const sim::Scene& scene, const sim::Events& events) {
  result.stages += count_of(events, sim::EventKind::StageBegan);
  result.bosses += count_of(events, sim::EventKind::BossWarning);
  result.attacks += count_of(events, sim::EventKind::AttackBegan);
  result.kills += count_kills(scene, events);
  result.hits += count_of(events, sim::EventKind::ShipHit);
  result.peak_bullets = std::max(result.peak_bullets, scene.barrage.size());
}

}  // namespace

PlaytestResult fly(const content::Content& content, const Playtest& playtest) {
  const Tick most_ticks = content.stages[playtest.rules.first_stage].barrage ? 10 * kMinute : 600 * kMinute;
  PerSeat<client::Autopilot> pilots{pilot_of(playtest, 0), pilot_of(playtest, 1)};
  PlaytestResult result;
  std::set<std::uint32_t> kinds_met;
  sim::Scene scene;
  sim::Events events;
  for (sim::TickInput input{.start = playtest.rules};
       scene.run.phase != sim::Phase::Ending && scene.tick < most_ticks; input = {}) {
    for (Seat seat = 0; seat < playtest.players; ++seat) {
      sim::Buttons buttons = pilots[seat].fly(scene, content, seat);
      if (playtest.meddler && scene.run.phase != sim::Phase::GameOver)
        buttons = playtest.meddler(scene, seat, buttons);
      input.seats[seat] = {buttons, sim::Presence::Flying, ship_of(playtest, seat)};
    }
    events.clear();
    sim::step(scene, content, input, events);
    if (playtest.record) playtest.record(input);
    if (playtest.observer) playtest.observer(scene, events);
    for (const sim::Enemy& enemy : scene.enemies) kinds_met.insert(enemy.kind);
    count_tick(result, scene, events);
    if (playtest.ends_at_a_hit && result.hits > 0) break;
  }
  result.ticks = scene.tick;
  result.continues = scene.run.continues;
  result.cleared = scene.run.phase == sim::Phase::Ending && result.continues == 0;
  result.enemy_kinds = kinds_met.size();
  result.score = scene.score.points;
  result.checksum = sim::checksum(scene);
  return result;
}

}  // namespace wingmate::tool
