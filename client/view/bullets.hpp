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
    platform::Image upright;  ///< Finer than the screen, so that it stays sharp when turned.
    std::vector<platform::Image> turned;
  };

  void draw_one(Canvas& canvas, pattern::LookId id, Vec2 centre, float degrees);

  std::vector<Art> art_;
  float scale_ = 0;
  bool colour_blind_ = false;
  std::size_t turned_pixels_ = 0;
  std::array<std::vector<std::uint32_t>, content::kSizeNames.size()> by_size_;
};

}  // namespace wingmate::view
