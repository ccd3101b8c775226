#include "client/app/frame_loop.hpp"

#include <SDL_events.h>

#include <vector>

namespace wingmate::app {
namespace {

constexpr Duration kStuckAfter = std::chrono::milliseconds(250);

std::vector<SDL_Event> pending_events() {
  std::vector<SDL_Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) events.push_back(event);
  return events;
}

}  // namespace

Time FrameLoop::run_frame() {
  const Time began = clock_();
  const std::vector<SDL_Event> events = pending_events();

  std::unique_lock lock(app_in_use_);
  const Time now = clock_();
  for (const SDL_Event& event : events) app_.handle(event, now);
  app_.update(now);
  const int rate = now >= pacer_.due() ? app_.frame_rate(monitor_.refresh_rate()) : 0;
  if (rate > 0) app_.draw();
  last_served_ = clock_();
  lock.unlock();

  if (rate > 0) present(began, rate);
  // Waking just before a picture is due would only delay it.
  const Time due = pacer_.due();
  const bool picture_is_next = (rate > 0 || due > began) && due < began + kTickDuration * 3 / 2;
  return picture_is_next ? due : began + kTickDuration;
}

void FrameLoop::present(Time began, int rate) {
  const bool vsync = monitor_.vsync();
  monitor_.finish();
  const Time drawn = clock_();
  monitor_.present();
  const Time presented = clock_();
  times_.add((vsync ? drawn : presented) - began);
  pacer_.record(drawn, presented, {rate, vsync && rate == monitor_.refresh_rate()});
}

Time FrameLoop::keep_alive() {
  const std::scoped_lock lock(app_in_use_);
  const Time now = clock_();
  if (now >= last_served_ + kStuckAfter) app_.coast(now);
  return std::max(now + kTickDuration, last_served_ + kStuckAfter);
}

std::string to_json(const client::Report& report, const platform::FrameReport& frames) {
  return client::to_json(report, {{"frames", static_cast<double>(frames.frames)},
                                  {"fps", frames.fps},
                                  {"frame_ms_p50", frames.frame_ms_p50},
                                  {"frame_ms_p99", frames.frame_ms_p99},
                                  {"frame_ms_max", frames.frame_ms_max}});
}

KeepAlive::KeepAlive(FrameLoop& loop)
    : thread_([&loop, ended = ending_.get_future()] {
        Time next = loop.keep_alive();
        while (ended.wait_until(next) == std::future_status::timeout) next = loop.keep_alive();
      }) {}

}  // namespace wingmate::app
