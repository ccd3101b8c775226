// What the columns of a picture track mean. Each file has its own, so that a later release finds by name
// what it still draws.
#pragma once

#include <string>
#include <vector>

namespace wingmate::replay {

struct ColumnLegend {
  std::string name;  ///< Such as "centre.x".
  double unit = 1;
  bool glides = false;
  std::vector<std::string> choices;

  void serialize(auto& archive) { archive(name, unit, glides, choices); }
};

struct ListLegend {
  std::string name;
  std::vector<ColumnLegend> columns;

  void serialize(auto& archive) { archive(name, columns); }
};

using Legend = std::vector<ListLegend>;

/// That of the files which this release writes.
[[nodiscard]] const Legend& own_legend();

}  // namespace wingmate::replay
