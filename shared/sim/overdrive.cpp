#include "shared/sim/overdrive.hpp"

#include <algorithm>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

void double_overdrive(const Step& step, Seat seat) {
  Overdrive& overdrive = step.scene.overdrive;
  overdrive.answer = 0;
  overdrive.doubled = true;
  overdrive.left += overdrive.length;
  overdrive.length *= 2;
  step.emit(EventKind::OverdriveDoubled, seat, step.scene.ships[seat].position);
}

}  // namespace

void charge_gauge(const Step& step, Seat seat, std::uint16_t amount) {
  Overdrive& overdrive = step.scene.overdrive;
  if (overdrive.answer > 0 && count_in_play(step.scene.ships) == 1) double_overdrive(step, seat);
  if (overdrive.on() || overdrive.ready()) return;
  const int gain = step.scene.ships[seat].upgrades.has(Upgrade::Capacitor) ? amount * 3 / 2 : amount;
  overdrive.gauge = std::min<int>(overdrive.gauge + gain, kFullGauge);
  if (overdrive.ready()) step.emit(EventKind::GaugeFull);
}

void press_overdrive(const Step& step, Seat seat) {
  Overdrive& overdrive = step.scene.overdrive;
  if (overdrive.answer > 0 && seat != overdrive.caller) return double_overdrive(step, seat);
  if (!overdrive.ready() || step.scene.run.phase != Phase::Playing) return;
  const Timer length =
      kOverdriveTicks + 2 * kTicksPerSecond * count_with(step.scene.ships, Upgrade::Flywheel);
  overdrive = {.left = length, .length = length, .answer = kAnswerTicks, .caller = seat};
  step.emit(EventKind::Overdrive, seat, step.scene.ships[seat].position);
}

void step_overdrive(const Step& step) {
  Overdrive& overdrive = step.scene.overdrive;
  runs_out(overdrive.answer);
  if (!runs_out(overdrive.left)) return;
  overdrive.doubled = false;
  overdrive.gauge = kFullGauge / 3 * count_with(step.scene.ships, Upgrade::Afterglow);
  step.emit(EventKind::OverdriveEnded);
}

}  // namespace wingmate::sim
