// All enemy fire in a scene: the emitters that run patterns, and the bullets that they have fired.
//
// A bullet takes its pattern, target, mirroring and random stream from its parent alone. So, within the
// limits, removing one emitter or bullet never changes how another flies.
#pragma once

#include "shared/pattern/bullets.hpp"
#include "shared/pattern/emitters.hpp"

namespace wingmate::pattern {

struct NearBullet {
  Vec2 position;
  Vec2 velocity;
  LookId look = 0;
};

/// A plain value. Assigning one to another reuses its memory.
class Barrage {
 public:
  /// Its script first runs in the next step.
  EmitterId start(Library library, const EmitterSpec& spec) { return emitters_.start(library, spec, now_); }
  /// A muted emitter's script runs on, but fires nothing.
  void steer(EmitterId id, Vec2 position, Seat target, bool muted) {
    emitters_.steer(id, position, target, muted);
  }
  /// Its bullets fly on.
  void stop(EmitterId id) { emitters_.stop(id); }
  [[nodiscard]] bool is_running(EmitterId id) const { return emitters_.is_running(id); }

  /// Emitters run and move, bullets' scripts run, all bullets move, and those that are gone are removed.
  void step(Library library, const Surroundings& surroundings);

  /// Replaces the contents of `found` with the bullets nearer to `point` than `reach`.
  void find_near(Vec2 point, float reach, std::vector<NearBullet>& found) const;
  void clear_bullets();
  void clear_bullets_within(Vec2 centre, float radius);
  void clear_bullets_of(Owner owner);

  /// A bullet's index holds only until the barrage next changes.
  [[nodiscard]] std::size_t size() const { return bullets_.size(); }
  [[nodiscard]] Vec2 position(std::size_t i) const {
    return flights_of(i).position_after(place_of(i), i < bullets_.plain.size() ? bullets_.plain.age() : 0);
  }
  /// The whole of the last tick's movement.
  [[nodiscard]] Vec2 velocity(std::size_t i) const { return flights_of(i).velocity(place_of(i)); }
  [[nodiscard]] LookId look(std::size_t i) const { return flights_of(i).look(place_of(i)); }
  [[nodiscard]] Owner owner(std::size_t i) const { return flights_of(i).badge(place_of(i)).owner(); }
  /// The columns themselves, for a reader that borrows them whole.
  [[nodiscard]] const Bullets& bullets() const { return bullets_; }

  /// The instructions that scripts ran in the last `step`. It measures the barrage, and is no part of its
  /// value.
  [[nodiscard]] std::int64_t last_steps() const { return last_steps_; }
  /// Of its bullets' flights and its scripts, which is nearly all of it.
  [[nodiscard]] std::size_t bytes() const;

  /// Whether a barrage decoded from untrusted bytes is safe to step, draw and encode.
  [[nodiscard]] bool is_valid(Library library, std::size_t look_count) const;

  friend bool operator==(const Barrage& one, const Barrage& other) {
    return one.now_ == other.now_ && one.emitters_ == other.emitters_ && one.bullets_ == other.bullets_;
  }
  void serialize(auto& archive) { archive(now_, emitters_, bullets_); }

 private:
  [[nodiscard]] const Flights& flights_of(std::size_t i) const {
    return i < bullets_.plain.size() ? bullets_.plain.flights() : bullets_.scripted.flights();
  }
  [[nodiscard]] std::size_t place_of(std::size_t i) const {
    return i < bullets_.plain.size() ? i : i - bullets_.plain.size();
  }

  BarrageTick now_ = 0;
  Emitters emitters_;
  Bullets bullets_;
  std::int64_t last_steps_ = 0;
};

}  // namespace wingmate::pattern
