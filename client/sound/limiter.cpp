#include "client/sound/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace wingmate::sound {
namespace {

/// The gain recovers by a factor of e in this time: slowly enough not to follow the waves of a bass note.
constexpr float kReleaseSeconds = 0.4F;

}  // namespace

void Limiter::apply(std::span<float> samples) {
  const std::size_t frames = samples.size() / kSpeakers;
  loudest_ =
      std::max(kCeiling, loudest_ * std::exp(-static_cast<float>(frames) / (kReleaseSeconds * kSampleRate)));
  for (const float sample : samples) loudest_ = std::max(loudest_, std::abs(sample));
  const float target = kCeiling / loudest_;

  // The gain moves in a straight line, as gently as still gets each sample under the ceiling. Cutting
  // it only on reaching a peak would flatten that peak, which is clipping by another name.
  float slope = (target - gain_) / frames;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float level = std::abs(samples[i]);
    const std::size_t steps = i / kSpeakers + 1;
    if (level > kCeiling) slope = std::min(slope, (kCeiling / level - gain_) / steps);
  }
  for (std::size_t frame = 0; frame < frames; ++frame) {
    gain_ = std::max(gain_ + slope, std::min(gain_, target));
    for (float& sample : samples.subspan(frame * kSpeakers, kSpeakers)) sample *= gain_;
  }
}

}  // namespace wingmate::sound
