// Which of an element's children take part. libbulletml checks no structure: each element picks out
// what it wants and passes over the rest, and patterns in the wild lean on that.
#pragma once

#include <span>

#include "shared/pattern/document.hpp"

namespace wingmate::pattern {

/// Gives `parent` those of `found` that libbulletml would use, and marks what cannot run.
void adopt_children(Element& parent, std::span<Element* const> found, Warnings& warnings);

/// The first need of its rule that `element` does not meet, or the empty set.
[[nodiscard]] TagSet unmet_need(const Element& element);

/// Why an element has no place where it stands, such as "<speed> cannot be inside <action>".
[[nodiscard]] std::string describe_misplaced(const Element& element);

}  // namespace wingmate::pattern
