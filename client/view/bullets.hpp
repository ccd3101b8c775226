// The enemy's bullets. Each look is turned once to each angle that it needs, and from then on only copied.
#pragma once

#include "client/view/compass.hpp"
#include "client/view/frame.hpp"
#include "shared/content/look.hpp"

namespace wingmate::view {

class Bullets {
 public:
  void draw(const Frame& frame);

 private:
  static constexpr unsigned kAngles = 64;

  /// The bullets of one size.
  struct Layer {
    struct Loose {
      pattern::LookId look;
      Vec2 centre;
      float degrees;
    };

    std::vector<platform::Copy> copies;  ///< With room for every bullet, so that adding one needs no test.
    platform::Copy* end = nullptr;
    std::vector<Loose> loose;  ///< Turned as they are drawn.
  };

  /// One look at one angle.
  struct Turned {
    platform::Image image;
    std::int16_t half_width = 0;
    std::int16_t half_height = 0;
    std::uint8_t layer = 0;
  };

  void sort_into_layers(const Frame& frame, picture::BulletSpan span);
  /// Finer than the screen, so that it stays sharp when turned.
  const platform::Image& upright(const Frame& frame, pattern::LookId look);
  /// False if the picture would be too large to keep, or must wait for a later frame.
  bool turn(const Frame& frame, pattern::LookId look, unsigned angle);

  Compass compass_;
  std::vector<platform::Image> uprights_;
  std::vector<Turned> turned_;  ///< By look, and then by angle.
  float scale_ = 0;
  bool colour_blind_ = false;
  PerSeat<bool> spared_{};  ///< Whose colour is drawn as harmless.
  std::size_t turned_pixels_ = 0;
  std::size_t turns_left_ = 0;  ///< In this frame.
  std::array<Layer, content::kSizeNames.size()> layers_;
};

}  // namespace wingmate::view
