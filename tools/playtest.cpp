#include "tools/playtest.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "client/session/autopilot.hpp"

namespace wingmate::tool {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;

std::size_t count_of(const sim::Events& events, sim::EventKind kind) {
  return std::count_if(events.begin(), events.end(),
                       [&](const sim::Event& event) { return event.kind == kind; });
}

}  // namespace

PlaytestResult fly(const content::Content& content, const Playtest& playtest) {
  const std::uint32_t seed = playtest.rules.seed;
  const Tick most_ticks = content.stages[playtest.rules.first_stage].barrage ? 10 * kMinute : 600 * kMinute;
  PerSeat<client::Autopilot> autopilots{client::Autopilot{mix_seed(seed, 0)},
                                        client::Autopilot{mix_seed(seed, 1)}};
  PlaytestResult result;
  std::set<std::uint32_t> kinds_met;
  sim::Scene scene;
  sim::Events events;
  for (sim::TickInput input{.start = playtest.rules};
       scene.run.phase != sim::Phase::Ending && scene.tick < most_ticks; input = {}) {
    for (int seat = 0; seat < playtest.players; ++seat) {
      const bool stands_in = playtest.pilot && scene.run.phase != sim::Phase::GameOver;
      input.seats[seat] = {
          stands_in ? playtest.pilot(scene, seat) : autopilots[seat].fly(scene, content, seat),
          sim::Presence::Flying, static_cast<sim::ShipKind>((seed + seat) % 2)};
    }
    events.clear();
    sim::step(scene, content, input, events);
    if (playtest.observer) playtest.observer(scene, events);
    for (const sim::Enemy& enemy : scene.enemies) kinds_met.insert(enemy.kind);
    result.stages += count_of(events, sim::EventKind::StageBegan);
    result.bosses += count_of(events, sim::EventKind::BossWarning);
    result.hits += count_of(events, sim::EventKind::ShipHit);
    result.peak_bullets = std::max(result.peak_bullets, scene.barrage.size());
  }
  result.ticks = scene.tick;
  result.cleared = scene.run.phase == sim::Phase::Ending && scene.run.continues == 0;
  result.enemy_kinds = kinds_met.size();
  result.score = scene.ships[0].score + scene.ships[1].score;
  result.checksum = sim::checksum(scene);
  return result;
}

std::string to_json(const PlaytestResult& result) {
  return nlohmann::ordered_json{{"ticks", result.ticks},
                                {"cleared", result.cleared},
                                {"stages", result.stages},
                                {"enemy_kinds", result.enemy_kinds},
                                {"bosses", result.bosses},
                                {"hits", result.hits},
                                {"score", result.score},
                                {"peak_bullets", result.peak_bullets},
                                {"checksum", fmt::format("{:016x}", result.checksum)}}
      .dump();
}

}  // namespace wingmate::tool
