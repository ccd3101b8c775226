// Mends the slips in XML that libbulletml's parser lets pass, so that a strict parser can read the file.
#pragma once

#include <string>
#include <string_view>

namespace wingmate::pattern {

/// Quotes and separates attributes, closes the gap after a `<`, blanks whatever before the root is no
/// element, and drops what follows the root. Any other fault is left for the parser to find.
/// Line numbers stay as they were.
[[nodiscard]] std::string mend_loose_xml(std::string_view xml);

}  // namespace wingmate::pattern
