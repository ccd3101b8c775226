#include "client/app/video/screens.hpp"

#include "client/app/screens/page_screen.hpp"
#include "client/app/video/job.hpp"
#include "client/platform/window.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

constexpr std::array kVideoScales{1.F, 1.5F, 2.F};

/// Named for the replay and the moment, and never the name of an earlier one.
Result<std::filesystem::path> place_for(const VideoOrder& order, const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return fail("cannot make {}: {}", folder.string(), error.message());
  const int second = order.clip.first / kTicksPerSecond;
  const std::string stem =
      fmt::format("{}-{}m{:02}s", order.replay.stem().string(), second / 60, second % 60);
  std::filesystem::path file = folder / (stem + ".mp4");
  for (int number = 2; std::filesystem::exists(file, error); ++number)
    file = folder / fmt::format("{}-{}.mp4", stem, number);
  return file;
}

class MakingVideoScreen final : public PageScreen {
 public:
  MakingVideoScreen(Context& context, VideoOrder order) : PageScreen(context) {
    const Result<> started =
        context.profile.videos.and_then([&](const auto& folder) { return place_for(order, folder); })
            .and_then([&](const std::filesystem::path& place) {
              video_ = order.video = place;
              return VideoJob::start(order);
            })
            .map([this](std::unique_ptr<VideoJob>&& job) { job_ = std::move(job); });
    if (!started) outcome_ = started;
  }

  void update() override {
    if (outcome_) return;
    outcome_ = job_->poll();
    if (!outcome_) return;
    if (cancelled_ && !*outcome_) return context_.screens.close(*this);
    log_line(*outcome_ ? "saved " + video_.string() : outcome_->error());
  }

  Page page() override {
    if (!outcome_) return progress_page();
    if (!*outcome_)
      return with_back(context_, {.title = "No video was made", .text = capitalised(outcome_->error())});
    const auto copy = [this] { context_.copy(video_.string(), "the path"); };
    return with_back(context_, {.title = "The video is saved",
                                .text = video_.string(),
                                .rows = {{.label = "Copy its path", .accept = copy}}});
  }

 private:
  Page progress_page() {
    const auto cancel = [this] {
      if (!std::exchange(cancelled_, true)) job_->cancel();
    };
    const int percent = job_->percent();
    const auto draw_bar = [percent](view::Canvas& canvas, view::Rect area) {
      view::draw_meter(canvas, view::Rect::around(area.centre(), {area.width - 32, 8}), share_from(percent),
                       view::theme::kAccent);
    };
    return {.title = "Making the video",
            .text = cancelled_ ? "Stopping." : fmt::format("{}% is done.", percent),
            .above = {28, draw_bar},
            .rows = {{.label = "Cancel", .accept = cancel}},
            .back = cancel};
  }

  std::filesystem::path video_;
  std::unique_ptr<VideoJob> job_;  ///< Null if it could not start.
  std::optional<Result<>> outcome_;
  bool cancelled_ = false;
};

class VideoChoiceScreen final : public PageScreen {
 public:
  VideoChoiceScreen(Context& context, std::filesystem::path replay, const replay::Projector& projector,
                    Selection& selection, Aids aids)
      : PageScreen(context),
        file_(std::move(replay)),
        replay_(projector.replay()),
        shown_(frame_on_show(projector)),
        selection_(selection),
        aids_(aids) {}

  Page page() override {
    const Clip clip = selection_.clip(replay_, shown_);
    const float scale = kVideoScales[scale_];
    const Vec2 size = platform::kUsualWindowSize * scale;
    const auto make = [this, order = VideoOrder{file_, clip, aids_, scale}] {
      context_.screens.open(std::make_unique<MakingVideoScreen>(context_, order));
    };
    Page page{.title = "Export a video",
              .rows = {{"Export", "With sound, as an MP4. It needs ffmpeg.", make, clock_text(clip.frames())},
                       mark_row("Start", clip, false),
                       mark_row("End", clip, true),
                       {.label = "Size",
                        .value = fmt::format("{:.0f}x{:.0f}", size.x, size.y),
                        .adjust = [this](int step) { scale_ = cycled(scale_, step, kVideoScales.size()); }}}};
    if (!selection_.empty())
      page.rows.push_back(
          {"Clear the marks", "Take the stage or attack on show.", [this] { selection_ = {}; }});
    return with_back(context_, std::move(page));
  }

 private:
  Row mark_row(std::string label, Clip clip, bool is_end) {
    const auto mark = [this, is_end](Tick frame) {
      is_end ? selection_.end_after(frame) : selection_.start_at(frame);
    };
    const auto move = [this, clip, is_end](int seconds) {
      const Tick by = seconds * kTicksPerSecond;
      const Tick last = clip.end - 1;
      selection_.start_at(is_end ? clip.first : std::clamp(clip.first + by, 0, last));
      selection_.end_after(is_end ? std::clamp(last + by, clip.first, replay_.frames() - 1) : last);
    };
    return {std::move(label),
            fmt::format("Choose it to mark the moment on show, {}. While you watch, press {}.",
                        clock_text(shown_), is_end ? 'O' : 'I'),
            [this, mark] { mark(shown_); }, clock_text(is_end ? clip.end : clip.first), move};
  }

  std::filesystem::path file_;
  const replay::Replay& replay_;
  Tick shown_;
  Selection& selection_;
  Aids aids_;
  std::size_t scale_ = 0;
};

}  // namespace

void open_video_export(Context& context, const std::filesystem::path& replay,
                       const replay::Projector& projector, Selection& selection, Aids aids) {
  context.screens.open(std::make_unique<VideoChoiceScreen>(context, replay, projector, selection, aids));
}

}  // namespace wingmate::app
