// The small values that all parts of a stage file are made of, in the units that the scene uses.
#pragma once

#include <string>
#include <vector>

#include "shared/content/stage.hpp"
#include "shared/content/toml_value.hpp"

namespace wingmate::content {

inline constexpr std::size_t kMostTitleCharacters = 60;
inline constexpr double kLongestSeconds = 3600;

[[nodiscard]] Tick to_ticks(double seconds);
[[nodiscard]] Tick ticks_or(const TomlValue& seconds, double usual, double least = 0,
                            double most = kLongestSeconds);
[[nodiscard]] float float_or(const TomlValue& value, double usual, double least, double most);
/// Reads so much a second, and gives so much a tick.
[[nodiscard]] float rate_or(const TomlValue& value, double usual, double least, double most);
[[nodiscard]] std::uint32_t score_or(const TomlValue& value, std::uint32_t usual);

[[nodiscard]] std::string read_title(const TomlValue& value);
/// Something that is said or explained. Empty if absent.
[[nodiscard]] std::string read_sentence(const TomlValue& value);

/// [0, 0] if absent.
[[nodiscard]] Vec2 read_offset(const TomlValue& value);
[[nodiscard]] Path read_path(const TomlValue& value);
/// From the keys `players`, `from` and `to`.
[[nodiscard]] Condition read_condition(const TomlValue& table);
[[nodiscard]] std::vector<PickupKind> read_drops(const TomlValue& value);

[[nodiscard]] std::vector<std::string_view> views_of(const std::vector<std::string>& names);

/// Reads each item of a list.
[[nodiscard]] auto read_each(const TomlValue& list, std::size_t most, const auto& read_one) {
  std::vector<decltype(read_one(list))> found;
  for (const TomlValue& item : list.items(most)) found.push_back(read_one(item));
  return found;
}

}  // namespace wingmate::content
