#include "client/sound/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <numbers>

#include "shared/core/files.hpp"
#include "shared/system/process.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/unit/sound/recording.hpp"

namespace wingmate::sound {
namespace {

using testing::HasSubstr;

Samples sine_wave(float amplitude, int frames) {
  Samples samples;
  for (int i = 0; i < frames; ++i) {
    samples.insert(samples.end(), kSpeakers,
                   amplitude * std::sin(2 * std::numbers::pi_v<float> * 220 * i / kSampleRate));
  }
  return samples;
}

void play_everything(Mixer& mixer) {
  mixer.play_music("boss");  // The tunes are equally loud, but this one is so from its first bar.
  for (const EffectSpec& spec : kEffects) mixer.play(spec.effect);
}

TEST(Effects, EachHasItsOwnFileAndNoFileIsLeftOver) {
  std::vector<std::filesystem::path> files;
  for (std::size_t i = 0; i < kEffectCount; ++i) {
    EXPECT_EQ(kEffects[i].effect, static_cast<Effect>(i)) << kEffects[i].file;
    files.push_back(sounds_folder() / "effects" / kEffects[i].file);
  }
  EXPECT_THAT(list_files(sounds_folder() / "effects", ".wav"), testing::UnorderedElementsAreArray(files));
}

TEST(Mixer, WithNoDeviceItSaysWhyAndPlaysNothing) {
  Mixer mixer = mixer_on("none");
  EXPECT_THAT(mixer.problem(), HasSubstr("cannot open a sound device"));
  mixer.set_volumes(1, 1);
  mixer.play_music("menu");
  EXPECT_EQ(mixer.music(), "");
  EXPECT_FALSE(mixer.play(Effect::RingBomb));
}

TEST(Mixer, ALostDeviceIsOpenedAgainOnceThereIsOne) {
  const ScratchFolder scratch;
  // SDL reports the loss of a device when it cannot write to it.
  prepare_process();
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  setenv("SDL_DISKAUDIOFILE", fmt::format("/proc/self/fd/{}", ends[1]).c_str(), 1);
  Mixer mixer = mixer_on("disk");
  mixer.play_music("menu");
  for (const int end : ends) close(end);
  for (SDL_Event event{}; event.type != SDL_AUDIODEVICEREMOVED; mixer.handle(event))
    ASSERT_EQ(SDL_WaitEventTimeout(&event, 60'000), 1);
  EXPECT_FALSE(mixer.play(Effect::RingBomb));

  Time now;
  setenv("SDL_DISKAUDIOFILE", (scratch / "unplugged/mix.raw").c_str(), 1);
  mixer.recover(now);
  EXPECT_THAT(mixer.problem(), HasSubstr("cannot open a sound device"));
  setenv("SDL_DISKAUDIOFILE", (scratch / "mix.raw").c_str(), 1);
  mixer.recover(now + kTickDuration);
  EXPECT_NE(mixer.problem(), "") << "it does not try on every frame";
  mixer.recover(now + std::chrono::seconds(2));
  mixer.play_music("menu");
  EXPECT_EQ(mixer.music(), "menu");
  EXPECT_TRUE(mixer.play(Effect::RingBomb));
}

TEST(Mixer, TheTuneGoesOnWhereItWasOnAnotherDevice) {
  Recording recording;
  Mixer& mixer = recording.mixer();
  recording.record(2, [&] { mixer.play_music("menu"); });
  mixer.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
  ASSERT_EQ(mixer.music(), "");
  mixer.recover({});
  mixer.play_music("menu");
  EXPECT_GT(Mix_GetMusicPosition(nullptr), 1.5);
}

TEST(Mixer, ADeviceThatIsPluggedInLaterIsUsed) {
  const ScratchFolder scratch;
  setenv("SDL_DISKAUDIOFILE", (scratch / "unplugged/mix.raw").c_str(), 1);
  Mixer mixer = mixer_on("disk");
  setenv("SDL_DISKAUDIOFILE", (scratch / "mix.raw").c_str(), 1);
  mixer.recover({});
  EXPECT_FALSE(mixer.play(Effect::RingBomb));
  mixer.handle({.type = SDL_AUDIODEVICEADDED});
  mixer.recover({});
  EXPECT_TRUE(mixer.play(Effect::RingBomb));
}

TEST(Mixer, ASoundServerThatStartsLateIsFoundWhenThePlayerComesBack) {
  Mixer mixer = mixer_on("none");
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  const auto notice = [&](Uint8 change) {
    mixer.handle({.window = {.type = SDL_WINDOWEVENT, .event = change}});
  };
  notice(SDL_WINDOWEVENT_FOCUS_GAINED);
  EXPECT_FALSE(mixer.play(Effect::RingBomb)) << "the window has only just opened";
  notice(SDL_WINDOWEVENT_FOCUS_LOST);
  notice(SDL_WINDOWEVENT_FOCUS_GAINED);
  EXPECT_TRUE(mixer.play(Effect::RingBomb));
  EXPECT_EQ(mixer.problem(), "");
}

TEST(Mixer, ComingBackWhileTheSoundServerIsDownKeepsItsDriver) {
  Mixer mixer = mixer_on("dummy");
  mixer.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
  setenv("SDL_AUDIODRIVER", "none", 1);
  for (const Uint8 change : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED})
    mixer.handle({.window = {.type = SDL_WINDOWEVENT, .event = change}});
  mixer.recover({});
  EXPECT_TRUE(mixer.play(Effect::RingBomb));
}

TEST(Mixer, ADriverThatCannotOpenTheDevicesThatItListsIsRestartedOnce) {
  const ScratchFolder scratch;
  setenv("SDL_DISKAUDIOFILE", (scratch / "mix.raw").c_str(), 1);
  Mixer mixer = mixer_on("disk");
  mixer.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
  setenv("SDL_DISKAUDIOFILE", (scratch / "unplugged/mix.raw").c_str(), 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  for (const int second : {0, 2}) {
    SDL_FlushEvent(SDL_AUDIODEVICEADDED);
    mixer.recover(Time(std::chrono::seconds(second)));
    // A driver announces its devices as it starts.
    EXPECT_EQ(SDL_HasEvent(SDL_AUDIODEVICEADDED) == SDL_TRUE, second == 0);
    EXPECT_STREQ(SDL_GetCurrentAudioDriver(), "disk");
  }
}

TEST(Mixer, AMissingEffectIsNamed) {
  Mixer mixer = mixer_on("dummy", sounds_folder() / "nowhere");
  EXPECT_THAT(mixer.problem(), HasSubstr("nowhere/effects/shot.wav"));
  EXPECT_FALSE(mixer.play(Effect::Shot));
}

TEST(Mixer, EverythingAtOnceIsLoudAndDoesNotClip) {
  Recording recording;
  recording.mixer().set_volumes(1, 1);
  const Samples heard = recording.record(8, [&] { play_everything(recording.mixer()); });
  EXPECT_GT(rms(heard, 0), 0.1);
  EXPECT_NEAR(peak(heard), Limiter::kCeiling, 0.001);
  EXPECT_EQ(clipped_samples(heard), 0);
}

TEST(Mixer, AtZeroVolumeNothingIsHeard) {
  Recording recording;
  recording.mixer().set_volumes(0, 0);
  EXPECT_EQ(peak(recording.record(0.5, [&] { play_everything(recording.mixer()); })), 0);
}

TEST(Mixer, AnEffectWaitsOutItsIntervalWithoutHoldingUpAnother) {
  Mixer mixer = mixer_on("dummy");
  EXPECT_TRUE(mixer.play(Effect::BossWarning));
  EXPECT_FALSE(mixer.play(Effect::BossWarning));
  EXPECT_TRUE(mixer.play(Effect::ShipHit));
}

TEST(Mixer, AnEffectPlaysAgainAfterItsInterval) {
  Recording recording;
  recording.mixer().play(Effect::ShipHit);
  recording.record(0.2, [] {});
  EXPECT_TRUE(recording.mixer().play(Effect::ShipHit));
}

TEST(Mixer, AnEffectKeepsItsPanWhenItReplacesAnOlderCopy) {
  Recording recording;
  const Samples heard = recording.record(1, [&] { recording.mixer().play(Effect::RingBomb, -1); });
  EXPECT_GT(rms(heard, 0), 0.01);
  EXPECT_EQ(rms(heard, 1), 0);
}

TEST(Mixer, AChangeOfTuneReturnsWhileTheOldOneIsStillFading) {
  Mixer mixer = mixer_on("dummy");
  mixer.play_music("menu");
  while (Mix_FadingMusic() == MIX_FADING_IN) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  mixer.play_music("belt");
  mixer.play_music("belt");
  EXPECT_EQ(mixer.music(), "menu");
}

TEST(Mixer, TheTuneAskedForTakesOverAndAnUnknownOneIsSilence) {
  Recording recording;
  Mixer& mixer = recording.mixer();
  for (const std::string_view name : {"menu", "belt", "polka"}) {
    recording.record(1, [&] { mixer.play_music(name); });
    mixer.play_music(name);
    EXPECT_EQ(mixer.music(), name == "polka" ? "" : name);
  }
}

TEST(Mixer, APacksTuneLoopsAtItsOwnPitch) {
  Recording recording;
  Mixer& mixer = recording.mixer();
  mixer.set_packed_tunes(
      {{"hum", content::ArtFile(support::sample_tune())}, {"torn", content::ArtFile("OggS")}});
  mixer.play_music("torn");
  EXPECT_EQ(mixer.music(), "");
  const Samples all = recording.record(2, [&] { mixer.play_music("hum"); });
  const auto last_second = std::span(all).last(std::size_t{kSampleRate} * kSpeakers);
  int waves = 0;
  bool high = false;
  for (std::size_t i = 0; i < last_second.size(); i += kSpeakers) {
    if (std::abs(last_second[i]) < 0.1F) continue;
    if (!std::exchange(high, last_second[i] > 0) && high) ++waves;
  }
  EXPECT_NEAR(waves, 440, 10);
}

TEST(Mixer, ADamagedTuneIsSilence) {
  const ScratchFolder folder;
  folder.write("music/torn.ogg", "OggS, and no more");
  std::filesystem::create_symlink(sounds_folder() / "effects", folder / "effects");
  Mixer mixer = mixer_on("dummy", folder / "");
  mixer.play_music("torn");
  EXPECT_EQ(mixer.music(), "");
  EXPECT_TRUE(mixer.play(Effect::Shot));
}

TEST(Mixer, AskingAgainForTheSameTuneDoesNotInterruptIt) {
  Recording recording;
  recording.record(1, [&] {
    recording.mixer().play_music("garden");
    EXPECT_NE(Mix_FadingMusic(), MIX_FADING_OUT);
  });
  EXPECT_EQ(recording.mixer().music(), "garden");
}

/// Where the tune "belt" starts again, after another has broken in on it.
double restarts_at(bool resume) {
  Recording recording;
  Mixer& mixer = recording.mixer();
  recording.record(4, [&] { mixer.play_music("belt"); });
  while (mixer.music() != "boss") mixer.play_music("boss");
  while (mixer.music() != "belt") mixer.play_music("belt", resume);
  return Mix_GetMusicPosition(nullptr);
}

TEST(Mixer, ATuneThatWasBrokenOffResumesOnlyIfAskedTo) {
  EXPECT_GT(restarts_at(true), 3.5);
  EXPECT_LT(restarts_at(false), 3.5);
}

TEST(Mixer, ATunesNameIsNeverAPath) {
  Recording recording;
  const std::string absolute = sounds_folder() / "music" / "menu";
  for (const std::string name :
       {"../music/menu", "./menu", "menu.ogg", "../effects/bomb", absolute.c_str()}) {
    recording.mixer().play_music(name);
    EXPECT_EQ(recording.mixer().music(), "") << name;
  }
}

TEST(Limiter, LeavesAQuietMixAlone) {
  Samples samples = sine_wave(0.8F, 512);
  Limiter().apply(samples);
  EXPECT_EQ(samples, sine_wave(0.8F, 512));
}

TEST(Limiter, TurnsALoudMixDownAndThenRecovers) {
  Limiter limiter;
  Samples samples = sine_wave(4, 512);
  limiter.apply(samples);
  EXPECT_NEAR(peak(samples), Limiter::kCeiling, 0.001);
  EXPECT_EQ(clipped_samples(samples), 0);
  for (int buffer = 0; buffer < 60; ++buffer) {
    samples = sine_wave(0.5F, 512);
    limiter.apply(samples);
  }
  EXPECT_NEAR(peak(samples), 0.5, 0.001);
}

TEST(ClippingMeasure, FindsOverloadAndFlatTops) {
  EXPECT_EQ(clipped_samples(sine_wave(0.99F, 512)), 0);
  Samples loud = sine_wave(1.05F, 512);
  EXPECT_GT(clipped_samples(loud), 0);
  for (float& sample : loud) sample = std::clamp(sample, -Limiter::kCeiling, Limiter::kCeiling);
  EXPECT_GT(clipped_samples(loud), 0);
}

}  // namespace
}  // namespace wingmate::sound
