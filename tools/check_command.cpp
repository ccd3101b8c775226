#include "tools/check_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/budget_check.hpp"

namespace wingmate::tool {
namespace {

std::string art_summary_of(const content::Source& source) {
  if (source.art.empty()) return {};
  std::size_t bytes = 0;
  for (const content::ArtFile& file : source.art) bytes += file.bytes().size();
  return fmt::format(", {} {} in {} bytes", source.art.size(),
                     source.art.size() == 1 ? "picture or tune" : "pictures and tunes", bytes);
}

std::string summary_of(const content::Content& content) {
  if (const std::string& pack = content.source.outline.pack; !pack.empty()) {
    std::vector<std::string_view> names;
    for (const content::Stage& stage : content.stages) names.emplace_back(stage.name);
    return fmt::format(R"(the pack "{}", which plays "{}")", pack, fmt::join(names, R"(", ")"));
  }
  const content::Stage& stage = content.stages.front();
  if (stage.barrage) return "a pattern";
  return fmt::format("\"{}\", {} s, {} entries on the timeline, {} kinds of enemy, {} of boss", stage.name,
                     stage.timeline.back().time / kTicksPerSecond, stage.timeline.size(),
                     content.enemies.size(), content.bosses.size());
}

}  // namespace

Result<> check(const content::FileList& files, std::ostream& out) {
  std::vector<std::string> mistakes;
  for (const std::filesystem::path& file : files) {
    std::vector<std::string> warnings;
    const Result<content::SharedContent> content = content::load_files({file}, {}, nullptr, &warnings);
    for (const std::string& warning : warnings) out << warning << '\n';
    if (content) {
      for (const std::string& warning : budget_warnings(**content)) out << warning << '\n';
      out << file.string() << ": ok, " << summary_of(**content) << art_summary_of((*content)->source) << '\n';
    } else {
      mistakes.push_back(content.error());
    }
  }
  if (mistakes.empty()) return {};
  return fail("{}", fmt::join(mistakes, "\n"));
}

}  // namespace wingmate::tool
