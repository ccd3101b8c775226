// The pictures and tunes that content names: their kinds, and how a reader asks for one.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "shared/core/result.hpp"

namespace wingmate::content {

class TomlValue;

enum class ArtKind : std::uint8_t { Enemy, Ship, Shot, Scenery, Background, Tune, Count };

/// One of the files that make up a piece of art.
struct ArtLayer {
  std::string_view own;     ///< What follows the art's name in the game's own assets. Clients ask by this.
  std::string_view packed;  ///< What follows it in a pack. Empty if the kind has no such layer.
};

inline constexpr std::size_t kMostArtLayers = 3;

struct ArtSpec {
  std::string_view noun;    ///< What messages call it.
  std::string_view folder;  ///< Of the game's own, in assets/sprites or assets/sounds.
  /// A pack must have the first, and may have the others.
  std::array<ArtLayer, kMostArtLayers> layers;
  bool by_seat = false;  ///< Each layer is one seat's, and the first stands in for one that a pack lacks.
};

inline constexpr auto kArtSpecs = std::to_array<ArtSpec>({
    {"sprite", "enemies", {{{"", ".png"}, {".spin", ".spin.png"}, {".glow", ".glow.png"}}}},
    {"sprite", "ships", {{{"-1", ".png"}, {"-2", ".2.png"}}}, true},
    {"sprite", "shots", {{{"-1", ".png"}, {"-2", ".2.png"}}}, true},
    {"sprite", "scenery", {{{"", ".png"}, {".spin", ".spin.png"}, {".glow", ".glow.png"}}}},
    {"background", "backgrounds", {{{"/far", ".png"}, {"/middle", ".middle.png"}, {"/near", ".near.png"}}}},
    {"music", "music", {{{"", ".ogg"}}}},
});
static_assert(kArtSpecs.size() == static_cast<std::size_t>(ArtKind::Count));

constexpr const ArtSpec& spec_of(ArtKind kind) { return kArtSpecs[static_cast<std::size_t>(kind)]; }

/// Turns the name that a file gives into the key under which a client finds the art: a picture is then the
/// sprite "FOLDER/KEY" with a layer's ending. A key is for look-up only. The error is a whole cause.
using ArtFinder = std::function<Result<std::string>(ArtKind kind, const std::string& name)>;

/// The key of the art that `name` names. A mistake ends the reading on that value's line.
[[nodiscard]] std::string read_art(const TomlValue& name, ArtKind kind, const ArtFinder& find_art);

}  // namespace wingmate::content
