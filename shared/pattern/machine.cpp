#include "shared/pattern/machine.hpp"

#include <tuple>
#include <utility>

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

[[gnu::noinline]] double fewer_circles(double degrees) {
  degrees = bounded(degrees);
  return degrees -
         360 * static_cast<double>(static_cast<std::int64_t>(degrees / 360) - (degrees > 0 ? 1 : 0));
}

/// From 0 to 360, both included, as libbulletml has it.
[[gnu::always_inline]] inline double wrapped(double degrees) {
  if (degrees >= 0 && degrees <= 360) [[likely]]
    return degrees;
  if (std::abs(degrees - 180) > 540) [[unlikely]] {
    degrees = fewer_circles(degrees);
  }
  if (degrees < 0) return degrees + 360;
  return degrees > 360 ? degrees - 360 : degrees;
}

/// libbulletml's way round: it takes off one circle at most, and half a turn goes against its sign.
double turn_between(double from, double to) {
  const double turn = to - from;
  return std::abs(turn) < 180 - kHalfTurnSlackDegrees ? turn : turn - std::copysign(360, turn);
}

std::int32_t whole_ticks(double value) {
  if (std::abs(value) > kLongestWaitTicks) [[unlikely]]
    value = std::copysign(kLongestWaitTicks, value);
  return static_cast<std::int32_t>(value);
}

double current(const Body& body, std::size_t control) { return bounded(body.controls[control]); }

/// Even the shortest change shows only on the next tick.
inline void start_ramp(Script& script, std::size_t control, double from, double goal, double term,
                       BarrageTick now) {
  const std::int32_t ticks = whole_ticks(term);
  const std::int32_t left = ticks - script.lag;
  goal = bounded(goal);
  script.ramps.goal[control] = static_cast<float>(goal);
  script.ramps.slope[control] = left > 1 ? static_cast<float>(goal - from) / static_cast<float>(ticks) : 0;
  script.ramps.end[control] = now + std::max(left, 1);
}

double unwound(std::size_t control, double value) {
  return control == Direction && std::abs(value) > kMostWindingDegrees ? wrapped(value) : value;
}

inline void change(Script& script, const Body& body, const Instruction& instruction, double value,
                   double term, BarrageTick now) {
  const std::size_t control = instruction.argument;
  const double from = unwound(control, current(body, control));
  switch (instruction.op) {
    case Op::TurnToward:
      return start_ramp(script, control, from, from + turn_between(from, script.direction), value, now);
    case Op::ReachSpeed:
      return start_ramp(script, control, from, script.speed, value, now);
    case Op::RampTo:
      return start_ramp(script, control, from, value, term, now);
    case Op::RampBy:
      return start_ramp(script, control, from, from + value, term, now);
    default:
      return start_ramp(script, control, from, from + value * whole_ticks(term), term, now);
  }
}

double speed_in_sequence(const Script& script, double change) {
  return script.speed == kUnchosen ? 1 : bounded(script.speed + change);
}

double& chosen(Script& script, const Instruction& instruction) {
  return instruction.argument == Speed ? script.speed : script.direction;
}

/// Before a script's first shot there is none to go by, and the defaults stand in for it.
void exchange(Script& script, const Instruction& instruction, double& last_shot, double aim) {
  double& choice = chosen(script, instruction);
  if (last_shot == kNoShotYet) choice = last_shot = instruction.argument == Speed ? 1 : aim;
  std::swap(last_shot, choice);
}

/// What stands for a shot's velocity until it is launched.
Vec2 course_of(const Script& script) {
  return {static_cast<float>(script.direction) * script.handedness, static_cast<float>(script.speed)};
}

/// Takes a wait out of the script's lag first, and returns what is left of it.
std::int32_t wait_after_lag(Script& script, double value) {
  const std::int32_t ticks = std::max(whole_ticks(value), 0);
  const std::int32_t caught_up = std::min<std::int32_t>(ticks, script.lag);
  script.lag -= caught_up;
  return ticks - caught_up;
}

}  // namespace

Machine::Machine(Library library, const Surroundings& surroundings, BarrageTick now, Bullets& bullets)
    : library_(library),
      surroundings_(surroundings),
      now_(now),
      bullets_(bullets),
      plain_launched_(bullets.plain.size()),
      scripted_launched_(bullets.scripted.size()),
      room_(static_cast<std::int64_t>(surroundings.most_bullets - bullets.size())),
      steps_left_(steps_allowed()) {}

Pause Machine::run(Scripts& scripts, std::size_t i, Body& body) {
  if (steps_left_ <= 0) [[unlikely]]
    return {.ticks = 1};
  if (!has_run_) [[unlikely]] {
    has_run_ = true;
    registers_.fill(0);
    registers_[kRankRegister] = tamed(surroundings_.rank);
  }
  const std::span<double> slots = scripts.slots(i);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) registers_[kFirstSlot + slot] = slots[slot];
  const Pause pause = execute(scripts, i, body);
  // Firing may have moved the table, or widened it.
  double* const moved = scripts.slots(i).data();
  for (std::size_t slot = 0; slot < slots.size(); ++slot) moved[slot] = registers_[kFirstSlot + slot];
  steps_left_ -= kStepsToSwitch + slots.size();
  return pause;
}

inline double Machine::aim_of(const Script& script, Body& body) const {
  if (!std::exchange(body.aimed, true))
    body.aim = bearing(script.sight(body.position, surroundings_.targets));
  return body.aim;
}

