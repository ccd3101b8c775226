// The pacer against modelled displays on a virtual clock, and the measures of frames.
#include <gtest/gtest.h>

#include "client/platform/fps_counter.hpp"
#include "client/platform/frame_pacer.hpp"
#include "client/platform/frame_times.hpp"
#include "tests/support/model_monitor.hpp"

namespace wingmate::platform {
namespace {

using namespace std::chrono_literals;

struct Pacing {
  support::ModelMonitor monitor;
  FramePacer pacer{Time{}};
  // Of the last `run`.
  int uneven_frames = 0;  ///< Those that did not follow the one before by one refresh.
  double fps = 0;
  Duration longest_lead{};  ///< From the start of a frame to its being shown.

  explicit Pacing(const support::MonitorModel& model) : monitor(model) {
    frame();
    run(3s);
  }

  void frame() {
    monitor.sleep_until(pacer.due());
    const Time began = monitor.now;
    monitor.finish();
    const Time drawn = monitor.now;
    monitor.present();
    pacer.record(drawn, monitor.now, {monitor.refresh_rate(), monitor.vsync()});
    longest_lead = std::max(longest_lead, monitor.shown.back() - began);
  }

  Pacing& run(Duration time) {
    uneven_frames = 0;
    longest_lead = {};
    const Time start = monitor.shown.back();
    int frames = 0;
    for (Time before = start; before < start + time; before = monitor.shown.back(), ++frames) {
      frame();
      uneven_frames += monitor.shown.back() - before != monitor.period() ? 1 : 0;
    }
    fps = frames / Seconds(monitor.shown.back() - start).count();
    return *this;
  }
};

TEST(FramePacer, EachRefreshGetsOneFrameThatWasStartedJustBeforeIt) {
  for (const auto& [hertz, stated] :
       {std::pair{60.0, 60}, {59.94, 60}, {59.94, 59}, {60.3, 60}, {74.97, 74}, {143.86, 144}, {240, 240}}) {
    Pacing pacing({.hertz = hertz, .stated_rate = stated});
    EXPECT_EQ(pacing.run(60s).uneven_frames, 0) << hertz;
    EXPECT_LT(pacing.longest_lead, 3ms) << hertz;
  }
}

TEST(FramePacer, ADriverThatQueuesFramesStillGetsOneForEachRefresh) {
  for (const int queue : {1, 2, 3}) {
    for (const int stated : {59, 60})
      EXPECT_EQ(Pacing({.hertz = 59.94, .stated_rate = stated, .queue = queue}).run(60s).uneven_frames, 0);
  }
}

TEST(FramePacer, FramesStartEarlierForACompositorThatWantsThemEarly) {
  for (const Duration deadline : {Duration(1600us), Duration(2ms), Duration(7ms), Duration(13ms)})
    EXPECT_EQ(Pacing({.deadline = deadline}).run(60s).uneven_frames, 0) << deadline.count();
}

TEST(FramePacer, ItKeepsTimeItselfWithoutVsyncOrWhereVsyncNeverWaits) {
  for (const int rate : {60, 144, 240}) {
    for (const bool vsync : {false, true})
      EXPECT_NEAR(Pacing({.stated_rate = rate, .vsync = vsync, .waits = false}).run(20s).fps, rate, 0.02);
  }
  EXPECT_NEAR(Pacing({.stated_rate = 59, .vsync = false}).run(20s).fps, 59.94, 0.02);
}

TEST(FramePacer, ItFollowsTheDisplayAgainOnceTheDriverWaits) {
  Pacing pacing({.hertz = 59.94, .waits = false});
  EXPECT_FALSE(pacing.pacer.locked());
  pacing.monitor.model.waits = true;
  pacing.run(20s);
  EXPECT_EQ(pacing.run(60s).uneven_frames, 0);
  EXPECT_LT(pacing.longest_lead, 3ms);
}

TEST(FramePacer, HeavierWorkCostsOneRefreshAndLighterWorkWinsTheLatenessBack) {
  Pacing pacing({});
  pacing.monitor.model.work = 3ms;
  EXPECT_LE(pacing.run(20s).uneven_frames, 1);
  pacing.monitor.model.work = 30ms;
  EXPECT_GT(pacing.run(1s).uneven_frames, 10);
  pacing.monitor.model.work = 1ms;
  pacing.run(10s);
  EXPECT_LT(pacing.run(1s).longest_lead, 3ms);
}

TEST(FrameTimes, SlowFramesShowInTheReport) {
  FrameTimes times;
  for (int frame = 0; frame < 100; ++frame) times.add(frame % 20 == 0 ? 210ms : 2ms);
  const FrameReport report = times.report(2s);
  EXPECT_EQ(report.frames, 100);
  EXPECT_DOUBLE_EQ(report.fps, 50);
  EXPECT_DOUBLE_EQ(report.frame_ms_p50, 2);
  EXPECT_DOUBLE_EQ(report.frame_ms_p99, 210);
  EXPECT_DOUBLE_EQ(report.frame_ms_max, 210);
}

TEST(FrameTimes, TheFirstFrameCanBeTheSlowest) {
  FrameTimes times;
  for (const Duration work : {30ms, 2ms, 3ms}) times.add(work);
  EXPECT_DOUBLE_EQ(times.report(1s).frame_ms_max, 30);
}

TEST(FpsCounter, FollowsTheRateDown) {
  FpsCounter counter;
  Time now;
  for (const int rate : {144, 20}) {
    for (int frame = 0; frame < 2 * rate; ++frame) counter.update(now += Duration(1s) / rate);
    EXPECT_EQ(counter.fps(), rate);
  }
}

}  // namespace
}  // namespace wingmate::platform
