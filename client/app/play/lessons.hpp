// Teaches each mechanic in a line when it is first met, and once only.
#pragma once

#include <set>

#include "client/view/notes.hpp"

namespace wingmate::app {

/// Who is being taught, and what is printed on their controls.
struct Learner {
  bool alone = false;  ///< There is no other ship.
  std::string focus;
  std::string overdrive;
};

/// The lessons that have been given, by name.
using Taught = std::set<std::string, std::less<>>;

inline constexpr Tick kMechanicLessonTicks = 6 * kTicksPerSecond;

class Teacher {
 public:
  /// Call it with each picture. Unless there is a place `off_field` for it, a lesson waits for a lull.
  /// Returns the name of a lesson that has just been shown to its end.
  [[nodiscard]] std::optional<std::string> observe(const picture::Picture& picture, const Taught& taught,
                                                   bool off_field);

  [[nodiscard]] std::optional<view::Lesson> lesson(const Learner& learner) const;

 private:
  picture::Mechanics met_;
  std::optional<picture::Mechanic> teaching_;
  // In the run's time.
  Tick began_ = 0;
  Tick now_ = 0;
};

}  // namespace wingmate::app
