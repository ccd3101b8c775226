#include "client/app/play/showcase.hpp"

namespace wingmate::app {
namespace {

constexpr Tick kActTicks = 150;
constexpr Tick kShowTicks = 3 * kActTicks;
constexpr Vec2 kStand{kFieldWidth / 2, kFieldHeight - 28};

/// One stage, in which targets cross the top of the strip from both sides.
content::Content firing_range(const content::Content& content, content::ShipModel ship, float height) {
  constexpr Tick kCrossingTicks = 200;
  constexpr Tick kTicksApart = 16;
  constexpr float kRowPitch = 16;
  const float top = kFieldHeight - height + 22;
  ship.stage.reset();
  content::Content range{.stages = {{.background = content.stages.front().background}},
                         .ships = {std::move(ship)},
                         .weapons = content.weapons,
                         .enemies = {{.sprite = "skiff", .armour = {.health = 30, .radius = 14}}},
                         .paths = {{{{0, {10, top}}, {kCrossingTicks, {kFieldWidth - 10, top}}}}}};
  for (int target = 0; target * kTicksApart <= kShowTicks; ++target) {
    range.stages[0].timeline.push_back(
        {.time = target * kTicksApart,
         .course = {.shift = {0, kRowPitch * static_cast<float>(target % 3)}, .mirrored = target % 2 == 1}});
  }
  return range;
}

}  // namespace

Showcase::Showcase(const content::Content& content, const content::ShipModel& ship, Seat seat, float height)
    : range_(firing_range(content, ship, height)), seat_(seat) {
  sim::TickInput input{.start = sim::Rules{.endless = true}};
  input.seats[seat].presence = sim::Presence::Flying;
  // By then the ship has arrived, and there are targets to shoot at.
  constexpr Tick kHeadStart = 70;
  sim::Events unseen;
  for (; scene_.tick < kHeadStart; input.start.reset()) sim::step(scene_, range_, input, unseen);
  scene_.ships[seat].position = kStand;
  scene_.run.elapsed = 0;
}

Showcase::Act Showcase::act() const { return static_cast<Act>(scene_.run.elapsed % kShowTicks / kActTicks); }

void Showcase::step(sim::Events& events) {
  namespace button = sim::button;
  sim::Ship& ship = scene_.ships[seat_];
  ship.power = sim::kMostPower;
  ship.bombs = 1;
  scene_.score = {};
  scene_.timeline.time %= kShowTicks;
  if (scene_.timeline.time == 0) scene_.timeline.next = 0;
  const bool bombs = act() == Act::Bomb && scene_.run.elapsed % kActTicks == 0;
  sim::TickInput input;
  input.seats[seat_] = {act() == Act::Shot    ? button::kFire
                        : act() == Act::Focus ? sim::Buttons{button::kFire | button::kFocus}
                        : bombs               ? button::kBomb
                                              : sim::Buttons{},
                        sim::Presence::Flying};
  sim::step(scene_, range_, input, events);
}

sim::Events Showcase::advance(Time now) {
  sim::Events events;
  for (Tick due = metronome_.ticks_due(now); due > 0; --due) step(events);
  // The scene has no score, so none should be shown.
  std::erase_if(events, [](const sim::Event& event) { return event.kind == sim::EventKind::Scored; });
  return events;
}

client::ShownScene Showcase::shown_scene() const { return {range_, scene_, scene_, metronome_.between()}; }

}  // namespace wingmate::app
