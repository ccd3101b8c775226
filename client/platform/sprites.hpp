// The game's SVG sprites and a pack's pictures, rasterised in the background when first wanted, and again
// when the scale changes.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "client/platform/painter.hpp"
#include "client/platform/rasteriser.hpp"
#include "shared/content/art_file.hpp"
#include "shared/core/time.hpp"

namespace wingmate::platform {

/// A picture that comes as pixels.
struct Raster {
  Vec2 size;  ///< In the units of the SVG sprites, whatever its pixels.
  content::ArtFile png;
};

using Rasters = std::map<std::string, Raster, std::less<>>;

/// A name is a path in the folder without ".svg", such as "enemies/dart". Names are looked up in a list
/// and never opened as paths, since a server may have chosen them.
class Sprites {
 public:
  /// If `patient`, every call waits for the exact picture.
  Sprites(const std::filesystem::path& folder, bool patient);

  /// From now on a sprite replaces another, or counts as prepared, only once `painter` has preloaded it.
  void preload_with(Painter& painter) { painter_ = &painter; }
  [[nodiscard]] bool is_patient() const { return patient_; }

  /// Takes the place of the last call's. A name that stays must still stand for the same picture.
  void set_rasters(const Rasters& rasters);

  [[nodiscard]] bool has(std::string_view name) const { return files_.contains(name); }
  /// The first name, in alphabetical order, that starts with `prefix`; empty if none does.
  [[nodiscard]] std::string_view first_with(std::string_view prefix) const;
  /// The file's text; empty if there is none.
  [[nodiscard]] std::string source(std::string_view name) const;

  /// The sprite at `size` times its own. Null if unknown. For a moment it may be of another density, or
  /// null, since a frame waits only a few milliseconds in all.
  [[nodiscard]] const Sprite* get(std::string_view name, float size, float density);
  /// Has it rasterised in the background. True once `get` has it.
  bool prepare(std::string_view name, float density);

  /// Goes on preloading, however seldom a sprite is asked for, and frees what has not been wanted for a
  /// while.
  void next_frame();

 private:
  struct Entry {
    Sprite sprite;
    std::future<Sprite> coming;
    std::optional<Sprite> arrived;     ///< It waits for the painter.
    Urgency urgency = Urgency::Ahead;  ///< Of `coming`.
    std::uint64_t last_frame = 0;
    float last_density = 0;          ///< That was asked for.
    std::uint64_t steady_since = 0;  ///< The frame on which that last changed.
  };
  struct File {
    std::variant<std::filesystem::path, Raster> origin;
    std::map<float, Entry> sizes;

    /// As `make_sprite` takes them.
    [[nodiscard]] std::string contents() const;
  };

  /// Takes over what has been rasterised, if it is time to.
  void receive(Entry& entry, bool needed_now);
  Entry& refresh(File& file, float size, float density, bool needed_now);

  std::map<std::string, File, std::less<>> files_;
  bool patient_;
  Painter* painter_ = nullptr;
  std::uint64_t frame_ = 0;
  std::optional<Time> waits_until_;  ///< In this frame.
  Rasteriser rasteriser_;
};

}  // namespace wingmate::platform
