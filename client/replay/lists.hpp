// A frame as a replay stores it: named lists of things. The first has one entry, which holds the score,
// the ships and all else that is not in a list.
#pragma once

#include "client/replay/hud_fields.hpp"

namespace wingmate::replay {

inline constexpr std::string_view kBulletList = "bullets";
inline constexpr std::string_view kEventList = "events";
inline constexpr std::size_t kMostEvents = 1024;

void describe(auto& field, Frame& frame) {
  picture::Picture& picture = frame.picture;
  field("tick", picture.tick, kTicks);
  field("stage_time", picture.stage_time, kStageTime);
  field("run_time", picture.run_time, kTicks);
  field("backdrop", picture.backdrop);
  field("next_backdrop", picture.upcoming.backdrop);
  field("ships", picture.ships);
  field("buttons", frame.buttons);
  field("tether", picture.tether);
  field("hud", picture.hud);
  field("banners", picture.banners);
  field("gauntlet", picture.gauntlet);
  field("tune", picture.tune);
}

/// Calls `visit(name, things, most, how...)` for each list after the first. A frame shows at most `most` of
/// its things. `how` is the measure of a thing that is a bare number.
void for_each_list(Frame& frame, const auto& visit) {
  picture::Picture& picture = frame.picture;
  visit(kBulletList, frame.bullets, pattern::kMostBullets);
  visit("lasers", picture.lasers, 256);
  visit("markers", picture.markers, 64);
  visit("foes", picture.foes, 2048);
  visit("explosions", picture.explosions, 512);
  visit("shots", picture.shots, 2048);
  visit("beams", picture.beams, 16);
  visit("locks", picture.locks, 256);
  visit("bombs", picture.bombs, 64);
  visit("pickups", picture.pickups, 1024);
  visit("scenery", picture.scenery, 64);
  visit(kEventList, picture.events, kMostEvents);
  visit("boss_places", picture.hud.boss_places, 256, kShare);
  visit("next_foes", picture.upcoming.foe_sprites, 256);
  visit("next_scenery", picture.upcoming.scenery_sprites, 64);
  PerSeat<std::vector<std::string_view>> none;
  auto& upgrades = picture.gauntlet ? picture.gauntlet->upgrades : none;
  visit("upgrades.0", upgrades[0], 64);
  visit("upgrades.1", upgrades[1], 64);
  visit("pods.0", picture.ships[0].pods, 64, kRoughPlace);
  visit("pods.1", picture.ships[1].pods, 64, kRoughPlace);
}

}  // namespace wingmate::replay
