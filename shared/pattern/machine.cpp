#include "shared/pattern/machine.hpp"

#include "shared/core/trig.hpp"
#include "shared/pattern/kernels.hpp"

namespace wingmate::pattern {
namespace {

/// What it costs, in steps, to wake a script or to start one, apart from its slots.
constexpr std::int64_t kStepsToSwitch = 4;
/// Turns this close to half a circle count as exactly half, so that rounding does not pick the side.
constexpr double kHalfTurnSlackDegrees = 1e-4;
/// A direction that has wound up beyond this is unwound, before a float gets too coarse for it.
constexpr double kMostWindingDegrees = 36000;

/// From 0 to 360, both included, as libbulletml has it.
double wrapped(double degrees) {
  if (degrees >= 0 && degrees <= 360) return degrees;
  const double rest = degrees - 360 * static_cast<double>(static_cast<std::int64_t>(degrees * (1.0 / 360)));
  return rest < 0 || (rest == 0 && degrees > 0) ? rest + 360 : rest;
}

/// libbulletml's way round: it takes off one circle at most, and half a turn goes against its sign.
double turn_between(double from, double to) {
  const double turn = to - from;
  if (std::abs(turn) < 180 - kHalfTurnSlackDegrees) return turn;
  return turn > 0 ? turn - 360 : turn + 360;
}

std::int32_t whole_ticks(double value) {
  return static_cast<std::int32_t>(std::clamp<double>(value, -kLongestWaitTicks, kLongestWaitTicks));
}

/// One script's turn: the instructions that steer, and what they see.
class Pilot {
 public:
  Pilot(Script& script, const Body& body, Vec2 target, Moment now)
      : script_(script), body_(body), target_(target), now_(now) {}

  [[nodiscard]] double current(std::size_t control) const { return bounded(body_.controls[control]); }

  double aim() {
    if (aim_ == kUnchosen) {
      const Vec2 offset = target_ - body_.position;
      aim_ = bearing({offset.x * script_.handedness, offset.y});
    }
    return aim_;
  }

  void turn_toward_chosen(double term) {
    const double from = current(Direction);
    ramp(Direction, from, from + turn_between(from, script_.direction), term);
  }

  void ramp_to(std::size_t control, double goal, double term) { ramp(control, current(control), goal, term); }

  void ramp_each_tick(std::size_t control, double change, double term) {
    double from = current(control);
    if (control == Direction && std::abs(from) > kMostWindingDegrees) from = wrapped(from);
    ramp(control, from, from + change * whole_ticks(term), term);
  }

 private:
  /// Even the shortest change shows only on the next tick.
  void ramp(std::size_t control, double from, double goal, double term) {
    const std::int32_t ticks = whole_ticks(term);
    const std::int32_t left = ticks - script_.lag;
    goal = bounded(goal);
    script_.ramps.goal[control] = static_cast<float>(goal);
    script_.ramps.slope[control] = left > 1 ? static_cast<float>(goal - from) / static_cast<float>(ticks) : 0;
    script_.ramps.end[control] = now_ + std::max(left, 1);
  }

