#include "client/platform/frame_pacer.hpp"

#include <algorithm>
#include <utility>

namespace wingmate::platform {
namespace {

constexpr Duration kFirstMargin = std::chrono::microseconds(1500);
/// The memory of a slow frame fades by one part in this many with each frame.
constexpr int kWorkFading = 128;
/// A display's true rate may differ from its stated one by one part in this many.
constexpr int kRateTolerance = 50;
/// No driver queues this many frames, so one that lets the game get so far ahead does not wait at all.
constexpr int kDeepestQueue = 4;

/// Windows rounds 59.94 Hz down to 59, and does likewise with 119.88, 143.86 and 239.76.
Duration period_of(int rate) {
  constexpr Duration kSecond = std::chrono::seconds(1);
  return (rate + 1) % 12 == 0 ? kSecond * 1001 / 1000 / (rate + 1) : kSecond / rate;
}

}  // namespace

void FramePacer::restart(Cadence cadence) {
  cadence_ = cadence;
  period_ = period_of(cadence.rate);
  locked_ = cadence.vsync;
  work_ = drift_ = {};
  margin_ = kFirstMargin;
}

/// A stated rate is rounded, and a return from presenting jitters, so only a sum over frames tells anything.
void FramePacer::watch_display(Duration interval) {
  // A gap of three refreshes or more is a stall, as in a window that is covered. No margin would cure it.
  if (interval > period_ * 5 / 2) return;
  drift_ += interval - period_;
  drift_ -= std::clamp(drift_, -period_ / kRateTolerance, period_ / kRateTolerance);
  if (drift_ > period_ * 3 / 2) {
    margin_ = std::min(2 * margin_, period_);
    drift_ = {};
  } else if (drift_ < -kDeepestQueue * period_) {
    locked_ = false;
    drift_ = {};
  }
}

void FramePacer::record(Time drawn, Time presented, Cadence cadence) {
  const Duration work = drawn - due_;
  const Duration interval = presented - std::exchange(presented_, presented);
  if (cadence != cadence_) {
    restart(cadence);
  } else {
    // A refresh that slow work missed says nothing of the display.
    if (locked_ && work <= work_ + kFirstMargin / 2) watch_display(interval);
    work_ = std::max(std::min(work, period_), work_ - work_ / kWorkFading);
  }
  if (cadence.vsync && presented - drawn > std::max(period_ / 2, margin_)) locked_ = true;
  // Counting from each refresh, no error in the period adds up. A late frame brings no burst of early ones.
  due_ = std::max(presented, locked_ ? presented + period_ - work_ - margin_ : due_ + period_);
}

}  // namespace wingmate::platform
