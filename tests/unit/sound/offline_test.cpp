#include "client/sound/offline.hpp"

#include <gmock/gmock.h>

#include "tests/unit/sound/recording.hpp"

namespace wingmate::sound {
namespace {

constexpr std::size_t kSamplesInTick = kSpeakers * kSampleRate / kTicksPerSecond;

Samples mixed_offline(Tick ticks, const std::function<void(Mixer&, Tick)>& cue) {
  Samples heard;
  Tick tick = 0;
  const Result<> mixed = mix_offline(
      sounds_folder(),
      [&](Mixer& mixer) {
        cue(mixer, tick);
        return tick++ < ticks;
      },
      [&](std::span<const float> samples) {
        heard.insert(heard.end(), samples.begin(), samples.end());
        return true;
      });
  EXPECT_TRUE(mixed) << mixed.error();
  return heard;
}

TEST(OfflineMix, AnEffectBeginsOnItsOwnTick) {
  const Samples heard = mixed_offline(20, [](Mixer& mixer, Tick tick) {
    if (tick == 7) mixer.play(Effect::ShipHit);
  });
  ASSERT_EQ(heard.size(), 20 * kSamplesInTick);
  EXPECT_EQ(peak(std::span(heard).first(7 * kSamplesInTick)), 0);
  EXPECT_GT(peak(std::span(heard).subspan(7 * kSamplesInTick, kSamplesInTick)), 0.05);
}

TEST(OfflineMix, ItIsTheSameEachTimeThroughAChangeOfTune) {
  const auto cue = [](Mixer& mixer, Tick tick) {
    mixer.play_music(tick < 10 ? "boss" : "menu");
    if (tick < 30) mixer.play(Effect::Shot);
  };
  const Samples heard = mixed_offline(90, cue);
  EXPECT_GT(peak(std::span(heard).last(10 * kSamplesInTick)), 0.01);
  EXPECT_TRUE(heard == mixed_offline(90, cue));
}

}  // namespace
}  // namespace wingmate::sound
