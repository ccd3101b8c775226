// The small white images that the canvas stretches into lines, discs, glows and gradients.
#pragma once

#include <map>

#include "client/platform/image.hpp"

namespace wingmate::platform {

class Brushes {
 public:
  Brushes();

  /// A line's cross-section, from top to bottom: so many solid pixels between two clear ones.
  [[nodiscard]] const Image& stroke(float pixels);
  /// A disc of about this radius, with a margin of one pixel.
  [[nodiscard]] const Image& disc(float pixels);
  /// A round spot that fades from its centre.
  [[nodiscard]] const Image& spot() const { return spot_; }
  /// From clear at the top to solid at the bottom.
  [[nodiscard]] const Image& ramp() const { return ramp_; }

  static constexpr float kLargestPixels = 64;

 private:
  std::map<int, Image> strokes_;
  std::map<int, Image> discs_;
  Image spot_;
  Image ramp_;
};

}  // namespace wingmate::platform
