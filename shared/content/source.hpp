// The files that content was built from, kept so that a server can hand them to its clients.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wingmate::content {

inline constexpr std::size_t kMostStages = 200;
inline constexpr std::size_t kMostSourceFiles = 4096;
inline constexpr std::size_t kMostSourceBytes = 16 << 20;
inline constexpr std::size_t kMostStageBytes = 1 << 20;
/// Many names may stand for one text, and each costs time. So a pattern counts against this every time that a
/// stage names it, and a stage counts against `kMostSourceBytes` every time that it is listed.
inline constexpr std::size_t kMostNamedPatternBytes = 64 << 20;

/// A text, and the name by which a stage asks for it. The name is never opened as a path.
struct SourceName {
  std::string name;
  std::uint32_t text = 0;  ///< An index into `Source::texts`.

  void serialize(auto& archive) { archive(name, text); }
};

struct StageOutline {
  SourceName file;
  bool is_pattern = false;  ///< One BulletML file that plays in place of a stage.
  std::vector<SourceName> patterns;

  void serialize(auto& archive) { archive(file, is_pattern, patterns); }
};

struct Outline {
  std::vector<StageOutline> stages;
  /// The first so many stages follow one another. Each of the rest stands alone.
  std::uint32_t campaign_length = 0;

  void serialize(auto& archive) { archive(stages, campaign_length); }
};

struct Source {
  Outline outline;
  std::vector<std::string> texts;

  void serialize(auto& archive) { archive(outline, texts); }
};

}  // namespace wingmate::content