  Script& script_;
  const Body& body_;
  Vec2 target_;
  Moment now_;
  double aim_ = kUnchosen;
};

/// Takes a wait out of the script's lag first, and returns what is left of it.
std::int32_t wait_after_lag(Script& script, double value) {
  const std::int32_t ticks = std::max(whole_ticks(value), 0);
  const std::int32_t caught_up = std::min<std::int32_t>(ticks, script.lag);
  script.lag -= caught_up;
  return ticks - caught_up;
}

}  // namespace

Machine::Machine(Library library, const Surroundings& surroundings, Moment now, Bullets& bullets)
    : library_(library),
      surroundings_(surroundings),
      now_(now),
      bullets_(bullets),
      plain_launched_(bullets.plain.size()),
      scripted_launched_(bullets.scripted.size()),
      room_(static_cast<std::int64_t>(surroundings.most_bullets - bullets.size())),
      steps_left_(kStepsPerTick + kStepsPerTickAndBullet * surroundings.most_bullets) {}

Pause Machine::run(Scripts& scripts, std::size_t i, const Body& body) {
  if (steps_left_ <= 0) return {.ticks = 1};
  if (!has_run_) {
    has_run_ = true;
    registers_.fill(0);
    registers_[kRankRegister] = bounded(surroundings_.rank);
  }
  // Firing may move the table, so the script runs on a copy.
  Script script = scripts[i];
  const std::size_t slot_count = scripts.slots(i).size();
  for (std::size_t slot = 0; slot < slot_count; ++slot)
    registers_[kFirstSlot + slot] = scripts.slots(i)[slot];
  const Pause pause = execute(script, body);
  for (std::size_t slot = 0; slot < slot_count; ++slot)
    scripts.slots(i)[slot] = registers_[kFirstSlot + slot];
  scripts[i] = script;
  steps_left_ -= kStepsToSwitch + slot_count;
  return pause;
}

// One switch is what makes an interpreter fast, so it stays whole, with a line for most cases.
// clang-format off
Pause Machine::execute(Script& script, const Body& body) {
  const Pattern& pattern = library_[script.pattern];
  const Instruction* const code = pattern.program->code.data();
  const Instruction* next = code + script.next;
  Pilot pilot(script, body, surroundings_.targets[script.target], now_);
  bool vanished = false;
  std::int64_t steps = 0;
  const auto pause = [&](std::int32_t ticks) {
    script.next = next - code;
    steps_left_ -= steps;
    return Pause{ticks, vanished};
  };

  while (++steps <= kMostStepsWithoutWait) {
    const Instruction& instruction = *next++;
    const double value = bounded(instruction.offset + instruction.scale * registers_[instruction.source]);
    const std::uint32_t argument = instruction.argument;
    double& target = registers_[instruction.target];
    switch (instruction.op) {
      case Op::Load:      target = value; break;
      case Op::Add:       target = bounded(target + value); break;
      case Op::Multiply:  target = bounded(target * value); break;
      case Op::Divide:    target = quotient(target, value); break;
      case Op::Remainder: target = leftover(target, value); break;
      case Op::Rand:      target = bounded(surroundings_.fixed_rand.value_or(script.random.unit())); break;

      case Op::DirectionDefault:  script.direction = pilot.aim(); break;
      case Op::DirectionAim:      script.direction = wrapped(value + pilot.aim()); break;
      case Op::DirectionAbsolute: script.direction = wrapped(value); break;
      case Op::DirectionRelative: script.direction = wrapped(value + pilot.current(Direction)); break;
      case Op::DirectionSequence:
        script.direction = wrapped(script.direction == kUnchosen ? pilot.aim() : script.direction + value);
        break;
      case Op::SpeedAbsolute: script.speed = value; break;
      case Op::SpeedRelative: script.speed = bounded(value + pilot.current(Speed)); break;
      case Op::SpeedSequence: script.speed = script.speed == kUnchosen ? 1 : bounded(script.speed + value); break;

      case Op::Fire:         fire(script, body, pattern, instruction); break;
      case Op::TurnToward:   pilot.turn_toward_chosen(value); break;
      case Op::ReachSpeed:   pilot.ramp_to(Speed, script.speed, value); break;
      case Op::RampTo:       pilot.ramp_to(argument, value, target); break;
      case Op::RampBy:       pilot.ramp_to(argument, pilot.current(argument) + value, target); break;
      case Op::RampEachTick: pilot.ramp_each_tick(argument, value, target); break;
      case Op::Vanish:       vanished = true; break;
      case Op::Jump:         next = code + argument; break;
      case Op::Loop:
        // Leaving a loop is not a step, so that NextAction can tell whether a wait came last.
        if (--target >= 1) next = code + argument; else --steps;
        break;
      case Op::Wait:
        if (const std::int32_t ticks = wait_after_lag(script, value); ticks > 0) return pause(ticks);
        break;
      case Op::NextAction:
        if (steps == 1) break;
        ++script.lag;
        return pause(1);
      case Op::End:
        next = code + kNoScript;
        return pause(script.ramps.ticks_left(now_));
    }
  }
  next = code + kNoScript;
  return pause(1);
}
// clang-format on

inline void Machine::fire(Script& script, const Body& body, const Pattern& pattern,
                          const Instruction& instruction) {
  const Shot& shot = pattern.program->shots[instruction.argument];
  const Routine& routine = shot.routine;
  const bool plain = routine.entry == kNoScript;
  // Drawn even for a bullet that is held back, so that the ones after it fly as they would have.
  const std::uint32_t seed = plain ? 0 : script.random.next();
  if (body.muted || room_ <= 0) return;

  const auto direction = static_cast<float>(script.direction);
  const auto speed = static_cast<float>(script.speed);
  const Vec2 course{direction * script.handedness, speed};
  const LookId look = pattern.looks[shot.label];
  if (plain) {
    --room_;
    bullets_.plain.intake().push(body.position, course, look);
    return;
  }

  ScriptedBullets& scripted = bullets_.scripted;
  if (!scripted.scripts().admit(1, routine.slots)) return;
  --room_;
  Script& child =
      scripted.push(body.position, course, look, {&registers_[instruction.target], routine.parameters}, now_);
  child.ramps = Ramps::holding({direction, speed}, now_);
  child.pattern = script.pattern;
  child.next = routine.entry;
  child.random = Random(seed);
  child.target = script.target;
  child.handedness = script.handedness;
  steps_left_ -= kStepsToSwitch + scripted.scripts().slots(0).size();
}

void Machine::launch() {
  Flights& plain = bullets_.plain.intake();
  ScriptedBullets& scripted = bullets_.scripted;
  resolve_velocities(plain.axes(), plain_launched_, plain.size());
  resolve_velocities(scripted.axes(), scripted_launched_, scripted.size());
  plain_launched_ = plain.size();
  scripted_launched_ = scripted.size();
}

void Machine::retire(std::size_t i, bool vanished) {
  const Flights& flights = bullets_.scripted.flights();
  if (!vanished) {
    bullets_.plain.intake().push(flights.position(i), flights.velocity(i), flights.look(i));
    ++plain_launched_;
  }
  bullets_.scripted.remove(i);
  --scripted_launched_;
}

}  // namespace wingmate::pattern
