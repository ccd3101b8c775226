#include "shared/sim/comparing.hpp"

#include <span>

#include "shared/core/archive.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

/// Each stage of the campaign, followed by its patterns.
std::vector<std::string_view> campaign_texts(const content::Source& source) {
  std::vector<std::string_view> texts;
  for (const content::StageOutline& stage :
       std::span(source.outline.stages).first(source.outline.campaign_length)) {
    texts.emplace_back(source.texts[stage.file.text]);
    for (const content::SourceName& pattern : stage.patterns) {
      texts.emplace_back(pattern.name);
      // A server may list a pattern that no stage loads, so nothing has checked this index.
      if (pattern.text < source.texts.size()) texts.emplace_back(source.texts[pattern.text]);
    }
  }
  return texts;
}

}  // namespace

bool is_campaign(const content::Content& content, const content::Content* campaign) {
  if (&content == campaign || !content.source.outline.pack.empty()) return true;
  return campaign != nullptr && campaign_texts(content.source) == campaign_texts(campaign->source);
}

bool is_practice(const Rules& rules) { return rules.first_stage != 0 || rules.one_stage || rules.drill; }

std::string_view why_unlike(const Rules& rules, const content::Content& content,
                            const content::Content* campaign) {
  if (!is_campaign(content, campaign)) return "these stages are not this game's own campaign";
  if (rules.endless) return "play is endless";
  return rules.fixed_rank ? "the patterns' rank is fixed" : "";
}

std::string edition_of(const content::Content& content) {
  std::vector<std::uint64_t> texts;
  for (const std::string_view text : campaign_texts(content.source))
    texts.push_back(XXH3_64bits(text.data(), text.size()));
  const std::string& pack = content.source.outline.pack;
  return fmt::format("{}{}#{:08x}", pack, pack.empty() ? "" : " ",
                     static_cast<std::uint32_t>(checksum_of(texts)));
}

std::uint32_t leg_number(const Scene& scene) {
  return 1 + (scene.rules.mode == Mode::Gauntlet ? scene.gauntlet.fight : scene.run.stage);
}

std::string feat_text(Mode mode, std::uint32_t leg, bool cleared, std::uint32_t continues) {
  std::string feat =
      cleared ? "All clear" : fmt::format("{} {}", mode == Mode::Gauntlet ? "Fight" : "Stage", leg);
  if (continues > 0) feat += fmt::format(", {} continue{}", continues, continues > 1 ? "s" : "");
  return feat;
}

}  // namespace wingmate::sim
