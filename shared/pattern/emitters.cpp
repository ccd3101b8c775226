#include "shared/pattern/emitters.hpp"

#include "shared/core/trig.hpp"
#include "shared/pattern/kernels.hpp"
#include "shared/pattern/machine.hpp"

namespace wingmate::pattern {
namespace {

constexpr Controls kFacingDownAtRest{180, 0, 0, 0};
/// At this speed, in pixels a tick, a float position stops growing before it is too large to store.
constexpr float kFastestEmitter = 1e6;

[[gnu::always_inline]] inline Vec2 velocity_of(Vec2 facing, const Controls& controls,
                                               std::int8_t handedness) {
  const Vec2 unmirrored = facing * controls[Speed] + Vec2{controls[DriftX], controls[DriftY]};
  const Vec2 velocity{unmirrored.x * handedness, unmirrored.y};
  if (within(unmirrored, {}, kFastestEmitter)) [[likely]]
    return velocity;
  constexpr Vec2 kFastest{kFastestEmitter, kFastestEmitter};
  return clamp(velocity, kFastest * -1, kFastest);
}

}  // namespace

/// Gives emitters the velocities that their controls ask for. New headings are found together, in vector
/// code.
class Emitters::NewCourses {
 public:
  void add(Emitter& emitter, float old_direction, std::int8_t handedness) {
    if (emitter.controls[Direction] == old_direction) return set_velocity(emitter, handedness);
    if (count_ % kBlockSize == 0) {
      x_[count_ / kBlockSize].velocity.fill(0);
      y_[count_ / kBlockSize].velocity.fill(1);
    }
    x_[count_ / kBlockSize].velocity[count_ % kBlockSize] = emitter.controls[Direction];
    emitters_[count_] = &emitter;
    handedness_[count_] = handedness;
    if (++count_ == kMost) set_all();
  }

  void set_all() {
    if (count_ > 0) kernels.resolve_velocities({x_.data(), y_.data()}, 0, count_);
    for (std::size_t i = 0; i < count_; ++i) {
      Emitter& emitter = *emitters_[i];
      emitter.facing = {x_[i / kBlockSize].velocity[i % kBlockSize],
                        y_[i / kBlockSize].velocity[i % kBlockSize]};
      set_velocity(emitter, handedness_[i]);
    }
    count_ = 0;
  }

 private:
  static constexpr std::size_t kMost = 64;

  static void set_velocity(Emitter& emitter, std::int8_t handedness) {
    if (!emitter.anchored) emitter.velocity = velocity_of(emitter.facing, emitter.controls, handedness);
  }

  std::array<Track, kMost / kBlockSize> x_, y_;
  std::array<Emitter*, kMost> emitters_;
  std::array<std::int8_t, kMost> handedness_;
  std::size_t count_ = 0;
};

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
  const std::size_t i = find(id);
  if (i == emitters_.size()) return;
  emitters_[i].finished = true;
  emitters_[i].glide = {};
  idle_ticks_ = 0;
}

void Emitters::run(Machine& machine) {
  const BarrageTick now = machine.now();
  std::size_t first = 0;
  bool any_finished = false;
  NewCourses courses;
  std::int32_t sleep = kLongestWaitTicks;
  for (Emitter& emitter : emitters_) {
    if (emitter.glide.ticks > 0) {
      glide(emitter, first, now, courses);
      sleep = 0;
    } else {
      if (ticks_until(emitter.wake, now) <= 0 && !emitter.finished) [[unlikely]]
        wake(emitter, first, machine, courses);
      any_finished |= emitter.finished;
      sleep = std::min(sleep, ticks_until(emitter.wake, now + 1));
    }
    first += emitter.script_count;
  }
  idle_ticks_ = std::max(sleep, 0);
  courses.set_all();
  machine.launch();
  if (any_finished) remove_finished();
  move();
}

void Emitters::move() {
  // Gathered without a branch. Only zeros of either sign leave a zero.
  std::uint64_t velocities = 0;
  for (Emitter& emitter : emitters_) {
    emitter.position += emitter.velocity;
    velocities |= std::bit_cast<std::uint64_t>(emitter.velocity);
  }
  drifting_ = std::bit_cast<Vec2>(velocities) != Vec2{};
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

inline void Emitters::wake(Emitter& emitter, std::size_t first, Machine& machine, NewCourses& courses) {
  // A new round starts on the tick that ends the old, so "fire, wait 30" fires every 30 ticks.
  while (!run_scripts(emitter, first, machine, courses)) {
    emitter.finished = !emitter.repeats;
    if (emitter.finished) return;
    const bool took_no_time = emitter.began == machine.now();
    rewind(emitter, first, machine.library(), machine.now() + (took_no_time ? 1 : 0));
    if (took_no_time) return;
  }
}

inline bool Emitters::run_scripts(Emitter& emitter, std::size_t first, Machine& machine,
                                  NewCourses& courses) {
  const BarrageTick now = machine.now();
  const float old_direction = emitter.controls[Direction];
  bool changed = false;
  bool vanished = false;
  const std::size_t end = first + emitter.script_count;
  for (std::size_t i = first; i < end; ++i) {
    // Each script has its own ramps, and the last that is still moving a control has its way.
    Script& script = scripts_[i];
    if (script.ramps.ticks_to_end(now) >= 0) {
      script.ramps.apply(emitter.controls, now);
      changed = true;
    }
    if (script.next == kNoScript || ticks_until(wakes_[i], now) > 0) continue;
    script.target = emitter.target;
    Body body{.controls = emitter.controls, .position = emitter.position, .muted = emitter.muted};
    const Pause pause = machine.run(scripts_, i, body);
    wakes_[i] = now + pause.ticks;
    vanished |= pause.vanished;
  }
  if (vanished || !schedule(emitter, first, now)) return false;
  if (changed) courses.add(emitter, old_direction, scripts_[first].handedness);
  return true;
}

inline bool Emitters::schedule(Emitter& emitter, std::size_t first, BarrageTick now) {
  bool any_waits = false;
  std::int32_t wait = kLongestWaitTicks;
  int ramping = 0;
  Glide glide;
  for (std::uint32_t i = 0; i < emitter.script_count; ++i) {
    const Script& script = scripts_[first + i];
    if (script.next != kNoScript) {
      any_waits = true;
      wait = std::min(wait, ticks_until(wakes_[first + i], now));
    }
    if (const std::int32_t ticks = script.ramps.ticks_to_end(now); ticks > 0) {
      ++ramping;
      glide = {ticks, i};
    }
  }
  emitter.wake = now + (ramping > 0 ? 1 : wait);
  if (ramping == 1) emitter.glide = {std::min(glide.ticks, wait) - 1, glide.script};
  return any_waits || ramping > 0;
}

inline void Emitters::glide(Emitter& emitter, std::size_t first, BarrageTick now, NewCourses& courses) {
  const float old_direction = emitter.controls[Direction];
  scripts_[first + emitter.glide.script].ramps.apply(emitter.controls, now);
  --emitter.glide.ticks;
  emitter.wake = now + 1;
  courses.add(emitter, old_direction, scripts_[first].handedness);
}

void Emitters::remove_finished() {
  std::size_t from = 0;
  std::size_t to = 0;
  for (const Emitter& emitter : emitters_) {
    for (std::size_t i = 0; i < emitter.script_count && !emitter.finished; ++i, ++to) {
      if (from + i == to) continue;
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
