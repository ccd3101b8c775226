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
  sim::TickInput input{.start = start};
  for (const Seat seat : kSeats) {
    const sim::Buttons buttons = pilots_[seat].fly(scene_, *content_, seat) & sim::button::kHeld;
    input.seats[seat] = {buttons, sim::Presence::Flying, static_cast<sim::ShipKind>(seat)};
  }
  sim::step(scene_, *content_, input, events);
}

sim::Events Demo::advance(Time now) {
  constexpr Duration kLongestFrame = std::chrono::milliseconds(150);
  owed_ += std::min(now - last_call_.value_or(now), kLongestFrame);
  last_call_ = now;
  sim::Events events;
  for (; owed_ >= kTickDuration; owed_ -= kTickDuration) step(std::nullopt, events);
  return events;
}

client::ShownScene Demo::shown_scene() const {
  return {*content_, scene_, scene_, static_cast<float>(Seconds(owed_) / kTickDuration)};
}

}  // namespace wingmate::app
