// One recorded flight that several tests share, and short ways to open a file.
#pragma once

#include <gmock/gmock.h>

#include "client/replay/projector.hpp"
#include "client/replay/rerun.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::replay {

inline constexpr Tick kShortRun = 3 * kStretchTicks + 60;

inline const support::Flown& short_run() {
  static const support::Flown flown = support::record(support::proving_ground(), kShortRun);
  return flown;
}

inline Replay opened(ByteView file) { return Replay::open(file).value(); }
inline Projector projected(ByteView file) { return Projector::load(opened(file)).value(); }
inline std::string objection_to(ByteView file) { return verify(opened(file), nullptr).objection; }

}  // namespace wingmate::replay
