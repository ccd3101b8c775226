// Records what a Mixer plays through SDL's disk driver, and measures the recording.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <thread>
#include <vector>

#include "client/sound/limiter.hpp"
#include "client/sound/mixer.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::sound {

/// Left and right, interleaved.
using Samples = std::vector<float>;

inline std::filesystem::path sounds_folder() { return assets_folder() / "sounds"; }

inline Mixer mixer_on(const char* driver, const std::filesystem::path& folder = sounds_folder()) {
  setenv("SDL_AUDIODRIVER", driver, 1);
  return Mixer(folder);
}

/// A mixer whose device is a file, written about ten times faster than it would be heard.
class Recording {
 public:
  Mixer& mixer() { return mixer_; }

  /// Calls `each_frame` over and over, and returns what was played until `seconds` after its first call.
  Samples record(double seconds, const std::function<void()>& each_frame) {
    const std::size_t start = frames_written();
    each_frame();
    const std::size_t end = frames_written() + std::lround(seconds * kSampleRate);
    while (frames_written() < end) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      each_frame();
    }
    Samples samples((end - start) * kSpeakers);
    std::ifstream(file_, std::ios::binary)
        .seekg(start * kFrameBytes)
        .read(reinterpret_cast<char*>(samples.data()), (end - start) * kFrameBytes);
    return samples;
  }

 private:
  static constexpr std::size_t kFrameBytes = kSpeakers * sizeof(float);

  static Mixer record_to(const std::filesystem::path& file) {
    setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    return mixer_on("disk");
  }

  [[nodiscard]] std::size_t frames_written() const { return std::filesystem::file_size(file_) / kFrameBytes; }

  ScratchFolder scratch_;
  std::filesystem::path file_ = scratch_ / "mix.raw";
  Mixer mixer_ = record_to(file_);
};

inline float peak(std::span<const float> samples) {
  float most = 0;
  for (const float sample : samples) most = std::max(most, std::abs(sample));
  return most;
}

inline double rms(std::span<const float> samples, int speaker) {
  double sum = 0;
  for (std::size_t i = speaker; i < samples.size(); i += kSpeakers) sum += samples[i] * samples[i];
  return std::sqrt(sum * kSpeakers / samples.size());
}

/// Samples at or past full scale, and those in a flat top: the third or later in a row at the peak.
inline int clipped_samples(std::span<const float> samples) {
  const float top = peak(samples) - 1e-6F;
  int clipped = 0;
  std::array<int, kSpeakers> run{};
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float level = std::abs(samples[i]);
    int& at_top = run[i % kSpeakers];
    at_top = level >= top ? at_top + 1 : 0;
    if (level >= 1 || at_top >= 3) ++clipped;
  }
  return clipped;
}

}  // namespace wingmate::sound
