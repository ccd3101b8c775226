#include <gmock/gmock.h>

#include <complex>
#include <cstring>
#include <numbers>
#include <numeric>

#include "client/app/video/export.hpp"
#include "client/sound/limiter.hpp"
#include "shared/system/child.hpp"
#include "shared/system/process.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::app {
namespace {

template <class T>
std::vector<T> decoded_by_ffmpeg(const std::filesystem::path& video, std::vector<std::string> options) {
  options.insert(options.begin(), {"ffmpeg", "-nostdin", "-v", "quiet", "-i", video.string()});
  options.emplace_back("-");
  Child ffmpeg = Child::start(options).value();
  std::string bytes;
  for (std::string part; !(part = ffmpeg.read()).empty();) bytes += part;
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

/// The share of the sound's power that is at this pitch.
double share_at(std::span<const float> samples, double hertz) {
  std::complex<double> sum;
  for (std::size_t i = 0; i < samples.size(); ++i)
    sum += std::polar(1.0, 2 * std::numbers::pi * hertz * i / sound::kSampleRate) * double{samples[i]};
  return 2 * std::norm(sum) / samples.size() /
         std::inner_product(samples.begin(), samples.end(), samples.begin(), 1e-9);
}

TEST(Video, ItHasAPacksArtFromTheStartAndABombIsHeardOnTheFrameOnWhichItIsSeen) {
  constexpr Tick kFirst = 300;
  constexpr Tick kBomb = 20;  // In the video.
  constexpr std::size_t kSamplesInFrame = sound::kSampleRate / kTicksPerSecond;
  prepare_process();
  const auto only_a_bomb = [](Tick tick, sim::TickInput& input) {
    input.seats = {{{tick == kFirst + kBomb ? sim::button::kBomb : sim::Buttons{}, sim::Presence::Flying}}};
  };
  const Bytes file = support::record(support::sample_pack(), kFirst + 30, {}, only_a_bomb).file;
  Showing showing = Showing::prepare(replay::Replay::open(file).value(), 5).value();
  const ScratchFolder scratch;
  const std::filesystem::path video = scratch / "clip.mp4";
  const Result<> made =
      export_video(showing, {.file = video, .scale = 0.25, .goes_on = [](int) { return true; }});
  ASSERT_TRUE(made) << made.error();

  // The pack's fairy is magenta, and its tune is an A.
  const auto fairy = decoded_by_ffmpeg<std::uint8_t>(
      video, {"-vf", "crop=2:2:110:50", "-frames:v", "1", "-pix_fmt", "rgb24", "-f", "rawvideo"});
  EXPECT_GT(std::min(fairy.at(0), fairy.at(2)), fairy.at(1) + 200);
  const auto samples = decoded_by_ffmpeg<float>(video, {"-ac", "1", "-f", "f32le"});
  const auto share_of_tune = [&](Tick frame) {
    return share_at(std::span(samples).subspan(frame * kSamplesInFrame, kSamplesInFrame), 440);
  };
  ASSERT_GE(samples.size(), 30 * kSamplesInFrame);
  EXPECT_GT(share_of_tune(kBomb - 1), 0.9);
  EXPECT_LT(share_of_tune(kBomb), 0.7);

  const auto light = decoded_by_ffmpeg<std::uint8_t>(
      video, {"-vf", "scale=1:1:flags=area", "-pix_fmt", "gray", "-f", "rawvideo"});
  ASSERT_EQ(light.size(), 30);
  EXPECT_NEAR(light[kBomb - 1], light[0], 1);
  EXPECT_GT(light[kBomb], light[kBomb - 1] + 3);
}

}  // namespace
}  // namespace wingmate::app
