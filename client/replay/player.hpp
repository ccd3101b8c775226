// A replay under its viewer's control: paused, stepped, slowed, hurried, and wound to a mark.
#pragma once

#include "client/replay/projector.hpp"

namespace wingmate::replay {

class Player {
 public:
  explicit Player(Projector projector) : projector_(std::move(projector)) {}

  /// Plays as far as `elapsed` is worth. It pauses at the end.
  void advance(Duration elapsed);

  /// From the end, it plays again from the start.
  void toggle_pause();
  /// Pauses, and moves by whole frames.
  void step(Tick frames);
  /// Doubles the speed for 1, and halves it for -1.
  void change_speed(int direction);
  void seek(double time) { projector_.seek(time); }
  /// To a stage or an attack by its start, and to a death in time to see it coming.
  void seek(const Mark& mark);
  /// To the next stage or attack for 1, or the last for -1. False if there is none.
  bool skip_part(int direction);
  bool skip_death(int direction);

  [[nodiscard]] const Projector& projector() const { return projector_; }
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] bool at_end() const { return projector_.time() >= projector_.last(); }
  [[nodiscard]] double speed() const { return speed_; }

 private:
  bool skip(int direction, bool deaths);

  Projector projector_;
  double speed_ = 1;
  bool paused_ = false;
};

}  // namespace wingmate::replay
