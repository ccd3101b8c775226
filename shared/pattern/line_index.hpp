// Finds the line of a place that pugixml reports.
#pragma once

#include <pugixml.hpp>

#include <string_view>
#include <vector>

namespace wingmate::pattern {

class LineIndex {
 public:
  LineIndex(std::string_view file, pugi::xml_encoding encoding);

  /// From 1. pugixml's offsets count the bytes that the file has once it is converted to UTF-8.
  [[nodiscard]] std::size_t line_at(std::ptrdiff_t offset) const;

 private:
  std::vector<std::ptrdiff_t> starts_{0};
};

}  // namespace wingmate::pattern
