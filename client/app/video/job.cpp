#include "client/app/video/job.hpp"

#include <charconv>
#include <cstdio>

#include "client/platform/worker.hpp"
#include "shared/system/process.hpp"
#include "shared/system/standard_input.hpp"

namespace wingmate::app {
namespace {

/// Each report goes over the last one, on a terminal.
constexpr char kReportBegins = '\r';
constexpr char kReportEnds = '%';

std::vector<std::string> words_for(const VideoOrder& order) {
  const auto seconds = [](Tick frames) { return static_cast<double>(frames) / kTicksPerSecond; };
  std::vector<std::string> words{own_program().string(),
                                 "replay",
                                 std::filesystem::absolute(order.replay).string(),
                                 "--supervised",
                                 "--export=" + order.video.string(),
                                 fmt::format("--at={}", seconds(order.clip.first)),
                                 fmt::format("--seconds={}", seconds(order.clip.frames())),
                                 fmt::format("--scale={}", order.scale)};
  if (order.aids.hitboxes) words.emplace_back("--hitboxes");
  if (order.aids.buttons) words.emplace_back("--buttons");
  return words;
}

}  // namespace

void ExportProgress::end() const {
  if (shown_) std::fputc('\n', stderr);
}

bool ExportProgress::goes_on(int percent) {
  if (std::exchange(shown_, percent) != percent)
    std::fputs(fmt::format("{}{}{}", kReportBegins, percent, kReportEnds).c_str(), stderr);
  return stop_request() == StopRequest::None && (!supervised_ || take_standard_input().empty());
}

Result<std::unique_ptr<VideoJob>> VideoJob::start(const VideoOrder& order) {
  return Child::start(words_for(order), Child::Priority::Low).map([](Child&& child) {
    return std::make_unique<VideoJob>(std::move(child));
  });
}

VideoJob::VideoJob(Child child)
    : child_(std::move(child)),
      last_line_(std::async(std::launch::async, [this] { return read_to_end(); })) {}

VideoJob::~VideoJob() {
  cancel();
  std::ignore = child_.wait();
}

/// Gives the last line that was no report, which after a failure is its cause.
std::string VideoJob::read_to_end() {
  std::string last;
  std::string line;
  bool is_report = false;
  for (std::string part; !(part = child_.read()).empty();) {
    for (const char letter : part) {
      if (letter == '\n' && !is_report) last = line;
      if (letter == '\n' || letter == kReportBegins) {
        is_report = letter == kReportBegins;
        line.clear();
      } else if (int number = 0; is_report && letter == kReportEnds) {
        std::from_chars(line.data(), line.data() + line.size(), number);
        percent_ = number;
      } else {
        line += letter;
      }
    }
  }
  return last;
}

void VideoJob::cancel() { std::ignore = child_.write(std::as_bytes(std::span("\n", 1))); }

std::optional<Result<>> VideoJob::poll() {
  if (!platform::is_ready(last_line_)) return std::nullopt;
  const std::string said = last_line_.get();
  return child_.wait().map_error([&](const std::string& how) { return said.empty() ? how : said; });
}

}  // namespace wingmate::app
