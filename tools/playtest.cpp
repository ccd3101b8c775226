#include "tools/playtest.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <span>

#include "client/session/autopilot.hpp"

namespace wingmate::tool {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;

struct StageResult {
  std::string file;
  PlaytestResult result;
};

std::size_t count_of(const sim::Events& events, sim::EventKind kind) {
  return std::count_if(events.begin(), events.end(),
                       [&](const sim::Event& event) { return event.kind == kind; });
}

nlohmann::ordered_json fields_of(const PlaytestResult& result) {
  return {{"ticks", result.ticks},
          {"cleared", result.cleared},
          {"stages", result.stages},
          {"enemy_kinds", result.enemy_kinds},
          {"bosses", result.bosses},
          {"hits", result.hits},
          {"score", result.score},
          {"peak_bullets", result.peak_bullets},
          {"checksum", fmt::format("{:016x}", result.checksum)}};
}

PlaytestResult total_of(std::span<const StageResult> runs) {
  PlaytestResult total{.cleared = !runs.empty()};
  for (const auto& [file, result] : runs) {
    total.ticks += result.ticks;
    total.cleared &= result.cleared;
    total.stages += result.stages;
    total.enemy_kinds += result.enemy_kinds;
    total.bosses += result.bosses;
    total.hits += result.hits;
    total.score += result.score;
    total.peak_bullets = std::max(total.peak_bullets, result.peak_bullets);
    total.checksum = std::rotl(total.checksum, 1) ^ result.checksum;
  }
  return total;
}

std::vector<StageResult> fly_each(const content::Content& content, std::uint32_t first, Playtest playtest) {
  std::vector<StageResult> runs;
  playtest.rules.one_stage = true;
  for (std::uint32_t stage = first; stage < content.stages.size(); ++stage) {
    playtest.rules.first_stage = stage;
    runs.push_back({content.source.outline.stages[stage].file.name, fly(content, playtest)});
  }
  return runs;
}

std::string report_of(std::span<const StageResult> runs) {
  nlohmann::ordered_json report = fields_of(total_of(runs));
  for (const auto& [file, result] : runs) {
    nlohmann::ordered_json run{{"file", file}};
    run.update(fields_of(result));
    report["runs"].push_back(std::move(run));
  }
  // A file's name need not be UTF-8.
  return report.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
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
          sim::Presence::Flying, static_cast<sim::ShipKind>((seed + seat) % content::kOwnShipKeys.size())};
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
  result.score = scene.score.points;
  result.checksum = sim::checksum(scene);
  return result;
}

std::string to_json(const PlaytestResult& result) { return fields_of(result).dump(); }

Result<> playtest(const server::GameFlags& flags, int players, std::ostream& out) {
  const Result<server::Game> game = server::load_game(flags);
  if (!game) return tl::unexpected(game.error());
  const content::Content& content = *game->content;
  const Playtest flight{game->options.rules, players};
  if (flags.stages_folder.empty()) {
    out << to_json(fly(content, flight)) << '\n';
    return {};
  }
  const std::uint32_t first_in_folder = content.source.outline.campaign_length;
  if (first_in_folder == content.stages.size()) {
    return fail("the stages folder {} has no .toml stage to fly", flags.stages_folder.string());
  }
  out << report_of(fly_each(content, flags.stage.empty() ? first_in_folder : 0, flight)) << '\n';
  return {};
}

}  // namespace wingmate::tool
