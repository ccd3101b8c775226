#include "shared/pattern/barrage.hpp"

#include "shared/pattern/kernels.hpp"
#include "shared/pattern/machine.hpp"

namespace wingmate::pattern {
namespace {

/// Each removal moves the last bullet, so the highest index must go first.
void remove_picked(auto& bullets, Picks picks) {
  for (std::size_t i = picks.size(); i-- > 0;) bullets.remove(picks[i]);
}

/// Gives new velocities to the bullets whose ramps are moving.
void steer_bullets(ScriptedBullets& bullets, Picks picks, Moment now) {
  std::array<FlightBlock, kBatchSize / kBlockSize> courses;
  if (picks.empty()) return;
  courses[(picks.size() - 1) / kBlockSize] = {};
  for (std::size_t i = 0; i < picks.size(); ++i) {
    const Script& script = bullets.scripts[picks[i]];
    const Controls controls = script.ramps.at(now);
    FlightBlock& block = courses[i / kBlockSize];
    block.vx[i % kBlockSize] = controls[Direction] * script.handedness;
    block.vy[i % kBlockSize] = controls[Speed];
    block.x[i % kBlockSize] = controls[DriftX] * script.handedness;
    block.y[i % kBlockSize] = controls[DriftY];
  }
  resolve_velocities(courses.data(), 0, picks.size());
  for (std::size_t i = 0; i < picks.size(); ++i) {
    const FlightBlock& block = courses[i / kBlockSize];
    const std::size_t lane = i % kBlockSize;
    bullets.flights.set_velocity(picks[i], {block.vx[lane] + block.x[lane], block.vy[lane] + block.y[lane]});
  }
}

void run_bullet_scripts(ScriptedBullets& bullets, Batch batch, Machine& machine) {
  const Moment now = machine.now();
  PickBuffer buffer;
  steer_bullets(bullets, pick_by_tick(bullets.settles.data(), batch, now, false, buffer), now);

  struct Leaver {
    std::uint32_t index;
    bool vanished;
  };
  std::array<Leaver, kBatchSize> leavers;
  std::size_t leaver_count = 0;
  for (const std::uint32_t i : pick_by_tick(bullets.wakes.data(), batch, now, true, buffer)) {
    const Pause pause =
        machine.run(bullets.scripts, i, {bullets.scripts[i].ramps.at(now), bullets.flights.position(i)});
    if (pause.vanished || pause.ticks == 0) {
      leavers[leaver_count++] = {i, pause.vanished};
    } else {
      bullets.wakes[i] = now + pause.ticks;
      bullets.settles[i] = now + bullets.scripts[i].ramps.ticks_left(now) + 1;
    }
  }
  machine.launch();
  while (leaver_count-- > 0) machine.retire(leavers[leaver_count].index, leavers[leaver_count].vanished);
}

void move_bullets(Flights& flights, auto& owner) {
  PickBuffer buffer;
  for_each_batch(flights.size(), [&](Batch batch) {
    remove_picked(owner, move_and_pick_gone(flights.blocks(), batch, buffer));
  });
}

void for_each_near(const Flights& flights, Vec2 point, float reach, auto visit) {
  PickBuffer buffer;
  for_each_batch(flights.size(),
                 [&](Batch batch) { visit(pick_near(flights.blocks(), batch, point, reach, buffer)); });
}

}  // namespace

void Barrage::step(Library library, const Surroundings& surroundings) {
  ScriptedBullets& scripted = bullets_.scripted;
  const std::size_t scripted_before = scripted.flights.size();
  Machine machine(library, surroundings, now_, bullets_);
  emitters_.step(machine);
  machine.launch();
  for_each_batch(scripted_before, [&](Batch batch) { run_bullet_scripts(scripted, batch, machine); });
  move_bullets(scripted.flights, scripted);
  move_bullets(bullets_.plain, bullets_.plain);
  ++now_;
}

void Barrage::find_near(Vec2 point, float reach, std::vector<NearBullet>& found) const {
  found.clear();
  for (const Flights* flights : {&bullets_.plain, &bullets_.scripted.flights}) {
    for_each_near(*flights, point, reach, [&](Picks picks) {
      for (const std::uint32_t i : picks) found.push_back({flights->position(i), flights->look(i)});
    });
  }
}

void Barrage::clear_bullets() {
  bullets_.plain.clear();
  bullets_.scripted.clear();
}

void Barrage::clear_bullets_within(Vec2 centre, float radius) {
  ScriptedBullets& scripted = bullets_.scripted;
  for_each_near(bullets_.plain, centre, radius, [&](Picks picks) { remove_picked(bullets_.plain, picks); });
  for_each_near(scripted.flights, centre, radius, [&](Picks picks) { remove_picked(scripted, picks); });
}

bool Barrage::is_valid(Library library, std::size_t look_count) const {
  return emitters_.is_valid(library) && bullets_.plain.is_valid(look_count) &&
         bullets_.scripted.is_valid(library, look_count);
}

}  // namespace wingmate::pattern
