// Hands the pictures and tunes that content brings with it to the sprites and the mixer.
#pragma once

#include "client/platform/sprites.hpp"
#include "client/sound/mixer.hpp"
#include "shared/content/content.hpp"
#include "shared/content/packed_art.hpp"
#include "shared/protocol/content_transfer.hpp"

namespace wingmate::app {

class ContentArt {
 public:
  /// For whichever screen shows `content`, on every frame. It takes the place of the last content's art.
  void use(const content::Content& content, sound::Mixer& mixer);
  /// Once, for art that comes without its content.
  void use(std::span<const content::PackedArt> files, sound::Mixer& mixer);
  /// Before each frame is drawn.
  void hand_to(platform::Sprites& sprites);

 private:
  std::optional<std::uint64_t> digest_;
  std::optional<platform::Rasters> waiting_;
};

/// A bounded cache in `folder`. If that is empty, nothing is kept.
[[nodiscard]] protocol::ArtStore art_store_in(const std::filesystem::path& folder);

}  // namespace wingmate::app
