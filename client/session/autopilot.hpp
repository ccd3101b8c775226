// Computer pilots. They press the same buttons as a person, and know no more than the screen shows.
#pragma once

#include <vector>

#include "client/session/pilot/dodge.hpp"
#include "client/session/pilot/skill.hpp"
#include "client/session/shown_scene.hpp"
#include "shared/core/random.hpp"

namespace wingmate::client {

/// Plays the whole game. Several times a second it looks and plans, and after its reaction time it moves.
/// The same seed in the same scenes flies the same way.
class Autopilot {
 public:
  /// A leader also continues after a game over and leaves the ending. A wingman lets its person decide, and
  /// gives them the first chance to spend the gauge.
  enum class Role { Leader, Wingman };

  explicit Autopilot(std::uint32_t seed, Role role = Role::Leader, const pilot::Skill& skill = {})
      : random_(seed), role_(role), skill_(skill) {}

  [[nodiscard]] sim::Buttons fly(const sim::Scene& scene, const content::Content& content, Seat seat);

  sim::Buttons operator()(const ShownScene* shown, Seat seat) {
    return shown != nullptr ? fly(shown->scene, shown->content, seat) : 0;
  }

 private:
  /// What it saw and meant to do, and has yet to act on.
  struct Glance {
    Tick acts_in = 0;
    pilot::Sight sight;
    pilot::Plan plan;
    bool overdrive = false;
  };

  [[nodiscard]] sim::Buttons signal(const sim::Ship& ship);
  [[nodiscard]] sim::Buttons bomb(const sim::Ship& ship, const sim::Ship& partner);
  [[nodiscard]] bool wants_overdrive(const sim::Scene& scene, const content::Content& content,
                                     Seat seat) const;
  void watch(const sim::Scene& scene, const content::Content& content, Seat seat);
  [[nodiscard]] sim::Buttons react(const sim::Ship& ship, content::Speeds speeds);
  [[nodiscard]] sim::Buttons work_keys();

  Random random_;
  Role role_;
  pilot::Skill skill_;
  std::vector<Glance> glances_;  ///< The oldest first.
  Tick next_look_ = 0;
  pilot::Move move_;
  sim::Buttons meant_ = 0;
  sim::Buttons held_ = 0;
  Tick slip_ = 0;  ///< Until the keys that it holds are those that it means to.
  sim::Timer late_bomb_ = 0;
  Tick gauge_full_for_ = 0;
  bool was_doomed_ = false;
  bool was_down_ = false;
};

}  // namespace wingmate::client
