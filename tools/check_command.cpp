#include "tools/check_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/budget_check.hpp"

namespace wingmate::tool {
namespace {

std::string summary_of(const content::Content& content) {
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
      out << file.string() << ": ok, " << summary_of(**content) << '\n';
    } else {
      mistakes.push_back(content.error());
    }
  }
  if (mistakes.empty()) return {};
  return fail("{}", fmt::join(mistakes, "\n"));
}

}  // namespace wingmate::tool
