// Plays effects and music through SDL_mixer. With no sound device it does nothing, until there is one.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "client/sound/effect.hpp"
#include "shared/content/art_file.hpp"
#include "shared/core/time.hpp"

union SDL_Event;

namespace wingmate::sound {

/// Ogg files, by name.
using PackedTunes = std::map<std::string, content::ArtFile, std::less<>>;

/// SDL_mixer has one device for the process, so there may be one Mixer at a time.
class Mixer {
 public:
  /// Opens the default device at full volume. `folder` holds effects/ and music/.
  explicit Mixer(const std::filesystem::path& folder, std::optional<int> buffer_frames = {});
  ~Mixer();

  /// Why there is no sound, for the log. Empty when there is.
  [[nodiscard]] const std::string& problem() const { return problem_; }

  /// Notes when its device goes, and when one comes while it has none. SDL hears nothing of a sound server
  /// that starts late, so a mixer that has had no device looks for one whenever the player comes back from
  /// another window.
  void handle(const SDL_Event& event);
  /// Call it every frame. After such a change it opens the default device, and the tune goes on where it was.
  void recover(Time now);

  /// Each from 0 (silent) to 1, in steps that sound even.
  void set_volumes(float music, float effects);

  /// `pan` runs from -1 (left) to 1 (right). Returns whether the effect started: it does not if it last
  /// did so less than its interval ago.
  bool play(Effect effect, float pan = 0);

  /// Takes note of any that have come into music/ since the start.
  void find_tunes();
  /// Takes the place of the last call's. One that is playing plays on.
  void set_packed_tunes(PackedTunes tunes);

  /// Says which tune should be looping; call it every frame. After a change the old tune fades out, and the
  /// first call after that starts the new one. A name that is neither in music/ nor packed means silence.
  /// With `resume`, a tune that was broken off starts from there, and not from the top.
  void play_music(std::string_view name, bool resume = false);

  /// The tune that can be heard now, even if it is fading out. Empty in silence.
  [[nodiscard]] std::string_view music() const;

  /// Until the device goes, `listener` gets each buffer as it is mixed, on the audio thread. It may call this
  /// mixer, so long as no other thread does.
  void listen(std::function<void(std::span<const float>)> listener);

 private:
  struct Library;
  struct Device;

  /// There has been no device yet.
  struct NotFound {
    bool offered = false;      ///< SDL has announced one since the last try.
    bool player_away = false;  ///< In another window, where they may start a sound server.
  };
  struct Playing {};
  /// The device went, and no other has been opened yet.
  struct Lost {
    std::string driver;
    bool restarted = false;  ///< That driver, since then.
  };

  void look_for_first(NotFound& state, const SDL_Event& event);
  void lose_device();
  void choose_driver();
  void restart_driver(const std::string& driver);
  void open();

  std::filesystem::path folder_;
  int buffer_frames_;
  bool has_driver_ = false;
  std::unique_ptr<Library> library_;
  std::unique_ptr<Device> device_;  ///< Null unless it is `Playing`.
  std::variant<NotFound, Playing, Lost> state_ = NotFound{};
  Time next_try_;
  std::string problem_;
};

}  // namespace wingmate::sound
