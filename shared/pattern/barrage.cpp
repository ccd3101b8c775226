#include "shared/pattern/barrage.hpp"

#include "shared/pattern/kernels.hpp"
#include "shared/pattern/machine.hpp"

namespace wingmate::pattern {
namespace {

void run_bullet_scripts(ScriptedBullets& bullets, Batch batch, Machine& machine) {
  const BarrageTick now = machine.now();
  Scripts& scripts = bullets.scripts();
  steer_batch(bullets.axes(), bullets.timers(), &scripts[0], batch, now);

  struct Leaver {
    std::uint32_t index;
    bool vanished;
  };
  std::array<Leaver, kBatchSize> leavers;
  std::size_t leaver_count = 0;
  PickBuffer buffer;
  const Picks due = pick_due(bullets.timers(), batch, now, buffer);
  BatchFloats aims;
  aim_picked(bullets.flights(), &scripts[0], due, machine.targets(), aims);
  for (std::size_t n = 0; n < due.size(); ++n) {
    const std::uint32_t i = due[n];
    const Pause pause =
        machine.run(scripts, i, {scripts[i].ramps.at(now), bullets.flights().position(i), aims[n]});
    if (pause.vanished || pause.ticks == 0) {
      leavers[leaver_count++] = {i, pause.vanished};
    } else {
      bullets.set_timers(i, now + pause.ticks, now + scripts[i].ramps.ticks_left(now) + 1);
    }
  }
  machine.launch();
  while (leaver_count-- > 0) machine.retire(leavers[leaver_count].index, leavers[leaver_count].vanished);
}

void for_each_near(const Flights& flights, int age, Circle circle, auto visit) {
  PickBuffer buffer;
  for_each_batch(flights.size(),
                 [&](Batch batch) { visit(pick_near(flights.axes(), age, batch, circle, buffer)); });
}

void gather_near(const Flights& flights, int age, Circle circle, std::vector<NearBullet>& found) {
  for_each_near(flights, age, circle, [&](Picks picks) {
    for (const std::uint32_t i : picks)
      found.push_back({flights.position_after(i, age), flights.velocity(i), flights.look(i)});
  });
}

}  // namespace

void Barrage::step(Library library, const Surroundings& surroundings) {
  ScriptedBullets& scripted = bullets_.scripted;
  const std::size_t scripted_before = scripted.size();
  Machine machine(library, surroundings, now_, bullets_);
  emitters_.step(machine);
  machine.launch();
  for_each_batch(scripted_before, [&](Batch batch) { run_bullet_scripts(scripted, batch, machine); });
  scripted.move();
  bullets_.plain.move();
  last_steps_ = machine.steps_taken();
  ++now_;
}

std::size_t Barrage::bytes() const {
  return size() * (2 * sizeof(Vec2) + sizeof(LookId)) + bullets_.scripted.scripts().bytes() +
         emitters_.scripts().bytes();
}

void Barrage::find_near(Vec2 point, float reach, std::vector<NearBullet>& found) const {
  found.clear();
  gather_near(bullets_.plain.flights(), bullets_.plain.age(), {point, reach}, found);
  gather_near(bullets_.scripted.flights(), 0, {point, reach}, found);
}

void Barrage::clear_bullets() {
  bullets_.plain.clear();
  bullets_.scripted.clear();
}

void Barrage::clear_bullets_within(Vec2 centre, float radius) {
  ScriptedBullets& scripted = bullets_.scripted;
  PlainBullets& plain = bullets_.plain;
  for_each_near(plain.flights(), plain.age(), {centre, radius},
                [&](Picks picks) { remove_picked(plain, picks); });
  for_each_near(scripted.flights(), 0, {centre, radius},
                [&](Picks picks) { remove_picked(scripted, picks); });
}

void Barrage::clear_bullets_of(Owner owner) {
  const auto clear = [owner](auto& bullets) {
    for (std::size_t i = bullets.size(); i-- > 0;) {
      if (bullets.flights().badge(i).owner == owner) bullets.remove(i);
    }
  };
  clear(bullets_.plain);
  clear(bullets_.scripted);
}

bool Barrage::is_valid(Library library, std::size_t look_count) const {
  return emitters_.is_valid(library) && bullets_.plain.is_valid(look_count) &&
         bullets_.scripted.is_valid(library, look_count);
}

}  // namespace wingmate::pattern
