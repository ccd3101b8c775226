#include "client/app/play/lessons.hpp"

#include <gmock/gmock.h>

namespace wingmate::app {
namespace {

using picture::Mechanic;

struct Lessons : testing::Test {
  /// Returns the words of each lesson that was shown.
  std::set<std::string> play(Tick ticks, bool off_field = true) {
    std::set<std::string> shown;
    for (; ticks > 0; --ticks, ++picture.run_time) {
      if (const auto given = teacher.observe(picture, taught, off_field)) taught.insert(*given);
      if (const auto lesson = teacher.lesson(learner)) shown.insert(lesson->words);
    }
    return shown;
  }

  Teacher teacher;
  Taught taught;
  Learner learner{.focus = "[Q]", .overdrive = "[W]"};
  picture::Picture picture{.banners = {.playing = true}};
};

TEST_F(Lessons, EachMechanicIsTaughtOnce) {
  EXPECT_THAT(play(10), testing::IsEmpty());
  for (std::size_t i = 0; i < picture::kMechanicCount; ++i) picture.mechanics.add(static_cast<Mechanic>(i));
  EXPECT_EQ(play(20 * kMechanicLessonTicks).size(), picture::kMechanicCount);
  teacher = {};
  EXPECT_THAT(play(kMechanicLessonTicks), testing::IsEmpty());
}

TEST_F(Lessons, NameThePlayersKeysAndFitTheirNumber) {
  picture.mechanics.add(Mechanic::Tether);
  EXPECT_THAT(play(1), testing::ElementsAre(testing::StartsWith("Both hold [Q]")));
  learner.alone = true;
  EXPECT_THAT(play(1), testing::ElementsAre(testing::StartsWith("Hold [Q]")));
}

TEST_F(Lessons, OneThatWouldLieOnTheFieldWaitsForALull) {
  picture.mechanics.add(Mechanic::Laser);
  picture.lasers.emplace_back();
  EXPECT_THAT(play(100, false), testing::IsEmpty());
  picture.lasers.clear();
  picture.mechanics = {};
  EXPECT_EQ(play(1, false).size(), 1);
}

TEST_F(Lessons, OneThatIsCutShortIsGivenAgain) {
  picture.mechanics.add(Mechanic::Chain);
  play(kMechanicLessonTicks / 2);
  picture.banners.playing = false;
  EXPECT_THAT(play(kMechanicLessonTicks), testing::IsEmpty());
  picture.banners.playing = true;
  EXPECT_EQ(play(1).size(), 1);
}

TEST_F(Lessons, ANewDangerInterruptsOneOnWhatHasGone) {
  picture.mechanics.add(Mechanic::TogetherMarker);
  play(10);
  picture.mechanics = {};
  picture.mechanics.add(Mechanic::Laser);
  EXPECT_THAT(play(1), testing::ElementsAre(testing::StartsWith("A thin line")));
}

}  // namespace
}  // namespace wingmate::app
