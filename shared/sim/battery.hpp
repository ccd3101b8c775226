// All the arms of one enemy or boss, at work.
#pragma once

#include "shared/sim/guns.hpp"
#include "shared/sim/lasers.hpp"
#include "shared/sim/markers.hpp"

namespace wingmate::sim {

struct Battery {
  GunEmitters emitters{};
  LaserAims aims;

  void work(const Step& step, const content::Arms& arms, const Mount& mount) {
    work_guns(step, arms.guns, mount, emitters);
    work_lasers(step, arms.lasers, mount, aims);
    call_markers(step, arms.markers, mount);
  }

  void shut_down(Scene& scene) {
    silence(scene, emitters);
    aims = {};
  }

  bool operator==(const Battery&) const = default;
  void serialize(auto& archive) { archive(emitters, aims); }
};

}  // namespace wingmate::sim
