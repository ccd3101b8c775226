// Changing one value in a TOML text that a person wrote, and leaving every other byte as it was.
#pragma once

#include <string>
#include <string_view>

namespace wingmate::content {

struct TomlEntry {
  std::string_view table;  ///< Empty at the top of the file.
  std::string_view key;    ///< In lower case, like `table`.
  std::string value;       ///< As TOML spells it.

  bool operator==(const TomlEntry&) const = default;
};

/// Replaces the entry's value, or adds it in the form that its table has: under a header, dotted or inline.
/// Lines that `salvage_toml` would skip stay. If the text has no place for the entry, it comes back
/// unchanged.
[[nodiscard]] std::string with_entry(std::string_view text, const TomlEntry& entry);

}  // namespace wingmate::content
