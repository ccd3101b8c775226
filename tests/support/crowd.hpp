// A busy scene in a steady state: 100 enemies, both ships firing, and about so many bullets.
#pragma once

#include "tests/support/sortie.hpp"

namespace wingmate::support {

inline Sortie crowd(int bullets) {
  // Each bullet lives for about 262 ticks, so a gun that fires `ring` of them every `wait` keeps that many
  // alive.
  const int ring = std::max(1, bullets / 1000);
  const int wait = bullets == 0 ? 1'000'000 : 100 * 262 * ring / bullets;
  const std::string rings = fmt::format(R"(<bulletml><action label="top"><wait>$rand * {1}</wait>
      <repeat><times>1000000</times><action>
        <repeat><times>{0}</times><action>
          <fire><direction type="sequence">137.5</direction><speed>1 + $rand * 0.4</speed><bullet/></fire>
        </action></repeat><wait>{1}</wait>
      </action></repeat></action></bulletml>)",
                                        ring, wait);
  std::string stage = R"(name = "Crowd"
      path.still = [[0, 24, 100], [3600, 24, 100]]
      enemy.it = { sprite = "dart", health = 1000000, guns = [{ pattern = "rings" }] })";
  for (int row = 0; row < 10; ++row) {
    stage += fmt::format(
        "\n[[wave]]\ntime = 0\nenemy = 'it'\npath = 'still'\ncount = 10\nevery = 0\nstep = [48, 0]\nat = [0, "
        "{}]",
        row * 24);
  }
  Sortie sortie{load_stage(stage, {{"rings", rings}}).value(), 2, {.endless = true}};
  for (const Seat seat : kSeats) {
    sortie.input.seats[seat].buttons = sim::button::kFire;
    sortie.ship(seat).power = sim::kMostPower;
  }
  sortie.run(12 * kTicksPerSecond);
  return sortie;
}

}  // namespace wingmate::support
