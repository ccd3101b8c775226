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
  void step(Machine& machine);
  [[nodiscard]] const Scripts& scripts() const { return scripts_; }

  [[nodiscard]] bool is_valid(Library library) const;
  friend bool operator==(const Emitters&, const Emitters&) = default;
  void serialize(auto& archive) { archive(emitters_, scripts_, wakes_, last_id_); }

 private:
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

    friend bool operator==(const Emitter&, const Emitter&) = default;
    void serialize(auto& archive) {
      archive(id, wake, began, script_count, position, velocity, home, controls, facing, target, repeats,
              anchored, muted, finished);
    }
  };

  // `first` is the index of the emitter's first script.
  void rewind(Emitter& emitter, std::size_t first, Library library, BarrageTick start);
  void wake(Emitter& emitter, std::size_t first, Machine& machine);
  /// Returns whether the emitter lives on.
  bool run_scripts(Emitter& emitter, std::size_t first, Machine& machine);
  void remove_finished();
  /// The index of a running emitter, or else the count of emitters.
  [[nodiscard]] std::size_t find(EmitterId id) const;

  std::vector<Emitter> emitters_;   ///< By rising id.
  Scripts scripts_;                 ///< In the emitters' order.
  std::vector<BarrageTick> wakes_;  ///< One for each script.
  EmitterId last_id_ = 0;
};

}  // namespace wingmate::pattern
