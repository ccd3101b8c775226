// The files that content was built from, art included: one value that holds all that a client needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/art.hpp"
#include "shared/content/art_file.hpp"

namespace wingmate::content {

inline constexpr std::size_t kMostStages = 200;
inline constexpr std::size_t kMostSourceFiles = 4096;
inline constexpr std::size_t kMostSourceBytes = 16 << 20;
inline constexpr std::size_t kMostStageBytes = 1 << 20;
/// Many names may stand for one text, and each costs time. So a pattern counts against this every time that a
/// stage names it, and a stage counts against `kMostSourceBytes` every time that it is listed.
inline constexpr std::size_t kMostNamedPatternBytes = 64 << 20;

inline constexpr std::size_t kMostArtFiles = 1024;
inline constexpr std::size_t kMostArtFileBytes = 16 << 20;
inline constexpr std::size_t kMostArtBytes = 64 << 20;
inline constexpr std::uint8_t kMostDensity = 4;

/// A text, and the name by which a stage asks for it. The name is never opened as a path.
struct SourceName {
  std::string name;
  std::uint32_t text = 0;  ///< An index into `Source::texts`.

  void serialize(auto& archive) { archive(name, text); }
};

struct StageOutline {
  SourceName file;
  bool is_pattern = false;           ///< One BulletML file that plays in place of a stage.
  std::vector<SourceName> patterns;  ///< And `kShipsFile`, if the stage brings one.
  std::uint32_t shelf = 0;           ///< Stages that lay in one folder share a number, and so their art.

  void serialize(auto& archive) { archive(file, is_pattern, patterns, shelf); }
};

struct SourceLayer {
  std::uint32_t file = 0;    ///< An index into `Source::art`.
  std::uint8_t density = 1;  ///< The picture's pixels across one of the field's.

  void serialize(auto& archive) { archive(file, density); }
};

/// A picture or tune that is not the game's own, and the name by which files on its shelf ask for it.
struct SourceArt {
  std::uint32_t shelf = 0;
  ArtKind kind{};
  std::string name;
  std::array<std::optional<SourceLayer>, kMostArtLayers> layers;

  void serialize(auto& archive) { archive(shelf, kind, name, layers); }
};

struct Outline {
  std::vector<StageOutline> stages;
  /// The first so many stages follow one another. Each of the rest stands alone.
  std::uint32_t campaign_length = 0;
  std::string pack;  ///< The name of the pack that the campaign is. Empty if it is none.
  std::vector<SourceArt> art;

  void serialize(auto& archive) { archive(stages, campaign_length, pack, art); }
};

struct Source {
  Outline outline;
  std::vector<std::string> texts;
  std::vector<ArtFile> art;

  void serialize(auto& archive) { archive(outline, texts, art); }
};

}  // namespace wingmate::content
