// The three scrolling layers behind a stage, and the scenery that passes over them.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

class Background {
 public:
  /// Draws nothing until the layers have been rasterised, and then fades them in.
  void draw(const Frame& frame, Time now);

 private:
  std::optional<Time> last_missing_;
};

/// Has a backdrop's layers rasterised ahead of need.
void prepare_background(Canvas& canvas, std::string_view name);

}  // namespace wingmate::view
