#include "shared/content/stage_values.hpp"

#include <cmath>

#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostWaypoints = 1000;
constexpr std::size_t kMostDrops = 32;
constexpr std::size_t kMostSentenceCharacters = 120;
constexpr double kFarthestPixels = 2000;
constexpr std::int64_t kMostScore = 10'000'000;

float read_pixels(const TomlValue& value) {
  return static_cast<float>(value.number(-kFarthestPixels, kFarthestPixels));
}

}  // namespace

Tick to_ticks(double seconds) { return static_cast<Tick>(std::lround(seconds * kTicksPerSecond)); }

Tick ticks_or(const TomlValue& seconds, double usual, double least, double most) {
  return to_ticks(seconds.number_or(usual, least, most));
}

float float_or(const TomlValue& value, double usual, double least, double most) {
  return static_cast<float>(value.number_or(usual, least, most));
}

float rate_or(const TomlValue& value, double usual, double least, double most) {
  return static_cast<float>(value.number_or(usual, least, most) / kTicksPerSecond);
}

std::uint32_t score_or(const TomlValue& value, std::uint32_t usual) {
  return static_cast<std::uint32_t>(value.integer_or(usual, 0, kMostScore));
}

std::string read_title(const TomlValue& value) { return printable(value.text(), kMostTitleCharacters); }

std::string read_sentence(const TomlValue& value) {
  return value ? printable(value.text(4 * kMostSentenceCharacters), kMostSentenceCharacters) : "";
}

Vec2 read_offset(const TomlValue& value) {
  if (!value) return {};
  const std::vector<TomlValue> parts = value.items(3);
  if (parts.size() != 2) value.refuse(fmt::format("\"{}\" must be [x, y]", value.key()));
  return {read_pixels(parts[0]), read_pixels(parts[1])};
}

Path read_path(const TomlValue& value) {
  Path path;
  for (const TomlValue& point : value.items(kMostWaypoints)) {
    const std::vector<TomlValue> parts = point.items(4);
    if (parts.size() != 3) point.refuse("a path's point must be [seconds, x, y]");
    const Tick age = ticks_or(parts[0], 0);
    if (path.points.empty() ? age != 0 : age <= path.duration()) {
      point.refuse("a path's seconds must start at 0 and rise from point to point");
    }
    path.points.push_back({age, {read_pixels(parts[1]), read_pixels(parts[2])}});
  }
  if (path.points.empty()) value.refuse("a path needs at least one point");
  return path;
}

Condition read_condition(const TomlValue& table) {
  const Condition condition{static_cast<int>(table["players"].integer_or(0, 1, 2)),
                            table["from"].choice_or(Difficulty::Easy, kDifficultyNames),
                            table["to"].choice_or(Difficulty::Insane, kDifficultyNames)};
  if (condition.to < condition.from) table["to"].refuse(R"("to" must not be easier than "from")");
  return condition;
}

std::vector<PickupKind> read_drops(const TomlValue& value) {
  return read_each(value, kMostDrops,
                   [](const TomlValue& item) { return item.choice_or(PickupKind::Gem, kPickupNames); });
}

std::vector<std::string_view> views_of(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

}  // namespace wingmate::content
