#include "tests/support/horizon.hpp"

#include <bit>

#include "shared/core/random.hpp"

namespace wingmate::support {
namespace {

namespace button = sim::button;

/// The same for the same hazards in any order.
std::uint32_t fingerprint(const sim::Scene& scene, const content::Content& content, HorizonTrial& trial) {
  std::uint32_t sum = 0;
  sim::for_each_hazard(scene, content, [&](const sim::Hazard& hazard) {
    std::uint32_t print = hazard.spares.value_or(kSeatCount);
    for (const float figure : {hazard.position.x, hazard.position.y, hazard.radius, hazard.reach.x})
      print = scramble(print + std::bit_cast<std::uint32_t>(figure));
    sum += print;
    if (hazard.kind != sim::Hazard::Kind::Bullet) trial.hazards.insert(hazard.kind);
  });
  return sum;
}

bool is_safe(const sim::Ship& ship) { return ship.down() || ship.shield > 0; }

/// Keeps the first player short of bombs and lives, and the gauge nearly full, among pickups that the partner
/// may take. Those are the stocks that a guess could be wrong about.
void set_traps(sim::Scene& scene, Random& random) {
  scene.ships[1].lives = scene.ships[1].bombs = 1;
  scene.ships[0].lives = 0;
  if (!scene.overdrive.on()) scene.overdrive.gauge = sim::kFullGauge - 1;
  const auto kind = random.below(2) == 0 ? content::PickupKind::Bomb : content::PickupKind::Life;
  if (random.below(8) == 0)
    scene.pickups = {
        {.kind = kind, .position = scene.ships[1].position + Vec2{random.between(-120, 120), 0}}};
}

}  // namespace

HorizonTrial try_horizon(const content::Content& content, const sim::Rules& rules,
                         PerSeat<sim::ShipKind> ships, Tick ticks, sim::Upgrades upgrades) {
  HorizonTrial trial;
  Random random{rules.seed};
  sim::Scene scene;
  sim::Events events;
  sim::TickInput input{{{{0, sim::Presence::Flying, ships[0]}, {0, sim::Presence::Flying, ships[1]}}}, rules};
  sim::step(scene, content, input, events);
  input.start.reset();
  for (sim::Ship& ship : scene.ships) ship.upgrades = upgrades;
  while (scene.run.phase == sim::Phase::Playing || scene.run.phase == sim::Phase::GameOver) {
    // A tap that the client has heard of comes with the place where it was made.
    input.seats[1].buttons = button::kConfirm | (random.below(20) == 0 ? button::kBomb : 0);
    sim::step(scene, content, input, events);
    set_traps(scene, random);
    for (sim::SeatInput& seat : input.seats) seat.buttons = (random.next() & button::kHeld) | button::kFire;
    input.seats[random.below(2)].buttons |= button::kOverdrive;
    input.seats[0].buttons |= button::kBomb;
    sim::TickInput guess = input;
    guess.seats[1].buttons = random.next() & button::kHeld;
    sim::Scene guessed = scene;
    bool misleads = false;
    for (Tick tick = 0; tick < ticks && sim::in_motion(scene) && sim::in_motion(guessed); ++tick) {
      sim::step(guessed, content, guess, events);
      events.clear();
      sim::step(scene, content, input, events);
      for (const sim::Event& event : events) trial.events.insert(event.kind);
      misleads |= fingerprint(guessed, content, trial) != fingerprint(scene, content, trial);
      misleads |= is_safe(guessed.ships[0]) && !is_safe(scene.ships[0]);
    }
    trial.misleading_spans += misleads ? 1 : 0;
  }
  return trial;
}

}  // namespace wingmate::support
