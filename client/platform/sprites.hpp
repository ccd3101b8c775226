// The SVG sprites, rasterised when first wanted and again, in the background, when the scale changes.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "client/platform/image.hpp"
#include "client/platform/worker.hpp"

namespace wingmate::platform {

struct Sprite {
  Image image;
  Vec2 size;          ///< In the SVG's own units.
  float density = 0;  ///< The pixels for each unit that were asked for.
};

/// A name is a path in the folder without ".svg", such as "enemies/dart". Names are looked up in a list
/// and never opened as paths, since a server may have chosen them.
class Sprites {
 public:
  /// If `patient`, every call waits for the exact picture.
  Sprites(const std::filesystem::path& folder, bool patient);

  [[nodiscard]] bool has(std::string_view name) const { return files_.contains(name); }
  /// The first name, in alphabetical order, that starts with `prefix`; empty if none does.
  [[nodiscard]] std::string_view first_with(std::string_view prefix) const;
  /// The file's text; empty if there is none.
  [[nodiscard]] std::string source(std::string_view name) const;

  /// The sprite at `size` times its own. It may be of another density for a moment. Null if unknown.
  [[nodiscard]] const Sprite* get(std::string_view name, float size, float density);
  /// Has it rasterised in the background. True once `get` will not wait.
  bool prepare(std::string_view name, float density);

  /// Frees what has not been wanted for a while.
  void next_frame();

 private:
  struct Entry {
    Sprite sprite;
    std::future<Sprite> coming;
    std::uint64_t last_frame = 0;
  };
  struct File {
    std::filesystem::path path;
    std::map<float, Entry> sizes;
  };

  Entry& refresh(File& file, float size, float density, bool needed_now);

  std::map<std::string, File, std::less<>> files_;
  bool patient_;
  std::uint64_t frame_ = 0;
  Worker<Sprite> worker_;
};

}  // namespace wingmate::platform
