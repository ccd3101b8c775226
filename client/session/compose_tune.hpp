// The tune for each scene.
#pragma once

#include "client/picture/tune.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::client {

[[nodiscard]] picture::Tune tune_of(const sim::Scene& scene, const content::Content& content);

}  // namespace wingmate::client
