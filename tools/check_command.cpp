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

struct Findings {
  std::vector<std::string> lines;  ///< The warnings, and then the summary of a good file.
  std::optional<std::string> mistake;
};

Findings examine(const std::filesystem::path& file, std::size_t threads) {
  std::vector<std::string> lines;
  const Result<content::SharedContent> content = content::load_files({file}, {}, nullptr, &lines);
  if (!content) return {std::move(lines), content.error()};
  for (std::string& warning : budget_warnings(**content, threads)) lines.push_back(std::move(warning));
  lines.push_back(
      fmt::format("{}: ok, {}{}", file.string(), summary_of(**content), art_summary_of((*content)->source)));
  return {std::move(lines)};
}

}  // namespace

Result<> check(const content::FileList& files, std::ostream& out, std::size_t threads) {
  // Those that the files leave over go to the stages of a pack.
  const std::size_t threads_each = threads / std::max<std::size_t>(files.size(), 1);
  std::vector<std::string> mistakes;
  in_parallel(
      files.size(), threads, [&](std::size_t index) { return examine(files[index], threads_each); },
      [&](const Findings& findings) {
        for (const std::string& line : findings.lines) out << line << '\n';
        if (findings.mistake) mistakes.push_back(*findings.mistake);
      });
  if (mistakes.empty()) return {};
  return fail("{}", fmt::join(mistakes, "\n"));
}

}  // namespace wingmate::tool
