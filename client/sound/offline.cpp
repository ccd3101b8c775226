#include "client/sound/offline.hpp"

#include <SDL.h>

#include <future>

#include "client/sound/limiter.hpp"
#include "shared/core/time.hpp"
#include "shared/system/sink_file.hpp"

namespace wingmate::sound {

/// SDL_mixer mixes only for a device. SDL's "disk" is one that never has to wait, and each of its buffers is
/// made one tick long. The next tick is cued between two buffers, so the result does not depend on timing.
Result<> mix_offline(const std::filesystem::path& folder, const std::function<bool(Mixer&)>& cue,
                     const std::function<bool(std::span<const float>)>& take) {
  static_assert(kSampleRate % kTicksPerSecond == 0);
  const Result<SinkFile> sink = open_sink_file();
  if (!sink) return tl::unexpected(sink.error());
  SDL_setenv("SDL_DISKAUDIOFILE", sink->path.c_str(), 1);
  SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
  SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);  // It warns that it is in use.
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);

  enum class Step : std::uint8_t { First, Mixing, Done };
  Step step = Step::First;
  std::promise<void> done;
  const std::future<void> ended = done.get_future();
  Mixer mixer(folder, kSampleRate / kTicksPerSecond);
  SDL_ResetHint(SDL_HINT_AUDIODRIVER);
  if (!mixer.problem().empty()) return fail("{}", mixer.problem());
  mixer.listen([&](std::span<const float> samples) {
    if (step == Step::Done) return;
    step = (step == Step::First || take(samples)) && cue(mixer) ? Step::Mixing : Step::Done;
    if (step == Step::Done) done.set_value();
  });
  ended.wait();
  return {};
}

}  // namespace wingmate::sound
