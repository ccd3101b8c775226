#include "server/app/skipped_files.hpp"

#include <algorithm>

#include "shared/content/load.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace wingmate::server {
namespace {

bool is_named_by_a_stage(const std::filesystem::path& pattern, const content::Outline& loaded) {
  const auto is_it = [wanted = lowercase(pattern.filename().string())](const content::SourceName& named) {
    return lowercase(std::filesystem::path(named.name).filename().string()) == wanted;
  };
  return std::ranges::any_of(loaded.stages, [&](const content::StageOutline& stage) {
    return is_it(stage.file) || std::ranges::any_of(stage.patterns, is_it);
  });
}

/// Empty if it is not skipped, or if nobody would expect it to be played.
std::string_view why_skipped(const std::filesystem::path& path, const content::Outline& loaded) {
  const bool is_toml = has_extension(path, ".toml");
  if (path.filename().string().starts_with('.')) return is_toml ? "its name starts with a dot" : "";
  if (is_toml || has_extension(path, ".png") || has_extension(path, ".ogg")) return "";
  if (std::error_code unreadable; std::filesystem::is_directory(path, unreadable)) {
    if (content::stage_files(path).empty()) return "";
    return R"(folders are not searched for stages, and a pack is played with "pack")";
  }
  if (has_extension(path, ".zip")) return R"(a pack is played with "pack")";
  if (has_extension(path, ".xml")) return is_named_by_a_stage(path, loaded) ? "" : "no stage fires it";
  return "a stage's name ends in .toml";
}

}  // namespace

std::vector<std::string> skipped_files(const std::filesystem::path& folder, const content::Outline& loaded) {
  std::vector<std::string> lines;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
    if (const std::string_view why = why_skipped(entry.path(), loaded); !why.empty())
      lines.push_back(fmt::format("skipped {:?}: {}", entry.path().string(), why));
  }
  std::ranges::sort(lines);
  return lines;
}

}  // namespace wingmate::server
