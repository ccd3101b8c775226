// Small stages for testing one rule at a time.
#pragma once

#include <gtest/gtest.h>

#include "shared/sim/bombs.hpp"
#include "shared/sim/lives.hpp"
#include "shared/sim/score.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::sim {

using support::Sortie;

/// `toml` may use the path "still", which stays at (240, 200). A late wave keeps the stage from ending.
inline content::SharedContent arena(const std::string& toml = "") {
  const auto content = support::load_stage(R"(
      name = "Arena"
      path.still = [[0, 240, 200], [600, 240, 200]]
      enemy.late = { sprite = "dart", health = 1 }
      )" + toml + R"(
      [[wave]]
      time = 3000
      enemy = "late"
      path = "still")");
  if (!content) throw std::runtime_error(content.error());
  return *content;
}

/// One enemy with these keys, standing at (240, 200) from the start.
inline content::SharedContent arena_with_enemy(const std::string& keys) {
  return arena("enemy.it = { sprite = 'dart', " + keys +
               " }\n[[wave]]\ntime = 0\nenemy = 'it'\npath = 'still'");
}

/// A boss whose first attack has these keys, as that attack begins. `toml` may define what they refer to.
inline Sortie fighting(const std::string& keys, int players = 2, const std::string& toml = "",
                       const Rules& rules = {}) {
  Sortie sortie{arena(toml + R"(
      [[wave]]
      time = 0
      boss = "it"
      [boss.it]
      name = "It"
      sprite = "dredger"
      [[boss.it.attack]]
      name = "One"
      )" + keys),
                players, rules};
  sortie.run_until(EventKind::AttackBegan);
  return sortie;
}

inline void open_fire(Sortie& sortie, Seat seat, float x) {
  sortie.ship(seat).position = {x, 500};
  sortie.input.seats[seat] = {button::kFire, Presence::Flying, ShipKind::Lance};
}

/// Plants a bullet on the ship and lets the late-bomb window pass.
inline void cost_a_life(Sortie& sortie, Seat seat) {
  sortie.ship(seat).shield = 0;
  sortie.plant_bullet(sortie.ship(seat).position);
  sortie.run_until(EventKind::LifeLost);
}

}  // namespace wingmate::sim
