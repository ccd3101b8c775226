#include "tests/support/sortie.hpp"

#include <algorithm>
#include <stdexcept>

#include "shared/content/look.hpp"
#include "shared/pattern/compiler.hpp"

namespace wingmate::support {
namespace {

content::SharedContent must_load(const std::string& file) {
  const Result<content::SharedContent> content = content::load_files({WINGMATE_TEST_DATA "/" + file});
  if (!content) throw std::runtime_error(content.error());
  return *content;
}

}  // namespace

Result<content::SharedContent> load_stage(const std::string& toml, PatternTexts patterns) {
  patterns.emplace("aimed", R"(<bulletml><action label="top">
      <fire><speed>3</speed><bullet/></fire><wait>10</wait></action></bulletml>)");
  content::Source source{{{{{"stage.toml", 0}}}, 1}, {toml}};
  for (const auto& [name, text] : patterns) {
    source.outline.stages[0].patterns.push_back({name, static_cast<std::uint32_t>(source.texts.size())});
    source.texts.push_back(text);
  }
  return content::load_source(source);
}

content::SharedContent proving_ground() { return must_load("proving/stage.toml"); }
content::SharedContent storm() { return must_load("storm.xml"); }

Sortie::Sortie(const content::SharedContent& flown, int players, const sim::Rules& rules) : content(*flown) {
  const auto still = pattern::compile(
      R"(<bulletml><action label="top"><fire><speed>0</speed><bullet/></fire></action></bulletml>)", "still");
  content.patterns.push_back({std::make_shared<pattern::Program>(still.value()), {content::id_of({})}});
  for (int seat = 0; seat < players; ++seat) input.seats[seat].presence = sim::Presence::Flying;
  input.start = rules;
  run(1);
  input.start.reset();
  for (sim::Ship& ship : scene.ships) ship.shield = 0;
}

void Sortie::run(Tick ticks) {
  for (; ticks > 0; --ticks) sim::step(scene, content, input, events);
}

Tick Sortie::run_until(sim::EventKind kind) {
  const int before = count(kind);
  for (Tick ticks = 1; ticks <= 60 * kTicksPerSecond; ++ticks) {
    run(1);
    if (count(kind) > before) return ticks;
  }
  throw std::runtime_error(fmt::format("event {} never happened", static_cast<int>(kind)));
}

void Sortie::tap(Seat seat, sim::Buttons buttons) {
  input.seats[seat].buttons |= buttons;
  run(1);
  input.seats[seat].buttons &= ~buttons;
}

void Sortie::plant_bullet(Vec2 position) {
  scene.barrage.start(content.patterns, {.pattern = static_cast<std::uint32_t>(content.patterns.size() - 1),
                                         .position = position});
}

int Sortie::count(sim::EventKind kind) const {
  return static_cast<int>(std::count_if(events.begin(), events.end(),
                                        [&](const sim::Event& event) { return event.kind == kind; }));
}

sim::TickInput RandomInputs::next() {
  namespace button = sim::button;
  for (sim::SeatInput& seat : input_.seats) {
    seat.buttons &= button::kHeld;
    if (random_.below(12) == 0)
      seat.buttons = (random_.next() & button::kHeld) | (random_.below(4) > 0 ? button::kFire : 0);
    if (random_.below(400) == 0)
      seat.buttons |= random_.next() & button::kTaps & ~(button::kRetire | button::kRetry);
    if (random_.below(60) == 0) seat.buttons |= button::kConfirm | button::kOverdrive;
    if (seat.presence != sim::Presence::Flying && random_.below(30) == 0) {
      seat.presence = sim::Presence::Flying;
    } else if (random_.below(900) == 0) {
      seat.presence = static_cast<sim::Presence>(random_.below(3));
      seat.ship = static_cast<sim::ShipKind>(random_.below(content::kOwnShipKeys.size() + 1));
    }
  }
  const sim::TickInput input = input_;
  input_.start.reset();
  return input;
}

std::uint64_t checksum_of_run(const content::Content& content, std::uint32_t seed) {
  RandomInputs inputs{seed, {.seed = seed}};
  sim::Scene scene;
  sim::Events events;
  std::uint64_t folded = 0;
  while (scene.run.phase != sim::Phase::Ending) {
    events.clear();
    sim::step(scene, content, inputs.next(), events);
    if (scene.run.phase == sim::Phase::Lobby) throw std::runtime_error("the run stopped before its ending");
    if (scene.tick % kTicksPerSecond == 0) folded = folded * 31 + sim::checksum(scene);
  }
  return folded;
}

}  // namespace wingmate::support
