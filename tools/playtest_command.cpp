#include "tools/playtest_command.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "client/replay/recorder.hpp"
#include "server/runtime/flags.hpp"
#include "shared/system/process.hpp"
#include "shared/system/storage.hpp"
#include "tools/logbook.hpp"
#include "tools/playtest.hpp"

namespace wingmate::tool {
namespace {

using nlohmann::ordered_json;

ordered_json fields_of(const PlaytestResult& result) {
  return {{"ticks", result.ticks},
          {"cleared", result.cleared},
          {"stages", result.stages},
          {"enemy_kinds", result.enemy_kinds},
          {"bosses", result.bosses},
          {"attacks", result.attacks},
          {"kills", result.kills},
          {"hits", result.hits},
          {"continues", result.continues},
          {"score", result.score},
          {"peak_bullets", result.peak_bullets},
          {"checksum", fmt::format("{:016x}", result.checksum)}};
}

void add_run(PlaytestResult& total, const PlaytestResult& result) {
  total.ticks += result.ticks;
  total.cleared &= result.cleared;
  total.stages += result.stages;
  total.enemy_kinds += result.enemy_kinds;
  total.bosses += result.bosses;
  total.attacks += result.attacks;
  total.kills += result.kills;
  total.hits += result.hits;
  total.continues += result.continues;
  total.score += result.score;
  total.peak_bullets = std::max(total.peak_bullets, result.peak_bullets);
  total.checksum = std::rotl(total.checksum, 1) ^ result.checksum;
}

/// The mean of one run, to two places.
double per_run(const Stretch& stretch, std::uint64_t sum, double unit = 1) {
  return std::round(100 * static_cast<double>(sum) / unit / static_cast<double>(stretch.runs)) / 100;
}

ordered_json details_of(const std::string& name, const Stretch& stretch) {
  return {{"name", name},
          {"runs", stretch.runs},
          {"seconds", per_run(stretch, stretch.ticks, kTicksPerSecond)},
          {"broken", stretch.broken},
          {"timed_out", stretch.timed_out},
          {"hits", per_run(stretch, stretch.hits)},
          {"continues", per_run(stretch, stretch.continues)},
          {"peak_bullets", stretch.peak_bullets},
          {"kills", per_run(stretch, stretch.kills)},
          {"score", std::llround(per_run(stretch, stretch.score))}};
}

ordered_json details_of(const content::Content& content, const Logbook& logbook) {
  ordered_json stages = ordered_json::array();
  for (const auto& [index, stage] : logbook.stages()) {
    ordered_json entry = details_of(content.stages[index].name, stage.whole);
    entry["empty_seconds"] = per_run(stage.whole, stage.whole.empty_ticks, kTicksPerSecond);
    entry["attacks"] = ordered_json::array();
    for (const auto& [which, attack] : stage.attacks) {
      const content::BossKind& boss = content.bosses[which.first];
      ordered_json line{{"boss", boss.name}};
      line.update(details_of(boss.attacks[which.second].name, attack));
      entry["attacks"].push_back(std::move(line));
    }
    stages.push_back(std::move(entry));
  }
  return stages;
}

std::optional<PerSeat<sim::ShipKind>> ships_named(const content::Content& content, std::uint32_t stage,
                                                  std::span<const std::string> names) {
  if (names.empty()) return std::nullopt;
  return PerSeat<sim::ShipKind>{server::choose_ship(names.front(), content, stage),
                                server::choose_ship(names.back(), content, stage)};
}

/// The stages at which runs begin: from the first to just before the second.
std::pair<std::uint32_t, std::uint32_t> first_stages(const content::Content& content,
                                                     const PlaytestOptions& options) {
  const std::uint32_t in_campaign = content.source.outline.campaign_length;
  if (!options.game.stages_folder.empty())
    return {options.game.stage.empty() ? in_campaign : 0, content.stages.size()};
  const auto stage = static_cast<std::uint32_t>(options.only_stage.value_or(1));
  if (stage > in_campaign)
    throw CLI::ValidationError("--only-stage", fmt::format("{} is not from 1 to {}", stage, in_campaign));
  return {stage - 1, stage};
}

ordered_json fly_all(const content::Content& content, sim::Rules rules, const PlaytestOptions& options,
                     replay::Recorder* recorder) {
  const bool has_folder = !options.game.stages_folder.empty();
  rules.one_stage = has_folder || options.only_stage;
  if (rules.one_stage && rules.mode != sim::Mode::Campaign)
    throw CLI::ValidationError("--mode", "only the campaign can be flown one stage at a time");
  Logbook logbook;
  Playtest flight{rules, options.players, options.skill};
  if (options.details) flight.observer = std::bind_front(&Logbook::note, &logbook);
  if (recorder != nullptr) flight.record = std::bind_front(&replay::Recorder::step, recorder);
  PlaytestResult total{.cleared = true};
  ordered_json runs = ordered_json::array();
  for (auto [stage, end] = first_stages(content, options); stage < end; ++stage) {
    flight.rules.first_stage = stage;
    flight.ships = ships_named(content, stage, options.ships);
    for (int run = 0; run < options.runs; ++run) {
      flight.rules.seed = rules.seed + run;
      const PlaytestResult result = fly(content, flight);
      add_run(total, result);
      runs.push_back({{"file", content.source.outline.stages[stage].file.name}, {"seed", flight.rules.seed}});
      runs.back().update(fields_of(result));
    }
  }
  ordered_json report = fields_of(total);
  if (has_folder || options.runs > 1) report["runs"] = std::move(runs);
  if (options.details) report["details"] = details_of(content, logbook);
  return report;
}

}  // namespace

Result<> playtest(const PlaytestOptions& options, std::ostream& out) {
  const Result<server::Game> game = server::load_game(options.game);
  if (!game) return tl::unexpected(game.error());
  const content::Content& content = *game->content;
  const std::filesystem::path& folder = options.game.stages_folder;
  if (!folder.empty() && content.source.outline.campaign_length == content.stages.size())
    return fail("the stages folder {} has no .toml stage to fly", folder.string());
  std::optional<replay::Recorder> recorder;
  if (!options.record.empty()) {
    const auto own_digest = options.game.stage.empty() ? std::optional(content.digest) : std::nullopt;
    recorder.emplace(game->content, replay::RecorderOptions{today(), own_digest}, sim::Scene{});
    recorder->set_names({"Autopilot", options.players > 1 ? "Autopilot 2" : ""});
  }
  // A file's name need not be UTF-8.
  out << fly_all(content, game->options.rules, options, recorder ? &*recorder : nullptr)
             .dump(-1, ' ', false, ordered_json::error_handler_t::replace)
      << '\n';
  if (!recorder) return {};
  recorder->finish();
  const Bytes file = recorder->take_bytes();
  return write_file_atomically(options.record, {reinterpret_cast<const char*>(file.data()), file.size()},
                               Access::Usual);
}

}  // namespace wingmate::tool
