// All enemy fire in a scene: the emitters that run patterns, and the bullets that they have fired.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shared/core/field.hpp"
#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

using LookId = std::uint16_t;
/// Never 0 for a live emitter. The id of one that has finished is harmless to use.
using EmitterId = std::uint32_t;

inline constexpr std::size_t kMostBullets = 131072;

struct Pattern {
  std::shared_ptr<const Program> program;
  std::vector<LookId> looks;  ///< One for each of the program's `bullet_labels`.
};

using Library = std::span<const Pattern>;

struct EmitterSpec {
  std::uint32_t pattern = 0;
  Vec2 position;
  std::uint32_t seed = 0;
  Seat target = 0;
  bool mirrored = false;
  bool repeats = false;
  bool anchored = false;
};

struct Surroundings {
  float rank = 0;
  PerSeat<Vec2> targets;
  std::optional<float> fixed_rand;
  std::size_t most_bullets = kMostBullets;
};

struct NearBullet {
  Vec2 position;
  LookId look = 0;
};

class Barrage {
 public:
  EmitterId start(Library library, const EmitterSpec& spec);
  void steer(EmitterId id, Vec2 position, Seat target, bool muted);
  void stop(EmitterId id);
  void step(Library library, const Surroundings& surroundings);

  void find_near(Vec2 point, float reach, std::vector<NearBullet>& found) const;
  void clear_bullets();
  void clear_bullets_within(Vec2 centre, float radius);

  [[nodiscard]] std::size_t size() const { return x_.size(); }
  [[nodiscard]] Vec2 position(std::size_t i) const { return {x_[i], y_[i]}; }
  [[nodiscard]] Vec2 velocity(std::size_t i) const { return {vx_[i], vy_[i]}; }
  [[nodiscard]] LookId look(std::size_t i) const { return look_[i]; }

  [[nodiscard]] bool is_valid(Library library, std::size_t look_count) const;
  friend bool operator==(const Barrage&, const Barrage&) = default;
  void serialize(auto& archive) { archive(x_, y_, vx_, vy_, look_); }

 private:
  std::vector<float> x_, y_, vx_, vy_;
  std::vector<LookId> look_;
};

}  // namespace wingmate::pattern
