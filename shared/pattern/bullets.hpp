// The bullets of a barrage. Most only fly; those with a script are kept apart until it ends.
#pragma once

#include "shared/pattern/flights.hpp"
#include "shared/pattern/scripts.hpp"

namespace wingmate::pattern {

struct ScriptedBullets {
  Flights flights;
  Scripts scripts;
  // These two are all that is read of a script while it waits.
  std::vector<Moment> wakes;
  std::vector<Moment> settles;  ///< The first tick on which its ramps no longer change its velocity.

  /// The last bullet takes its place.
  void remove(std::size_t i) {
    const std::size_t last = flights.size() - 1;
    flights.remove(i);
    scripts.copy(last, i);
    scripts.truncate(last);
    wakes[i] = wakes[last];
    wakes.pop_back();
    settles[i] = settles[last];
    settles.pop_back();
  }

  void clear() {
    flights.clear();
    scripts.truncate(0);
    wakes.clear();
    settles.clear();
  }

  [[nodiscard]] bool is_valid(Library library, std::size_t look_count) const {
    return scripts.size() == flights.size() && wakes.size() == flights.size() &&
           settles.size() == flights.size() && flights.is_valid(look_count) && scripts.is_valid(library);
  }

  friend bool operator==(const ScriptedBullets&, const ScriptedBullets&) = default;
  void serialize(auto& archive) { archive(flights, scripts, wakes, settles); }
};

struct Bullets {
  Flights plain;
  ScriptedBullets scripted;

  [[nodiscard]] std::size_t size() const { return plain.size() + scripted.flights.size(); }

  friend bool operator==(const Bullets&, const Bullets&) = default;
  void serialize(auto& archive) { archive(plain, scripted); }
};

}  // namespace wingmate::pattern
