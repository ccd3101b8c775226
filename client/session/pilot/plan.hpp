// What a pilot wants to do next, bullets aside: whom to fight, what to fetch, and where its partner needs it.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::pilot {

enum class Focus : std::uint8_t {
  Off,
  On,
  Held,      ///< A tether hangs on it, so only danger makes the pilot let go.
  Released,  ///< It is on its way to one end of a tether, and its anchor must come along.
};

struct Plan {
  Vec2 goal;
  Focus focus = Focus::Off;
  bool urgent = false;  ///< Getting there is worth a close call.
};

[[nodiscard]] Plan make_plan(const sim::Scene& scene, const content::Content& content, Seat seat);

/// Whether there is enough to shoot for an overdrive to pay.
[[nodiscard]] bool overdrive_pays(const sim::Scene& scene, const content::Content& content);

}  // namespace wingmate::pilot
