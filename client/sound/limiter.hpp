// Turns the whole mix down for a moment when it would clip, so that effects need not be faint to be safe.
#pragma once

#include <span>

namespace wingmate::sound {

inline constexpr int kSampleRate = 44100;
inline constexpr int kSpeakers = 2;

class Limiter {
 public:
  /// No sample leaves louder than this. The rest is room for the system's resampler to overshoot.
  static constexpr float kCeiling = 0.89F;

  /// Limits interleaved stereo samples in place. A mix that stays under the ceiling is unchanged.
  void apply(std::span<float> samples);

 private:
  float loudest_ = kCeiling;  ///< The recent peak, sinking back to the ceiling.
  float gain_ = 1;
};

}  // namespace wingmate::sound
