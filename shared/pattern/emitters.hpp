// The unseen guns that run a pattern's top actions, side by side.
#pragma once

#include "shared/pattern/scripts.hpp"

namespace wingmate::pattern {

class Machine;

/// Never 0 for a live emitter. The id of one that has finished is harmless to use.
using EmitterId = std::uint32_t;

struct EmitterSpec {
  std::uint32_t pattern = 0;
  Vec2 position;
  std::uint32_t seed = 0;
  Seat target = 0;
  Owner owner = 0;
  bool mirrored = false;  ///< Left and right are swapped.
  bool repeats = false;   ///< It starts again when it ends or vanishes, where it began unless anchored.
  bool anchored = false;  ///< Its script cannot move it: only `steer` does.
};

class Emitters {
 public:
  /// Returns 0 if there is no memory left for its scripts.
  EmitterId start(Library library, const EmitterSpec& spec, BarrageTick now);
  void steer(EmitterId id, Vec2 position, Seat target, bool muted);
  void stop(EmitterId id);
  [[nodiscard]] bool is_running(EmitterId id) const { return find(id) < emitters_.size(); }
  void step(Machine& machine) {
    if (idle_ticks_-- == 0) {
      run(machine);
    } else if (drifting_) {
      move();
    }
  }
  [[nodiscard]] const Scripts& scripts() const { return scripts_; }

  [[nodiscard]] bool is_valid(Library library) const;
  friend bool operator==(const Emitters& one, const Emitters& other) {
    return one.emitters_ == other.emitters_ && one.scripts_ == other.scripts_ && one.wakes_ == other.wakes_ &&
           one.last_id_ == other.last_id_;
  }
  template <class Archive>
  void serialize(Archive& archive) {
    if constexpr (Archive::is_loading::value) {
      idle_ticks_ = 0;
      for (Emitter& emitter : emitters_) emitter.glide = {};
    }
    archive(emitters_, scripts_, wakes_, last_id_);
  }

 private:
  /// The ticks ahead on which no script wakes, and just one has ramps to follow. Like `idle_ticks_`, it only
  /// saves time.
  struct Glide {
    std::int32_t ticks = 0;
    std::uint32_t script = 0;  ///< Counted from the emitter's first.

    friend bool operator==(Glide /*one*/, Glide /*other*/) { return true; }
  };

  struct Emitter {
    EmitterId id = 0;
    BarrageTick wake = 0;  ///< Until then it only drifts.
    BarrageTick began = 0;
    std::uint32_t script_count = 0;
    Vec2 position;
    Vec2 velocity;
    Vec2 home;
    Controls controls{};
    Vec2 facing;  ///< The heading of its direction.
    Seat target = 0;
    bool repeats = false;
    bool anchored = false;
    bool muted = false;
    bool finished = false;
    Glide glide;

    friend bool operator==(const Emitter&, const Emitter&) = default;
    void serialize(auto& archive) {
      archive(id, wake, began, script_count, position, velocity, home, controls, facing, target, repeats,
              anchored, muted, finished);
    }
  };

  class NewCourses;

  void run(Machine& machine);
  void move();
  // `first` is the index of the emitter's first script.
  void rewind(Emitter& emitter, std::size_t first, Library library, BarrageTick start);
  void wake(Emitter& emitter, std::size_t first, Machine& machine, NewCourses& courses);
  /// Returns whether the emitter lives on.
  bool run_scripts(Emitter& emitter, std::size_t first, Machine& machine, NewCourses& courses);
  /// Sets its next wake and its glide. Returns whether it has anything left to do.
  bool schedule(Emitter& emitter, std::size_t first, BarrageTick now);
  void glide(Emitter& emitter, std::size_t first, BarrageTick now, NewCourses& courses);
  void remove_finished();
  /// The index of a running emitter, or else the count of emitters.
  [[nodiscard]] std::size_t find(EmitterId id) const;

  std::vector<Emitter> emitters_;   ///< By rising id.
  Scripts scripts_;                 ///< In the emitters' order.
  std::vector<BarrageTick> wakes_;  ///< One for each script.
  EmitterId last_id_ = 0;
  /// For this many more steps none wakes. It only saves time, so it is no part of the value, and
  /// any change from outside sets it to 0.
  std::int32_t idle_ticks_ = 0;
  bool drifting_ = false;  ///< Whether any has a velocity. Each `move` finds it anew.
};

}  // namespace wingmate::pattern
