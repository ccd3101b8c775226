#include "client/app/play/demo.hpp"

namespace wingmate::app {

Demo::Demo(content::SharedContent content) : content_(std::move(content)) {
  // A stage opens quietly, and the first thing that a player sees should not.
  constexpr Tick kHeadStart = 6 * kTicksPerSecond;
  sim::Events unseen;
  step(sim::Rules{.one_stage = true, .endless = true}, unseen);
  while (scene_.tick < kHeadStart) step(std::nullopt, unseen);
}

void Demo::step(const std::optional<sim::Rules>& start, sim::Events& events) {
  // The game's ships take turns, a pair at a time.
  constexpr Tick kTurnTicks = 20 * kTicksPerSecond;
  sim::TickInput input{.start = start};
  for (const Seat seat : kSeats) {
    const std::size_t turn = scene_.tick / kTurnTicks;
    scene_.ships[seat].kind =
        static_cast<sim::ShipKind>((turn * kSeatCount + seat) % content::kOwnShipKeys.size());
    const sim::Buttons buttons = pilots_[seat].fly(scene_, *content_, seat) & sim::button::kHeld;
    input.seats[seat] = {buttons, sim::Presence::Flying, scene_.ships[seat].kind};
  }
  sim::step(scene_, *content_, input, events);
}

sim::Events Demo::advance(Time now) {
  sim::Events events;
  for (Tick due = metronome_.ticks_due(now); due > 0; --due) step(std::nullopt, events);
  return events;
}

/// As the first player would see it, so that the settings for the picture show in it.
client::ShownScene Demo::shown_scene() const {
  return {*content_, scene_, scene_, metronome_.between(), {true, false}};
}

}  // namespace wingmate::app
