// The art that content brings with it: its limits, the keys that it goes by, and how large it is drawn.
#pragma once

#include <string>
#include <vector>

#include "shared/content/png.hpp"
#include "shared/content/source.hpp"
#include "shared/core/vec2.hpp"

namespace wingmate::content {

inline constexpr std::size_t kMostTunes = 64;
/// Decoding takes time by the pixels in files, and drawing takes memory by the pixels on the field.
inline constexpr std::size_t kMostFilePixels = 64'000'000;
inline constexpr std::size_t kMostFieldPixels = 16'000'000;

/// Lets in the files that can be used, until a total is spent. A file counts each time that it is used.
class ArtBudget {
 public:
  /// Every limit is checked before anything is decoded. The error follows the file's name.
  [[nodiscard]] Result<> admit(ArtKind kind, const ArtFile& file, int density);

 private:
  Result<> admit_picture(ArtKind kind, const ArtFile& file, int density);

  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
  std::size_t tunes_ = 0;
  std::size_t file_pixels_ = 0;
  std::size_t field_pixels_ = 0;
};

/// Checks all the art of a source that came from elsewhere, its indices included.
[[nodiscard]] Result<> check_art(const Source& source);

/// It follows from the files' bytes, so it changes when they do. It is never the name of the game's own art.
[[nodiscard]] std::string key_of(const SourceArt& art, const Source& source);

/// In field pixels. A background is as wide as the field, and a sprite is shrunk to fit the field's height.
[[nodiscard]] Vec2 drawn_size(ArtKind kind, PictureSize size, int density);

/// One file, as a client asks for it.
struct PackedArt {
  ArtKind kind{};
  std::string name;  ///< A sprite's, such as "enemies/KEY.glow", or a tune's key.
  ArtFile file;
  int density = 1;
};

/// `source` must be that of content that has loaded.
[[nodiscard]] std::vector<PackedArt> packed_art(const Source& source);

}  // namespace wingmate::content
