#include "client/session/autopilot.hpp"

#include <cmath>
#include <utility>

#include "client/session/drafting.hpp"
#include "shared/sim/lives.hpp"

namespace wingmate::client {
namespace {

namespace button = sim::button;

Tick ticks_between(Random& random, Tick least, Tick most) {
  return least + static_cast<Tick>(random.below(most - least + 1));
}

}  // namespace

sim::Buttons Autopilot::signal(const sim::Ship& ship) {
  if (std::exchange(was_down_, ship.down()) == ship.down()) return 0;
  return ship.down() ? button::kSignalHelp : button::kSignalThanks;
}

/// A late bomb saves both ships, so it spends one on a partner who has none as well.
sim::Buttons Autopilot::bomb(const sim::Ship& ship, const sim::Ship& partner) {
  const bool doomed = ship.doom > 0 || (partner.doom > 0 && partner.bombs == 0);
  if (!std::exchange(was_doomed_, doomed) && doomed && random_.unit() < skill_.late_bombs)
    late_bomb_ = ticks_between(random_, 1, sim::kLateBombTicks - 2);
  if (!sim::runs_out(late_bomb_) || !doomed || ship.bombs == 0) return 0;
  return partner.present() ? button::kBomb | button::kSignalBombing : button::kBomb;
}

bool Autopilot::wants_overdrive(const sim::Scene& scene, const content::Content& content, Seat seat) const {
  constexpr Tick kPersonsTurn = 4 * kTicksPerSecond;
  const sim::Overdrive& overdrive = scene.overdrive;
  if (overdrive.answer > 0) return overdrive.caller != seat;
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  const bool could_not_answer = partner.present() && partner.down();
  const bool defers = role_ == Role::Wingman && partner.present() && gauge_full_for_ < kPersonsTurn;
  return overdrive.ready() && !could_not_answer && !defers && pilot::overdrive_pays(scene, content);
}

void Autopilot::watch(const sim::Scene& scene, const content::Content& content, Seat seat) {
  gauge_full_for_ = scene.overdrive.ready() ? gauge_full_for_ + 1 : 0;
  for (Glance& glance : glances_) --glance.acts_in;
  if (--next_look_ > 0) return;
  next_look_ = ticks_between(random_, skill_.least_between_looks, skill_.most_between_looks);
  glances_.push_back({skill_.reaction, pilot::look(scene, content, seat, skill_.reaction),
                      pilot::make_plan(scene, content, seat), wants_overdrive(scene, content, seat)});
}

/// Chooses a move if a glance has sunk in, and returns what that made it tap. It always knows where its own
/// ship is.
sim::Buttons Autopilot::react(const sim::Ship& ship, content::Speeds speeds) {
  if (glances_.empty() || glances_.front().acts_in > 0) return 0;
  Glance glance = std::move(glances_.front());
  glances_.erase(glances_.begin());
  glance.sight.extrapolate(skill_.reaction);
  std::vector<pilot::Threat>& threats = glance.sight.threats;
  pilot::narrow_attention(threats, ship.position, skill_.attention);
  const float most_error = skill_.misjudgement * std::sqrt(static_cast<float>(threats.size()));
  const Vec2 error{random_.between(-most_error, most_error), random_.between(-most_error, most_error)};
  for (pilot::Threat& threat : threats) threat.position += error;
  move_ = pilot::dodge(ship, speeds, glance.sight, glance.plan);
  return glance.overdrive ? button::kOverdrive : 0;
}

sim::Buttons Autopilot::work_keys() {
  const sim::Buttons meant = move_.ticks-- > 0 ? move_.buttons : move_.at_rest;
  if (std::exchange(meant_, meant) != meant) slip_ = ticks_between(random_, 0, skill_.slip);
  if (slip_ > 0) {
    --slip_;
  } else {
    held_ = meant;
  }
  return held_;
}

sim::Buttons Autopilot::fly(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const sim::Phase phase = scene.run.phase;
  if (phase == sim::Phase::GameOver || phase == sim::Phase::Ending) {
    const Tick lingers = phase == sim::Phase::Ending ? 4 * sim::kNoticeTicks : sim::kNoticeTicks;
    return role_ == Role::Leader && scene.run.phase_age >= lingers ? button::kConfirm : 0;
  }
  // It never pauses, so this pause was left to it by a partner who has gone.
  if (scene.run.paused_by == seat) return button::kConfirm;
  if (phase == sim::Phase::Draft) return reach_for(scene, seat, best_card(scene, content, seat));
  if (!sim::in_motion(scene)) return 0;
  const sim::Ship& ship = scene.ships[seat];
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  watch(scene, content, seat);
  sim::Buttons buttons = react(ship, sim::speeds_of(scene, content, seat));
  buttons |= work_keys();
  buttons |= bomb(ship, partner);
  return buttons | (partner.present() ? signal(ship) : 0) |
         (phase == sim::Phase::Playing ? button::kFire : 0);
}

}  // namespace wingmate::client
