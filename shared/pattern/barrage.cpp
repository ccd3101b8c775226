#include "shared/pattern/barrage.hpp"

#include "shared/pattern/kernels.hpp"
#include "shared/pattern/machine.hpp"

namespace wingmate::pattern {
namespace {

/// Kept out of line, so that a tick without scripts does not reach over its large frame.
[[gnu::noinline]] void run_bullet_scripts(ScriptedBullets& bullets, Batch batch, Machine& machine) {
  const BarrageTick now = machine.now();
  Scripts& scripts = bullets.scripts();
  kernels.steer_batch(bullets.axes(), bullets.timers(), &scripts[0], batch, now);

  PickBuffer buffer;
  const Picks due = kernels.pick_due(bullets.timers(), batch, now, buffer);
  if (due.empty()) return;

  struct Leaver {
    std::uint32_t index : 31;
    std::uint32_t vanished : 1;
  };
  std::array<Leaver, kBatchSize> leavers;
  std::size_t leaver_count = 0;
  Aims aims;
  std::size_t next_aim = kMostAims;
  for (std::size_t n = 0; n < due.size(); ++n) {
    const std::uint32_t i = due[n];
    const bool aimed = next_aim < kMostAims;
    Body body{.position = bullets.flights().position(i), .aim = aimed ? aims[next_aim++] : 0, .aimed = aimed};
    scripts[i].ramps.read(body.controls, now);
    const Pause pause = machine.run(scripts, i, body);
    // Most scripts never aim. Once one has, its neighbours probably will, and they are aimed together.
    if (body.aimed && !aimed) {
      kernels.aim_picked(bullets.flights(), &scripts[0], due.subspan(n + 1), machine.targets(), aims);
      next_aim = 0;
    }
    if (pause.vanished || pause.ticks == 0) {
      leavers[leaver_count++] = {i, pause.vanished};
    } else {
      bullets.set_timers(i, now + pause.ticks, now + scripts[i].ramps.ticks_left(now) + 1);
    }
  }
  machine.launch();
  while (leaver_count-- > 0) machine.retire(leavers[leaver_count].index, leavers[leaver_count].vanished);
}

[[gnu::noinline]] void gather_near(const Lines& lines, Picks picks, std::vector<NearBullet>& found) {
  for (const std::uint32_t i : picks) {
    // Filled in place: copying a new one would wait for its narrower stores.
    NearBullet& bullet = found.emplace_back();
    bullet.position = lines.flights.position_after(i, lines.age);
    bullet.velocity = lines.flights.velocity(i);
    bullet.look = lines.flights.look(i);
  }
}

[[gnu::always_inline]] inline void for_each_near(const Lines& lines, const Circle& circle,
                                                 const auto& visit) {
  PickBuffer buffer;
  for_each_batch(lines.flights.size(), [&](Batch batch) {
    if (const Picks picks = kernels.pick_near(lines, batch, circle, buffer); !picks.empty()) visit(picks);
  });
}

[[gnu::always_inline]] inline void find_among(const Lines& lines, const Circle& circle,
                                              std::vector<NearBullet>& found) {
  for_each_near(lines, circle, [&](Picks picks) { gather_near(lines, picks, found); });
}

}  // namespace

void Barrage::step(Library library, const Surroundings& surroundings) {
  ScriptedBullets& scripted = bullets_.scripted;
  const std::size_t scripted_before = scripted.size();
  Machine machine(library, surroundings, now_, bullets_);
  emitters_.step(machine);
  for_each_batch(scripted_before, [&](Batch batch) { run_bullet_scripts(scripted, batch, machine); });
  if (scripted.size() > 0) scripted.move();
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
  const Circle circle{point, reach};
  find_among(bullets_.plain.lines(), circle, found);
  find_among({bullets_.scripted.flights()}, circle, found);
}

void Barrage::clear_bullets() {
  bullets_.plain.clear();
  bullets_.scripted.clear();
}

void Barrage::clear_bullets_within(Vec2 centre, float radius) {
  ScriptedBullets& scripted = bullets_.scripted;
  PlainBullets& plain = bullets_.plain;
  for_each_near(plain.lines(), {centre, radius}, [&](Picks picks) { remove_picked(plain, picks); });
  for_each_near({scripted.flights()}, {centre, radius}, [&](Picks picks) { remove_picked(scripted, picks); });
}

void Barrage::clear_bullets_of(Owner owner) {
  const auto clear = [owner](auto& bullets) {
    for (std::size_t i = bullets.size(); i-- > 0;) {
      if (bullets.flights().badge(i).owner() == owner) bullets.remove(i);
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
