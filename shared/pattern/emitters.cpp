#include "shared/pattern/emitters.hpp"

#include "shared/core/trig.hpp"
#include "shared/pattern/machine.hpp"

namespace wingmate::pattern {
namespace {

constexpr Controls kFacingDownAtRest{180, 0, 0, 0};
/// At this speed, in pixels a tick, a float position stops growing before it is too large to store.
constexpr float kFastestEmitter = 1e6;

Vec2 velocity_of(Vec2 facing, const Controls& controls, std::int8_t handedness) {
  const Vec2 velocity = facing * controls[Speed] + Vec2{controls[DriftX], controls[DriftY]};
  return clamp({velocity.x * handedness, velocity.y}, {-kFastestEmitter, -kFastestEmitter},
               {kFastestEmitter, kFastestEmitter});
}

}  // namespace

EmitterId Emitters::start(Library library, const EmitterSpec& spec, BarrageTick now) {
  const std::vector<Routine>& tops = library[spec.pattern].program->tops;
  std::size_t slot_count = 0;
  for (const Routine& top : tops) slot_count = std::max<std::size_t>(slot_count, top.slots);
  if (tops.empty() || !scripts_.admit(tops.size(), slot_count)) return 0;

  const std::size_t first = scripts_.size();
  for (std::uint32_t i = 0; i < tops.size(); ++i) {
    scripts_.push({}) = {.pattern = spec.pattern,
                         .random = Random(mix_seed(spec.seed, i)),
                         .owner = spec.owner,
                         .handedness = static_cast<std::int8_t>(spec.mirrored ? -1 : 1)};
  }
  wakes_.resize(scripts_.size());
  emitters_.push_back({.id = ++last_id_,
                       .script_count = static_cast<std::uint32_t>(tops.size()),
                       .position = spec.position,
                       .home = spec.position,
                       .target = spec.target,
                       .repeats = spec.repeats,
                       .anchored = spec.anchored});
  rewind(emitters_.back(), first, library, now);
  idle_ticks_ = 0;
  return last_id_;
}

void Emitters::steer(EmitterId id, Vec2 position, Seat target, bool muted) {
  const std::size_t i = find(id);
  if (i == emitters_.size()) return;
  emitters_[i].position = position;
  emitters_[i].target = target;
  emitters_[i].muted = muted;
  idle_ticks_ = 0;
}

void Emitters::stop(EmitterId id) {
  if (const std::size_t i = find(id); i < emitters_.size()) emitters_[i].finished = true;
  idle_ticks_ = 0;
}

void Emitters::run_and_move(Machine& machine) {
  const BarrageTick now = machine.now();
  std::size_t first = 0;
  bool any_finished = false;
  std::int32_t idle = kLongestWaitTicks;
  for (Emitter& emitter : emitters_) {
    if (ticks_until(emitter.wake, now) <= 0 && !emitter.finished) wake(emitter, first, machine);
    emitter.position += emitter.velocity;
    any_finished |= emitter.finished;
    first += emitter.script_count;
    if (idle > 0) idle = emitter.velocity == Vec2{} ? std::min(idle, ticks_until(emitter.wake, now + 1)) : 0;
  }
  idle_ticks_ = std::max(idle, 0);
  machine.launch();
  if (any_finished) remove_finished();
}

/// The random streams run on, so that each round differs.
void Emitters::rewind(Emitter& emitter, std::size_t first, Library library, BarrageTick start) {
  emitter.wake = emitter.began = start;
  emitter.controls = kFacingDownAtRest;
  emitter.facing = heading(emitter.controls[Direction]);
  emitter.velocity = {};
  if (!emitter.anchored) emitter.position = emitter.home;
  for (std::size_t i = 0; i < emitter.script_count; ++i) {
    Script& script = scripts_[first + i];
    script.ramps.reset(start - 1);
    script.direction = script.speed = kUnchosen;
    script.next = library[script.pattern].program->tops[i].entry;
    wakes_[first + i] = start;
  }
}

inline void Emitters::wake(Emitter& emitter, std::size_t first, Machine& machine) {
  // A new round starts on the tick that ends the old, so "fire, wait 30" fires every 30 ticks.
  while (!run_scripts(emitter, first, machine)) {
    emitter.finished = !emitter.repeats;
    if (emitter.finished) return;
    const bool took_no_time = emitter.began == machine.now();
    rewind(emitter, first, machine.library(), machine.now() + (took_no_time ? 1 : 0));
    if (took_no_time) return;
  }
}

inline bool Emitters::run_scripts(Emitter& emitter, std::size_t first, Machine& machine) {
  const BarrageTick now = machine.now();
  bool steered = false;
  bool turned = false;
  bool vanished = false;
  bool running = false;
  std::int32_t sleep = kLongestWaitTicks;
  const std::size_t end = first + emitter.script_count;
  for (std::size_t i = first; i < end; ++i) {
    // Each script has its own ramps, and the last that is still moving a control has its way.
    Script& script = scripts_[i];
    bool ramping = false;
    if (script.ramps.any_moving(now)) {
      script.ramps.apply(emitter.controls, now);
      steered = true;
      turned |= script.ramps.is_moving(Direction, now);
      ramping = script.ramps.any_moving(now + 1);
    }
    if (ticks_until(wakes_[i], now) <= 0 && script.next != kNoScript) {
      vanished |= run_script(emitter, i, machine);
      ramping = script.ramps.any_moving(now + 1);
    }
    if (!ramping && script.next == kNoScript) continue;
    running = true;
    sleep = std::min(sleep, ramping ? 1 : ticks_until(wakes_[i], now));
  }
  if (turned) emitter.facing = heading(emitter.controls[Direction]);
  if (steered && !emitter.anchored) {
    emitter.velocity = velocity_of(emitter.facing, emitter.controls, scripts_[first].handedness);
  }
  emitter.wake = now + sleep;
  return running && !vanished;
}

/// Kept out of line, since on most ticks an emitter that is awake only follows its ramps.
[[gnu::noinline]] bool Emitters::run_script(const Emitter& emitter, std::size_t i, Machine& machine) {
  scripts_[i].target = emitter.target;
  const Pause pause = machine.run(
      scripts_, i, {.controls = emitter.controls, .position = emitter.position, .muted = emitter.muted});
  wakes_[i] = machine.now() + pause.ticks;
  return pause.vanished;
}

void Emitters::remove_finished() {
  std::size_t from = 0;
  std::size_t to = 0;
  for (const Emitter& emitter : emitters_) {
    for (std::size_t i = 0; i < emitter.script_count && !emitter.finished; ++i, ++to) {
      scripts_.copy(from + i, to);
      wakes_[to] = wakes_[from + i];
    }
    from += emitter.script_count;
  }
  scripts_.truncate(to);
  wakes_.resize(to);
  std::erase_if(emitters_, [](const Emitter& emitter) { return emitter.finished; });
}

std::size_t Emitters::find(EmitterId id) const {
  const auto found = std::partition_point(emitters_.begin(), emitters_.end(),
                                          [id](const Emitter& emitter) { return emitter.id < id; });
  const bool running = found != emitters_.end() && found->id == id && !found->finished;
  return running ? found - emitters_.begin() : emitters_.size();
}

bool Emitters::is_valid(Library library) const {
  if (!scripts_.is_valid(library) || wakes_.size() != scripts_.size()) return false;
  std::size_t next = 0;
  EmitterId previous = 0;
  for (const Emitter& emitter : emitters_) {
    const Controls& controls = emitter.controls;
    if (emitter.id <= previous || emitter.target >= kSeatCount || emitter.script_count == 0) return false;
    for (const Vec2 pair :
         {emitter.position, emitter.velocity, emitter.home, emitter.facing,
          Vec2{controls[Direction], controls[Speed]}, Vec2{controls[DriftX], controls[DriftY]}}) {
      if (!is_storable(pair)) return false;
    }
    for (std::size_t i = 0; i < emitter.script_count; ++i, ++next) {
      if (next == scripts_.size()) return false;
      if (library[scripts_[next].pattern].program->tops.size() != emitter.script_count) return false;
    }
    previous = emitter.id;
  }
  return next == scripts_.size() && previous <= last_id_;
}

}  // namespace wingmate::pattern
