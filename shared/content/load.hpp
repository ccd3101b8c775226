// Building content from files on disk, or from the source that a server sent. Both take the same checks.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "shared/content/content.hpp"
#include "shared/content/pack.hpp"
#include "shared/core/result.hpp"

namespace wingmate::content {

using SharedContent = std::shared_ptr<const Content>;

/// The stages that lie in `folder`, sorted by name.
[[nodiscard]] FileList stage_files(const std::filesystem::path& folder);
/// The stages that ship with the game, in order.
[[nodiscard]] FileList campaign_files();

/// Loads stages that follow one another, and `extras` that each stand alone. A file that ends in .xml
/// is one pattern played in place of a stage, and a pack stands for all its stages.
/// The error is "FILE:LINE: cause".
/// `touched`, if given, gets every file that was opened or looked for, even if loading fails.
/// `warnings`, if given, gets a "FILE:LINE: warning: cause" for whatever loads but is probably a slip.
[[nodiscard]] Result<SharedContent> load_files(const FileList& campaign, const FileList& extras = {},
                                               FileList* touched = nullptr,
                                               std::vector<std::string>* warnings = nullptr);

[[nodiscard]] Result<SharedContent> load_pack(const Pack& pack);

/// Opens no file, and trusts nothing in `source`.
[[nodiscard]] Result<SharedContent> load_source(Source source);

}  // namespace wingmate::content
