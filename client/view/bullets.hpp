// The enemy's bullets. Each look is turned once to each angle that it needs, and from then on only copied.
#pragma once

#include "client/view/frame.hpp"
#include "shared/content/look.hpp"

namespace wingmate::view {

class Bullets {
 public:
  void draw(const Frame& frame);

 private:
  static constexpr int kAngles = 64;

  struct Art {
    content::Look look;
    platform::Image upright;  ///< Finer than the screen, so that it stays sharp when turned.
    std::vector<platform::Image> turned;
  };

  /// The bullets of one size.
  struct Layer {
    struct Loose {
      const Art* art;
      Vec2 centre;
      float degrees;
    };

    std::vector<platform::Stamp> stamps;
    std::vector<Loose> loose;  ///< Turned as they are drawn.
  };

  Art& art_of(const Frame& frame, pattern::LookId id);
  /// Leaves `turned` empty if the picture would be too large to keep.
  void turn(Art& art, unsigned angle);

  std::vector<Art> art_;
  float scale_ = 0;
  bool colour_blind_ = false;
  PerSeat<bool> spared_{};  ///< Whose colour is drawn as harmless.
  std::size_t turned_pixels_ = 0;
  std::array<Layer, content::kSizeNames.size()> layers_;
};

}  // namespace wingmate::view
