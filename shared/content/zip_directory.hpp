// The list at the end of a zip, checked and written afresh before PhysFS sees it.
//
// PhysFS builds a tree of every name before it can be asked how many there are, follows links, and cannot
// open "./a" or "a\b". So it gets a bounded list of plain files that are named by number.
#pragma once

#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate::content {

/// The name that the entry at `index` has after `number_entries`.
[[nodiscard]] std::string numbered_name(std::size_t index);

/// Rewrites the list in `zip`, and gives the entries' former names. The error follows the zip's name.
[[nodiscard]] Result<std::vector<std::string>> number_entries(std::string& zip, std::size_t most_entries);

}  // namespace wingmate::content
