#include "client/app/video/export.hpp"

#include "client/app/play/content_art.hpp"
#include "client/app/profile/settings.hpp"
#include "client/app/replays/overlay.hpp"
#include "client/app/video/draft_folder.hpp"
#include "client/app/video/ffmpeg.hpp"
#include "client/platform/window.hpp"
#include "client/sound/cues.hpp"
#include "client/sound/limiter.hpp"
#include "client/sound/offline.hpp"
#include "client/view/game_view.hpp"
#include "shared/core/files.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::app {
namespace {

/// About how much of the time goes on the sound.
constexpr int kSoundPercent = 5;

/// Video players assume BT.709 at this size, whatever the file says.
constexpr std::string_view kVideoColours =
    "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc "
    "bt709";
/// What browsers and chat programs play, with its index first, so that they start before it has all come.
constexpr std::string_view kMp4Codecs =
    "-c:v libx264 -preset superfast -crf 22 -c:a aac -b:a 160k -movflags +faststart";

std::string_view codec_options(const std::filesystem::path& video) {
  // A GIF times its frames in hundredths of a second, and viewers slow down any that lasts under two.
  if (has_extension(video, ".gif")) return "-r 50";
  return has_extension(video, ".mp4") ? std::string_view(kMp4Codecs) : "";
}

/// The sound is made first, since ffmpeg has only one standard input.
class VideoMaker {
 public:
  VideoMaker(Showing& showing, const VideoOptions& options, Clip clip)
      : showing_(showing), projector_(showing.projector), options_(options), clip_(clip) {}

  Result<> make_sound(const std::filesystem::path& output) {
    const FfmpegTask task{fmt::format("-f f32le -ar {} -ac {}", sound::kSampleRate, sound::kSpeakers), "",
                          "-sample_fmt s16 -compression_level 0", output};
    return run_ffmpeg(task, [this](Child& ffmpeg) {
      Tick frame = clip_.first;
      const auto cue = [&](sound::Mixer& mixer) { return cue_sounds(mixer, frame++); };
      const auto take = [&](std::span<const float> samples) { return ffmpeg.write(std::as_bytes(samples)); };
      return sound::mix_offline(assets_folder() / "sounds", cue, take).and_then([this] { return outcome(); });
    });
  }

  Result<> make_video(const std::filesystem::path& sound, const std::filesystem::path& output) {
    // H.264 keeps one colour for each square of four pixels.
    const Vec2 halves = platform::kUsualWindowSize * (options_.scale / 2);
    const Vec2 size = Vec2{std::round(halves.x), std::round(halves.y)} * 2.F;
    Result<platform::Window> window = platform::Window::open({.scale = 1,
                                                              .size = size,
                                                              .display = platform::Display::Offscreen,
                                                              .renderer = platform::RendererChoice::Software,
                                                              .patient = true});
    if (!window) return tl::unexpected(window.error());
    const FfmpegTask task{
        fmt::format("-f rawvideo -pixel_format bgr0 -video_size {:.0f}x{:.0f} -framerate {}", size.x, size.y,
                    kTicksPerSecond),
        sound, fmt::format("{} {}", kVideoColours, codec_options(output)), output};
    return run_ffmpeg(task, [&](Child& ffmpeg) {
      for (Tick frame = clip_.first; reach(frame, kSoundPercent, 100); ++frame) {
        if (!ffmpeg.write(std::as_bytes(draw(*window, frame)))) break;
      }
      return outcome();
    });
  }

 private:
  bool goes_on() { return going_ = going_ && options_.goes_on(percent_); }
  /// It asks again, since Ctrl-C may have reached ffmpeg first.
  Result<> outcome() { return goes_on() ? Result<>{} : fail("it was stopped"); }

  /// Shows the next frame of a pass that takes the work from one percentage to another. False at its end.
  bool reach(Tick frame, int from, int to) {
    percent_ = from + (to - from) * (frame - clip_.first) / clip_.frames();
    if (!goes_on() || frame == clip_.end) return false;
    if (frame == clip_.first) projector_.seek(frame - 1);
    projector_.play_to(frame);
    // Damage may have cut the replay short.
    return frame <= projector_.last();
  }

  bool cue_sounds(sound::Mixer& mixer, Tick frame) {
    if (frame == clip_.first) {
      art_.use(showing_.art, mixer);
      // Those who watch it have not turned anything down.
      const Settings usual;
      mixer.set_volumes(share_from(usual.music_volume), share_from(usual.effects_volume));
    }
    if (!reach(frame, 0, kSoundPercent)) return false;
    const picture::Picture& picture = projector_.frame().picture;
    sound::play_events(mixer, picture.events, std::nullopt);
    mixer.play_music(picture.tune.name, picture.tune.resumes);
    return true;
  }

  /// The rows, with nothing between them.
  std::span<const platform::Pixel> draw(platform::Window& window, Tick frame) {
    const Time now = Time(std::chrono::hours(1)) + frame * kTickDuration;
    platform::Canvas& canvas = window.begin_frame();
    art_.hand_to(canvas.sprites());
    view_.cue(projector_.frame().picture.events, now);
    view::ViewOptions options = options_.view;
    options.show_fps = false;
    view_.draw(canvas, projector_.frame().picture, hud_info(projector_, kTicksPerSecond), options, now);
    draw_aids(canvas, projector_.frame(), showing_.aids, options);
    const platform::Bitmap picture = window.capture();
    pixels_.clear();
    for (int y = 0; y < picture.height; ++y)
      pixels_.insert(pixels_.end(), &picture.at(0, y), &picture.at(0, y) + picture.width);
    return pixels_;
  }

  const Showing& showing_;
  replay::Projector& projector_;
  const VideoOptions& options_;
  Clip clip_;
  int percent_ = 0;
  bool going_ = true;
  ContentArt art_;
  view::GameView view_;
  std::vector<platform::Pixel> pixels_;
};

Result<> make_in(const DraftFolder& draft, Showing& showing, const VideoOptions& options) {
  const auto first = static_cast<Tick>(showing.projector.time());
  const double frames = std::min<double>(std::round(options.seconds.value_or(HUGE_VAL) * kTicksPerSecond),
                                         showing.projector.replay().frames() - first);
  if (frames < 1) return fail("it would not have one frame");
  if (!options.file.has_extension()) return fail("its name needs an extension, such as .mp4");
  VideoMaker maker(showing, options, {first, first + static_cast<Tick>(frames)});
  const std::filesystem::path sound = draft / "sound.flac";
  const std::filesystem::path video = (draft / "video").replace_extension(options.file.extension());
  if (Result<> made = maker.make_sound(sound); !made) return made;
  if (Result<> made = maker.make_video(sound, video); !made) return made;
  // A playlist such as .m3u8 is useless without the pieces that ffmpeg has put beside it.
  if (draft.count_files() > 2) return fail("that format takes several files. Choose another, such as .mp4");
  return draft.publish(video);
}

}  // namespace

Result<> export_video(Showing& showing, const VideoOptions& options) {
  return DraftFolder::begin(options.file)
      .and_then([&](const DraftFolder& draft) { return make_in(draft, showing, options); })
      .map_error([&](const std::string& cause) {
        return fmt::format("cannot make {}: {}", options.file.string(), cause);
      });
}

}  // namespace wingmate::app
