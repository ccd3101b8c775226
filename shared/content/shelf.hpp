// Where the files that a stage names are looked for: its folder on disk, or its folder in a pack.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate::content {

using FileList = std::vector<std::filesystem::path>;

/// Beside a stage, or at the top of a pack. A file of this name is never a stage.
inline constexpr std::string_view kShipsFile = "ships.toml";

struct StoredFile {
  std::string label;  ///< What messages call it.
  /// The error follows the file's name: "cannot be read: ...".
  std::function<Result<std::string>(std::size_t most_bytes)> read;
};

struct Shelf {
  std::string label;  ///< The same for all stages that lie together.
  /// Takes a name in any letter case, with either slash between folders.
  std::function<std::optional<StoredFile>(std::string name)> find;
};

/// `touched`, if given, gets each path that is read or looked for.
[[nodiscard]] StoredFile disk_file(const std::filesystem::path& path, FileList* touched);
/// A folder of the user's own, in which a name is a path. It should not outlive one load.
[[nodiscard]] Shelf disk_shelf(const std::filesystem::path& folder, FileList* touched);

}  // namespace wingmate::content