// One switch is what makes an interpreter fast, so it stays whole, with a line for most cases.
// clang-format off
[[gnu::always_inline]] inline Pause Machine::execute(Scripts& scripts, std::size_t i, Body& body) {
  Script* script = &scripts[i];
  const Pattern& pattern = library_[script->pattern];
  const Instruction* const code = pattern.program->code.data();
  const Instruction* next = code + script->next;
  bool vanished = false;
  std::int64_t steps = 0;

  const auto pause = [&](std::int32_t ticks) {
    script->next = next - code;
    steps_left_ -= steps;
    return Pause{ticks, vanished};
  };

  while (++steps <= kMostStepsWithoutWait) {
    const Instruction& instruction = *next++;
    const double& source = registers_[instruction.source];
    const auto value = [&] { return instruction.offset + instruction.scale * source; };
    double& target = registers_[instruction.target];
    switch (instruction.op) {
      case Op::Load:      target = tamed(value()); break;
      case Op::Add:       target = bounded(target + value()); break;
      case Op::Multiply:  target = tamed(target * value()); break;
      case Op::Divide:    target = quotient(target, value()); break;
      case Op::Remainder: target = leftover(target, value()); break;
      case Op::Rand:      target = tamed(surroundings_.fixed_rand.value_or(script->random.unit())); break;

      case Op::DirectionDefault:  script->direction = aim_of(*script, body); break;
      case Op::DirectionAim:      script->direction = wrapped(value() + aim_of(*script, body)); break;
      case Op::DirectionAbsolute: script->direction = wrapped(value()); break;
      case Op::DirectionRelative: script->direction = wrapped(value() + current(body, Direction)); break;
      case Op::DirectionSequence:
        script->direction = wrapped(script->direction == kUnchosen ? aim_of(*script, body) : script->direction + value());
        break;
      case Op::SpeedAbsolute: script->speed = bounded(value()); break;
      case Op::SpeedRelative: script->speed = bounded(value() + current(body, Speed)); break;
      case Op::SpeedSequence: script->speed = speed_in_sequence(*script, value()); break;
      case Op::Remember:      target = chosen(*script, instruction); break;
      case Op::Exchange:      exchange(*script, instruction, target, aim_of(*script, body)); break;

      case Op::TurnToward: case Op::ReachSpeed: case Op::RampTo: case Op::RampBy: case Op::RampEachTick:
        change(*script, body, instruction, value(), target, now_); break;
      case Op::Fire:
        if (fire(*script, body, pattern, instruction)) script = &scripts[i];
        break;
      case Op::Vanish:       vanished = true; break;
      case Op::Jump:         next = code + instruction.argument; break;
      case Op::Loop:
        // Leaving a loop is not a step, so that NextAction can tell whether a wait came last.
        if (--target >= 1) next = code + instruction.argument; else --steps;
        break;
      case Op::Wait:
        if (const std::int32_t ticks = wait_after_lag(*script, value()); ticks > 0) return pause(ticks);
        break;
      case Op::NextAction:
        if (steps == 1) break;
        ++script->lag;
        return pause(1);
      case Op::End:
        next = code + kNoScript;
        return pause(script->ramps.ticks_left(now_));
      default: __builtin_unreachable();
    }
  }
  next = code + kNoScript;
  return pause(1);
}
// clang-format on

[[gnu::always_inline]] inline bool Machine::fire(Script& script, const Body& body, const Pattern& pattern,
                                                 const Instruction& instruction) {
  const Shot& shot = pattern.program->shots[instruction.argument];
  const bool plain = shot.routine.entry == kNoScript;
  // Drawn even for a bullet that is held back, so that the ones after it fly as they would have.
  const std::uint32_t seed = plain ? 0 : script.random.next();
  if (body.muted || room_ <= 0) [[unlikely]]
    return false;

  const Badge badge{pattern.looks[shot.label], script.owner};
  if (plain) [[likely]] {
    --room_;
    bullets_.plain.push(body.position, course_of(script), badge);
  } else {
    fire_scripted(script, body.position, badge, shot.routine, instruction.target, seed);
  }
  return !plain;
}

void Machine::fire_scripted(const Script& parent, Vec2 position, Badge badge, const Routine& routine,
                            Register parameters, std::uint32_t seed) {
  ScriptedBullets& scripted = bullets_.scripted;
  if (!scripted.scripts().admit(1, routine.slots)) return;
  --room_;
  const auto [direction, speed, pattern, target, handedness] =
      std::tuple(parent.direction, parent.speed, parent.pattern, Seat{parent.target}, parent.handedness);
  // This may move the parent.
  Script& child =
      scripted.push(position, course_of(parent), badge, {&registers_[parameters], routine.parameters}, now_);
  child.ramps.reset(now_);
  child.ramps.goal[Direction] = static_cast<float>(direction);
  child.ramps.goal[Speed] = static_cast<float>(speed);
  child.pattern = pattern;
  child.next = routine.entry;
  child.random = Random(seed);
  child.target = target;
  child.owner = badge.owner();
  child.handedness = handedness;
  steps_left_ -= kStepsToSwitch + scripted.scripts().slots(0).size();
}

void Machine::launch() {
  PlainBullets& plain = bullets_.plain;
  ScriptedBullets& scripted = bullets_.scripted;
  if (plain_launched_ < plain.size()) kernels.resolve_velocities(plain.axes(), plain_launched_, plain.size());
  if (scripted_launched_ < scripted.size())
    kernels.resolve_velocities(scripted.axes(), scripted_launched_, scripted.size());
  plain_launched_ = plain.size();
  scripted_launched_ = scripted.size();
}

void Machine::retire(std::size_t i, bool vanished) {
  const Flights& flights = bullets_.scripted.flights();
  if (!vanished) {
    bullets_.plain.push(flights.position(i), flights.velocity(i), flights.badge(i));
    ++plain_launched_;
  }
  bullets_.scripted.remove(i);
  --scripted_launched_;
}

}  // namespace wingmate::pattern
