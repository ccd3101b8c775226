// Small stages with computer pilots in some of the seats, for testing one behaviour at a time.
#pragma once

#include <functional>

#include "client/session/autopilot.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate {

inline constexpr Tick kSecond = kTicksPerSecond;
inline constexpr Vec2 kStand{240, 140};

/// One enemy with these keys stands at `kStand` for a minute. `more` may define what they refer to.
inline content::SharedContent range_with(const std::string& enemy_keys, const std::string& more = "",
                                         const support::PatternTexts& patterns = {}) {
  const auto content = support::load_stage(R"(name = "Range"
      path.stand = [[0, 240, 140], [60, 240, 140]]
      enemy.it = { sprite = "dart", )" + enemy_keys +
                                               " }\n" + more + R"(
      [[wave]]
      time = 0
      enemy = "it"
      path = "stand"
      [[wave]]
      time = 999
      enemy = "it"
      path = "stand")",
                                           patterns);
  if (!content) throw std::runtime_error(content.error());
  return *content;
}

enum class Crew { Alone, WithPerson, TwoPilots };

/// With a person, they sit in the first seat and do as `input` says, and the wingman flies the second.
struct Range : support::Sortie {
  Range(const content::SharedContent& stage, Crew crew, sim::ShipKind kind = sim::ShipKind::Spread,
        std::uint32_t seed = 1, const pilot::Skill& skill = {})
      : Sortie(stage, crew == Crew::Alone ? 1 : 2) {
    using Role = client::Autopilot::Role;
    for (sim::SeatInput& seat : input.seats) seat.ship = kind;
    run(1);
    if (crew != Crew::WithPerson) pilots[0].emplace(~seed, Role::Leader, skill);
    if (crew != Crew::Alone)
      pilots[1].emplace(seed, crew == Crew::WithPerson ? Role::Wingman : Role::Leader, skill);
  }

  void fly(Tick ticks) {
    for (; ticks > 0; --ticks) {
      for (const Seat seat : kSeats) {
        if (std::optional<client::Autopilot>& pilot = pilots[seat])
          input.seats[seat].buttons = pilot->fly(scene, content, seat);
      }
      run(1);
    }
  }

  /// On how many of the next `ticks` it holds.
  Tick ticks_when(Tick ticks, const std::function<bool()>& holds) {
    Tick held = 0;
    for (; ticks > 0; --ticks) {
      fly(1);
      held += holds() ? 1 : 0;
    }
    return held;
  }

  /// Puts the person there, firing in focus.
  void fire_from(Vec2 place) {
    ship(0).position = place;
    input.seats[0].buttons = sim::button::kFire | sim::button::kFocus;
  }

  PerSeat<std::optional<client::Autopilot>> pilots;
};

}  // namespace wingmate
