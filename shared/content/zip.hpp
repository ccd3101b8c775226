// Reading a stranger's zip in memory, with PhysFS.
#pragma once

#include <string>
#include <vector>

#include "shared/content/shelf.hpp"

namespace wingmate::content {

/// Files and folders, in a zip or in a pack's folder.
inline constexpr std::size_t kMostPackEntries = 4096;

/// Each entry, labelled with its name as the zip spells it. Nothing is unpacked until it is read.
[[nodiscard]] Result<std::vector<StoredFile>> open_zip(std::string bytes);

}  // namespace wingmate::content
