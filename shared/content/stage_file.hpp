// One stage file while it is read: what its tables may refer to, and where they put what they define.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "shared/content/art.hpp"
#include "shared/content/content.hpp"
#include "shared/content/stage_values.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {

inline constexpr std::size_t kMostKinds = 1000;

/// The named definitions of one kind in a stage file, and where they begin in the content's list.
struct Definitions {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> by_lowercase_name;
  std::size_t first = 0;

  template <class T>
  void read(const TomlValue& table, std::vector<T>& list, const auto& read_one) {
    first = list.size();
    for (const TomlValue& member : table.members(kMostKinds)) {
      by_lowercase_name[lowercase(member.key())] = names.size();
      names.push_back(member.key());
      list.push_back(read_one(member));
    }
  }

  [[nodiscard]] std::uint32_t find(const TomlValue& name) const {
    // `choice` words the mistake, but it compares every name, which is too slow for each of many waves.
    const auto found = by_lowercase_name.find(lowercase(trim(name.text())));
    return first + (found != by_lowercase_name.end() ? found->second : name.choice(views_of(names)));
  }
};

struct StageFile {
  Content& content;
  const ArtFinder& find_art;
  /// The compiled pattern that a value names.
  std::function<std::shared_ptr<const pattern::Program>(const TomlValue& name)> program;
  /// Counts spawns and bullet looks against a limit: a short file can ask for very many of either.
  std::function<void(const TomlValue& cause, std::size_t count)> count_entries;
  /// Empty if nobody wants warnings.
  std::function<void(const TomlValue& place, const std::string& cause)> warn;

  Definitions paths;
  Definitions enemies;
  Definitions bosses;

  [[nodiscard]] std::string art(const TomlValue& name, ArtKind kind) const {
    return read_art(name, kind, find_art);
  }
};

}  // namespace wingmate::content
