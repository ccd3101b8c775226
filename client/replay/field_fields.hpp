// What a replay stores of each thing on the field. A released name keeps its meaning; a field that an older
// file lacks keeps its default.
#pragma once

#include "client/replay/frame.hpp"
#include "client/replay/measures.hpp"
#include "client/replay/names.hpp"

namespace wingmate::replay {

void describe(auto& field, picture::Countdown& countdown) {
  field("left", countdown.left, kTicksLeft);
  field("length", countdown.length, kLength);
}

void describe(auto& field, Bullet& bullet) {
  field("look", bullet.look, look_names());
  field("centre", bullet.centre, kPlace);
  field("degrees", bullet.degrees, kRoughAngle);
}

void describe(auto& field, picture::Laser& laser) {
  field("origin", laser.origin, kPlace);
  field("degrees", laser.degrees, kLaserAngle);
  field("length", laser.length, kSize);
  field("sweep", laser.sweep, kRate);
  field("width", laser.width, kHitbox);
  field("harmful_radius", laser.harmful_radius, kHitbox);
  field("colour", laser.colour, content::kColourNames);
  field("warning", laser.warning);
  field("burn", laser.burn);
}

void describe(auto& field, picture::Marker& marker) {
  field("together", marker.together);
  field("spares", marker.spares, kSeat);
  field("centre", marker.centre, kPlace);
  field("radius", marker.radius, kHitbox);
  field("wait", marker.wait);
  field("locked", marker.locked);
  field("blast", marker.blast);
}

void describe(auto& field, picture::Shield& shield) {
  field("facing", shield.facing, kAngle);
  field("half_arc", shield.half_arc, kHitbox);
  field("up", shield.up);
}

void describe(auto& field, picture::Core& core) {
  field("centre", core.centre, kPlace);
  field("radius", core.radius, kHitbox);
  field("health", core.health, kShare);
  field("regrow", core.regrow);
}

void describe(auto& field, picture::Foe& foe) {
  field("sprite", foe.sprite);
  field("former_sprite", foe.former_sprite);
  field("death", foe.death, kFoeDeaths);
  field("id", foe.id, kCount);
  field("state", foe.state, kFoeStates);
  field("ending", foe.ending);
  field("attack_age", foe.attack_age, kTicks);
  field("centre", foe.centre, kPlace);
  field("degrees", foe.degrees, kAngle);
  field("radius", foe.radius, kHitbox);
  field("harmful_radius", foe.harmful_radius, kHitbox);
  field("health", foe.health, kShare);
  field("is_part", foe.is_part);
  field("protects", foe.protects);
  field("screened", foe.screened);
  field("plated", foe.plated);
  field("immune", foe.immune);
  field("under_fire", foe.under_fire);
  field("in_crossfire", foe.in_crossfire);
  field("shield", foe.shield);
  field("twin_cores", foe.twin_cores);
}

void describe(auto& field, picture::Explosion& explosion) {
  field("kind", explosion.kind, kExplosionKinds);
  field("centre", explosion.centre, kRoughPlace);
  field("radius", explosion.radius, kSize);
  field("seed", explosion.seed, kCount);
  field("age", explosion.age, kShare);
}

void describe(auto& field, picture::Signal& signal) {
  field("words", signal.words);
  field("shown", signal.shown);
}

void describe(auto& field, picture::Beacon& beacon) {
  field("centre", beacon.centre, kPlace);
  field("reach", beacon.reach, kHitbox);
  field("wait", beacon.wait);
  field("rescue", beacon.rescue, kShare);
}

void describe(auto& field, picture::Ship& ship) {
  field("sprite", ship.sprite);
  field("seated", ship.seated);
  field("visible", ship.visible);
  field("away", ship.away);
  field("centre", ship.centre, kPlace);
  field("hit_radius", ship.hit_radius, kHitbox);
  field("graze_radius", ship.graze_radius, kHitbox);
  field("shield", ship.shield, kTicks);
  field("warp_in", ship.warp_in, kTicks);
  field("covered", ship.covered);
  field("down", ship.down);
  field("doom", ship.doom);
  field("has_bomb", ship.has_bomb);
  field("throttle", ship.throttle, kThrottle);
  field("focused", ship.focused);
  field("firing", ship.firing);
  field("charge", ship.charge, kShare);
  field("signal", ship.signal);
  field("beacon", ship.beacon);
}

void describe(auto& field, picture::Shot& shot) {
  field("sprite", shot.sprite);
  field("seat", shot.seat, kSeat);
  field("centre", shot.centre, kRoughPlace);
  field("degrees", shot.degrees, kRoughAngle);
  field("strength", shot.strength, kShare);
  field("life", shot.life, kTicks);
  field("homes", shot.homes);
}

void describe(auto& field, picture::Beam& beam) {
  field("seat", beam.seat, kSeat);
  field("from", beam.from, kRoughPlace);
  field("length", beam.length, kSize);
  field("width", beam.width, kSize);
}

void describe(auto& field, picture::Lock& lock) {
  field("seat", lock.seat, kSeat);
  field("from", lock.from, kRoughPlace);
  field("target", lock.target, kRoughPlace);
}

void describe(auto& field, picture::Tether& tether) {
  field("ends", tether.ends, kRoughPlace);
  field("lone_ship", tether.lone_ship, kSeat);
  field("taut", tether.taut);
}

void describe(auto& field, picture::Bomb& bomb) {
  field("kind", bomb.kind, kBombKinds);
  field("seat", bomb.seat, kSeat);
  field("centre", bomb.centre, kPlace);
  field("radius", bomb.radius, kSize);
  field("time", bomb.time);
  field("swallowed", bomb.swallowed, kTicks);
}

void describe(auto& field, picture::Pickup& pickup) {
  field("kind", pickup.kind);
  field("centre", pickup.centre, kRoughPlace);
  field("glows", pickup.glows);
  field("was_bullet", pickup.was_bullet);
}

void describe(auto& field, picture::Backdrop& backdrop) {
  field("name", backdrop.name);
  field("former", backdrop.former);
  field("change", backdrop.change);
  field("scrolled", backdrop.scrolled, kFlownTicks);
  field("pace", backdrop.pace, kRate);
  field("follows_another", backdrop.follows_another);
  field("ends_in", backdrop.ends_in, kTicksLeft);
  field("boss_presence", backdrop.boss_presence, kShare);
}

void describe(auto& field, picture::Scenery& scenery) {
  field("sprite", scenery.sprite);
  field("centre", scenery.centre, kPlace);
  field("size", scenery.size, kScale);
  field("degrees", scenery.degrees, kLaserAngle);
  field("mirrored", scenery.mirrored);
}

void describe(auto& field, sim::Event& event) {
  field("kind", event.kind, kEventKinds);
  field("source", event.source, kCount);
  field("position", event.position, kSparkPlace);
  field("value", event.value, kCount);
}

}  // namespace wingmate::replay
