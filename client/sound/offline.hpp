// Runs the game's own mixer with no sound device, as fast as it will go.
#pragma once

#include <functional>
#include <span>

#include "client/sound/mixer.hpp"
#include "shared/core/result.hpp"

namespace wingmate::sound {

/// Calls `cue` to start a tick's sounds, and then `take` with that tick's samples, left and right in turn,
/// until either gives false. Both run on another thread while this one waits. There may be no other Mixer.
[[nodiscard]] Result<> mix_offline(const std::filesystem::path& folder,
                                   const std::function<bool(Mixer&)>& cue,
                                   const std::function<bool(std::span<const float>)>& take);

}  // namespace wingmate::sound
