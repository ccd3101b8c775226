#include "tools/verify_command.hpp"

#include <nlohmann/json.hpp>

#include "client/replay/rerun.hpp"

namespace wingmate::tool {

Result<> verify(const std::filesystem::path& file, std::ostream& out) {
  const Result<replay::Replay> replay = replay::Replay::read(file);
  if (!replay) return tl::unexpected(replay.error());
  const content::SharedContent campaign = content::load_files(content::campaign_files()).value_or(nullptr);
  const auto [ticks, covered_ticks, progress, objection] = replay::verify(*replay, campaign);
  const replay::Head& head = replay->head();
  out << nlohmann::ordered_json{{"ticks", ticks},
                                {"score", progress.score},
                                {"verified", objection.empty()},
                                {"best_score", progress.best_score},
                                {"continues", progress.continues},
                                {"cleared", progress.cleared},
                                {"covered_ticks", covered_ticks},
                                {"mode", head.title.mode},
                                {"difficulty", head.title.difficulty},
                                {"subject", head.title.subject},
                                {"own_stages", campaign && campaign->digest == head.content_digest},
                                {"crew", replay->crew()}}
      << '\n';
  if (objection.empty()) return {};
  return fail("{}: the score cannot be proved: {}", file.string(), objection);
}

}  // namespace wingmate::tool
