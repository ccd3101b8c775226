// Measures of balance that the tests take on a sample, and the balance benchmark on everything.
#pragma once

#include <set>

#include "tests/campaign/campaign.hpp"

namespace wingmate {

/// The autopilot as it would be if it never misjudged, and looked far more often.
inline constexpr pilot::Skill kAce{
    .least_between_looks = 1, .most_between_looks = 3, .attention = 64, .misjudgement = 0};

/// Whether an ace gets through unhit, and so without a bomb, with one of the first `tries` seeds.
inline bool has_way_through(const content::Content& content, tool::Playtest playtest, std::uint32_t tries) {
  playtest.skill = kAce;
  playtest.ends_at_a_hit = true;
  for (playtest.rules.seed = 1; playtest.rules.seed <= tries; ++playtest.rules.seed) {
    if (tool::fly(content, playtest).hits == 0) return true;
  }
  return false;
}

/// Where a player might park. The last two are just clear of a boss's body, where a gun might hold its fire.
inline constexpr auto kParkingSpots = std::to_array<Vec2>({{240, 624},
                                                           {10, 624},
                                                           {240, 480},
                                                           {205, 580},
                                                           {290, 340},
                                                           {470, 400},
                                                           {10, 16},
                                                           {240, 187},
                                                           {240, 237}});

/// Whether a ship that sits at `spot` and fires through a drill is hit, and so is a partner in its mirror
/// image.
inline bool hits_sitters(const content::Content& content, const tool::Playtest& playtest, Vec2 spot) {
  sim::Scene scene;
  sim::Events events;
  std::set<std::uint32_t> seats_hit;
  for (sim::TickInput input{.start = playtest.rules}; scene.tick == 0 || scene.boss; input = {}) {
    for (Seat seat = 0; seat < playtest.players; ++seat) {
      input.seats[seat] = {sim::button::kFire, sim::Presence::Flying};
      scene.ships[seat].position = seat == 0 ? spot : Vec2{kFieldWidth - spot.x, spot.y};
    }
    events.clear();
    sim::step(scene, content, input, events);
    for (const sim::Event& event : events) {
      if (event.kind == sim::EventKind::ShipHit) seats_hit.insert(event.source);
    }
    if (std::ssize(seats_hit) == playtest.players) return true;
  }
  return false;
}

}  // namespace wingmate
