#include "shared/content/own_art.hpp"

#include <algorithm>
#include <vector>

#include "shared/content/ship_model.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::content {
namespace {

std::vector<std::string> installed_names(ArtKind kind) {
  // Their folder also holds flames and pods.
  if (kind == ArtKind::Ship) return {kOwnShipKeys.begin(), kOwnShipKeys.end()};
  const ArtSpec& spec = spec_of(kind);
  const bool is_tune = kind == ArtKind::Tune;
  const std::string_view extension = is_tune ? ".ogg" : kind == ArtKind::Background ? "" : ".svg";
  const std::string_view ending = spec.by_seat ? spec.layers[0].own : "";
  std::vector<std::string> names;
  for (const auto& file :
       list_files(assets_folder() / (is_tune ? "sounds" : "sprites") / spec.folder, extension)) {
    const std::string stem = file.stem().string();
    const bool is_a_layer = file.stem().has_extension() || !stem.ends_with(ending);
    if (!is_a_layer) names.push_back(stem.substr(0, stem.size() - ending.size()));
  }
  return names;
}

}  // namespace

Result<std::string> OwnArt::find(ArtKind kind, const std::string& name) {
  constexpr std::size_t kMostQuoted = 60;
  const auto [place, is_new] = names_.try_emplace(kind);
  std::vector<std::string>& names = place->second;
  if (is_new) names = installed_names(kind);
  if (names.empty() || std::ranges::find(names, name) != names.end()) return name;
  return fail("unknown {} \"{}\"{}", spec_of(kind).noun, printable(name, kMostQuoted),
              suggestion(name, std::vector<std::string_view>(names.begin(), names.end())));
}

}  // namespace wingmate::content
