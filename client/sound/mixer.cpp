#include "client/sound/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "client/sound/limiter.hpp"
#include "client/sound/vorbis_as_wave.hpp"
#include "shared/core/files.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::sound {
namespace {

/// 12 ms: a hit must be heard well inside the late-bomb window. A browser mixes only between frames.
constexpr int kBufferFrames = kInBrowser ? 2048 : 512;
constexpr int kFadeOutMs = 600;
constexpr int kFadeInMs = 60;  // Enough to hide that a loop starts in the echo of its own end.
constexpr int kForever = -1;
constexpr int kAllChannels = -1;
/// A sound server that restarts announces no device, so after a loss the mixer keeps asking.
constexpr Duration kBetweenTries = std::chrono::seconds(2);

using Frames = std::chrono::duration<std::int64_t, std::ratio<1, kSampleRate>>;

Result<> no_device() { return fail("cannot open a sound device: {}", SDL_GetError()); }

bool is_output_event(const SDL_Event& event, SDL_EventType type) {
  return event.type == type && event.adevice.iscapture == 0;
}

/// Loudness is heard as roughly the square root of amplitude.
int mixer_volume(float setting) {
  const float level = setting > 0 ? std::min(setting, 1.0F) : 0;
  return static_cast<int>(std::ceil(level * level * MIX_MAX_VOLUME));
}

/// The near speaker stays at full level while the far one fades.
Uint8 speaker_level(float pan_away) {
  const float away = pan_away > 0 ? std::min(pan_away, 1.0F) : 0;
  return static_cast<Uint8>(std::lround(SDL_MAX_UINT8 * (1 - away)));
}

}  // namespace

/// An effect, and the run of channels that it alone uses, so that no other effect can crowd it out.
struct Voices {
  std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk;
  RateLimit starts;
  int first_channel;
  int count;
  int next = 0;
};

/// What is known of the tunes. It outlasts a device.
struct Mixer::Library {
  /// Null if there is no such tune. A damaged one is forgotten, so that it is not read again on every frame.
  Mix_Music* load_tune(std::string_view name) {
    Mix_Music* loaded = nullptr;
    if (const auto packed = packed_tunes.find(name); packed != packed_tunes.end()) {
      loaded = Mix_LoadMUSType_RW(open_as_wave(packed->second), MUS_WAV, SDL_TRUE);
      if (loaded == nullptr) packed_tunes.erase(packed);
    } else if (const auto listed = tunes.find(name); listed != tunes.end()) {
      loaded = Mix_LoadMUS(listed->second.string().c_str());
      if (loaded == nullptr) tunes.erase(listed);
    }
    return loaded;
  }

  std::map<std::string, std::filesystem::path, std::less<>> tunes;
  PackedTunes packed_tunes;
  std::map<std::string, double> left_at;  ///< The second at which each tune was last broken off.
  std::string interrupted;                ///< The tune that was playing when the device went.
};

struct Mixer::Device {
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  ~Device() {
    if (opened) {
      Mix_SetPostMix(nullptr, nullptr);
      Mix_HaltMusic();  // Freeing a tune would wait for its fade.
      tune.reset();
      effects.clear();
      Mix_CloseAudio();
      Mix_Quit();
    }
  }

  Result<> open(const std::filesystem::path& folder, int buffer_frames) {
    // In floating point SDL_mixer adds voices without clamping them, which leaves the limiter a clean sum.
    opened = Mix_OpenAudioDevice(kSampleRate, AUDIO_F32SYS, kSpeakers, buffer_frames, nullptr, 0) == 0;
    if (!opened) return no_device();

    int channels = 0;
    for (const EffectSpec& spec : kEffects) {
      const std::filesystem::path path = folder / "effects" / spec.file;
      effects.push_back({{Mix_LoadWAV(path.string().c_str()), Mix_FreeChunk},
                         {1, std::chrono::milliseconds(spec.interval_ms)},
                         channels,
                         spec.voices});
      if (!effects.back().chunk) return fail("cannot load {}: {}", path.string(), SDL_GetError());
      channels += spec.voices;
    }
    Mix_AllocateChannels(channels);
    Mix_SetPostMix(finish_buffer, this);
    return {};
  }

  [[nodiscard]] double tune_seconds() const { return std::max(Mix_GetMusicPosition(tune.get()), 0.0); }

  /// Runs on the audio thread.
  static void finish_buffer(void* self, Uint8* bytes, int size) {
    Device& device = *static_cast<Device*>(self);
    const std::span samples(reinterpret_cast<float*>(bytes), size / sizeof(float));
    device.limiter.apply(samples);
    device.frames_mixed += std::ssize(samples) / kSpeakers;
    if (device.listener) device.listener(samples);
  }

  /// Intervals are measured in sound mixed, since that is the spacing that is heard.
  [[nodiscard]] Time now() const {
    return Time(std::chrono::duration_cast<Duration>(Frames(frames_mixed.load())));
  }

  bool opened = false;
  std::vector<Voices> effects;
  std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> tune{nullptr, Mix_FreeMusic};
  std::string tune_name;
  Limiter limiter;
  std::function<void(std::span<const float>)> listener;
  std::atomic<std::int64_t> frames_mixed = 0;
};

