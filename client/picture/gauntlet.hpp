// What a picture adds in a Gauntlet: how far it has got, the upgrades held, and the draft.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "client/picture/countdown.hpp"
#include "shared/core/field.hpp"

namespace wingmate::picture {

struct Card {
  std::string_view name;
  std::string_view about;
};

struct Hand {
  std::array<Card, 3> cards;
  std::size_t cursor = 0;
  bool picked = false;  ///< The card under the cursor.
};

struct Draft {
  PerSeat<std::optional<Hand>> hands;  ///< None for an empty seat.
  Countdown time;
};

struct Gauntlet {
  int fight = 1;  ///< From 1.
  int fights = 1;
  std::uint32_t seed = 0;
  PerSeat<std::vector<std::string_view>> upgrades;  ///< Their names.
  std::optional<Draft> draft;
};

}  // namespace wingmate::picture
