// The last ten seconds of ping, loss and prediction depth.
#pragma once

#include <deque>

#include "client/picture/link_health.hpp"
#include "client/view/frame.hpp"

namespace wingmate::view {

class NetGraph {
 public:
  /// Call it on every frame, shown or not, so that it has a past when it is opened.
  void record(const picture::LinkHealth& link, Time now);
  void draw(Canvas& canvas) const;

 private:
  std::deque<picture::LinkHealth> samples_;
  Time next_sample_;
};

}  // namespace wingmate::view