Mixer::Mixer(const std::filesystem::path& folder, std::optional<int> buffer_frames)
    : folder_(folder),
      buffer_frames_(buffer_frames.value_or(kBufferFrames)),
      library_(std::make_unique<Library>()) {
  choose_driver();
  find_tunes();
}

Mixer::~Mixer() {
  device_.reset();
  if (has_driver_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::choose_driver() {
  if (has_driver_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (has_driver_) return open();
  problem_ = no_device().error();
}

void Mixer::restart_driver(const std::string& driver) {
  // Left to itself, SDL would trade the driver for another while its server is down.
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver.c_str(), SDL_HINT_OVERRIDE);
  choose_driver();
  SDL_ResetHint(SDL_HINT_AUDIODRIVER);
}

void Mixer::open() {
  device_ = std::make_unique<Device>();
  const Result<> opened = device_->open(folder_, buffer_frames_);
  problem_ = opened ? "" : opened.error();
  if (opened) {
    state_ = Playing{};
  } else {
    device_.reset();
  }
}

void Mixer::handle(const SDL_Event& event) {
  if (auto* const not_found = std::get_if<NotFound>(&state_)) return look_for_first(*not_found, event);
  // A device that is not open has the number 0.
  if (device_ && is_output_event(event, SDL_AUDIODEVICEREMOVED) && event.adevice.which != 0) lose_device();
}

void Mixer::look_for_first(NotFound& state, const SDL_Event& event) {
  if (is_output_event(event, SDL_AUDIODEVICEADDED)) state.offered = true;
  if (event.type != SDL_WINDOWEVENT) return;
  if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) state.player_away = true;
  if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && state.player_away) {
    state = {};
    choose_driver();
  }
}

void Mixer::lose_device() {
  library_->interrupted = music();
  if (!library_->interrupted.empty()) library_->left_at[library_->interrupted] = device_->tune_seconds();
  device_.reset();
  problem_ = "the sound device is gone";
  state_ = Lost{SDL_GetCurrentAudioDriver()};
}

void Mixer::recover(Time now) {
  if (now < next_try_) return;
  if (auto* const not_found = std::get_if<NotFound>(&state_)) {
    if (!std::exchange(not_found->offered, false) || !has_driver_) return;
    next_try_ = now + kBetweenTries;
    return open();
  }
  auto* const lost = std::get_if<Lost>(&state_);
  if (lost == nullptr) return;
  next_try_ = now + kBetweenTries;
  if (!has_driver_) return restart_driver(lost->driver);
  open();
  // From 2.30 SDL never connects to PulseAudio again, and goes on listing the devices of a server that has
  // gone. If it lists none, the server is there but has no output, and connecting to it would crash SDL.
  if (!device_ && SDL_GetNumAudioDevices(0) > 0 && !std::exchange(lost->restarted, true))
    restart_driver(lost->driver);
}

void Mixer::set_volumes(float music, float effects) {
  if (!device_) return;
  Mix_VolumeMusic(mixer_volume(music));
  Mix_Volume(kAllChannels, mixer_volume(effects));
}

bool Mixer::play(Effect effect, float pan) {
  if (!device_) return false;
  Voices& voices = device_->effects[static_cast<std::size_t>(effect)];
  if (!voices.starts.take(device_->now())) return false;
  const int channel = voices.first_channel + voices.next;
  voices.next = (voices.next + 1) % voices.count;
  // A channel forgets its panning when it stops, so it must stop first.
  Mix_HaltChannel(channel);
  Mix_SetPanning(channel, speaker_level(pan), speaker_level(-pan));
  return Mix_PlayChannel(channel, voices.chunk.get(), 0) == channel;
}

void Mixer::find_tunes() {
  for (const auto& path : list_files(folder_ / "music", ".ogg"))
    library_->tunes.emplace(path.stem().string(), path);
}

void Mixer::set_packed_tunes(PackedTunes tunes) { library_->packed_tunes = std::move(tunes); }

void Mixer::play_music(std::string_view name, bool resume) {
  if (!device_) return;
  if (Mix_PlayingMusic() != 0) {
    // SDL_mixer would sleep through the rest of the fade if the next tune were started now.
    if (name == device_->tune_name || Mix_FadingMusic() == MIX_FADING_OUT) return;
    library_->left_at[device_->tune_name] = device_->tune_seconds();
    Mix_FadeOutMusic(kFadeOutMs);
    return;
  }
  device_->tune.reset(library_->load_tune(name));
  if (!device_->tune) return;
  // Taken once, so that a place which cannot be found does not keep the tune silent.
  const double left_at = std::exchange(library_->left_at[std::string(name)], 0);
  const double from = std::exchange(library_->interrupted, {}) == name || resume ? left_at : 0;
  if (Mix_FadeInMusicPos(device_->tune.get(), kForever, from > 0 ? kFadeOutMs : kFadeInMs, from) == 0)
    device_->tune_name = name;
}

void Mixer::listen(std::function<void(std::span<const float>)> listener) {
  if (!device_) return;
  // These calls take the audio thread's lock, which SDL_mixer does not offer.
  Mix_SetPostMix(nullptr, nullptr);
  device_->listener = std::move(listener);
  Mix_SetPostMix(Device::finish_buffer, device_.get());
}

std::string_view Mixer::music() const {
  if (!device_ || Mix_PlayingMusic() == 0) return {};
  return device_->tune_name;
}

}  // namespace wingmate::sound
