#include "tests/unit/pattern/range.hpp"

namespace wingmate::pattern::testing {
namespace {

using ::testing::ElementsAre;

const Xml kDown = direction("180");
const Xml kRight = direction("90");

/// Reads a formula's value from the speed of a bullet.
float value_of(const std::string& formula) {
  Range range(file(fire(kRight + speed(formula))));
  range.surroundings.fixed_rand = 0.25;
  return range.run(1).velocities().at(0).x;
}

TEST(Formula, FollowsTheRulesOfArithmetic) {
  EXPECT_EQ(value_of("1 + 2 * 3 - 8 / 4"), 5);
  EXPECT_EQ(value_of("10 - $rank - $rand"), 9.25);
  EXPECT_EQ(value_of("-(1 + $rank) * -2"), 3);
  EXPECT_EQ(value_of("6 / (1 + $rand * 2) / (3 - ($rand + $rank * $rank) * 2)"), 2);
  EXPECT_EQ(value_of("(2 * ($rank / $rand)) + ($rand * $rand) * (8 - $rand * 16)"), 4.25);
  EXPECT_EQ(value_of("7.5 % 2 + 7 % ($rank * 8)"), 4.5);
  EXPECT_EQ(value_of(".5 + 5. + 1e1"), 15.5);
}

TEST(Formula, DivisionByZeroGivesZero) {
  EXPECT_EQ(value_of("2 + 1 / 0 + 1 / ($rank - 0.5) + $rank % 0"), 2);
}

TEST(Formula, CommentsAndCdataMayInterruptIt) { EXPECT_EQ(value_of("1+<!-- two -->2*<![CDATA[3]]>"), 7); }

TEST(Formula, CountsTruncateAsDoublesDo) {
  Range range(file(repeat("$rank * 100", fire())));
  range.surroundings.rank = 0.57;  // Times 100, this is just under 57.
  EXPECT_EQ(range.run(1).size(), 56);
}

TEST(Language, ABulletIsAimedAtSpeedOneUnlessToldOtherwise) {
  EXPECT_THAT(Range(file(fire())).run(3).positions(), ElementsAre(IsAbout(240, 163)));
}

TEST(Language, DirectionsCountFromUpTheAimTheParentOrTheLastShot) {
  const Xml shots = fire(direction("270") + speed("4")) + fire(direction("90", "aim") + speed("3")) +
                    fire(direction("-90", "relative") + speed("2")) +
                    fire(direction("90", "sequence") + speed("3", "sequence"));
  EXPECT_THAT(Range(file(shots)).run(1).velocities(),
              ElementsAre(IsAbout(-4, 0), IsAbout(-3, 0), IsAbout(0, 5), IsAbout(2, 0)));
}

TEST(Language, AFirstSequenceIsTheAimAtSpeedOne) {
  const Xml shot = fire(direction("45", "sequence") + speed("7", "sequence"));
  EXPECT_THAT(Range(file(shot)).run(1).velocities(), ElementsAre(IsAbout(0, 1)));
}

TEST(Language, ChangeDirectionSetsWhatTheNextSequenceCountsFrom) {
  const Xml script = change("changeDirection", direction("80"), "50") + fire(direction("10", "sequence"));
  EXPECT_THAT(Range(file(script)).run(1).velocities(), ElementsAre(IsAbout(1, 0)));
}

TEST(Language, ARepeatRunsAtLeastOnceAndItsCountIsTruncated) {
  EXPECT_EQ(Range(file(repeat("-3", fire()))).run(1).size(), 1);
  EXPECT_EQ(Range(file(repeat("2.9", repeat("3", fire())))).run(1).size(), 6);
}

TEST(Language, AWaitIsTruncated) {
  Range range(file(wait("0.9") + wait("3.9") + fire()));
  EXPECT_EQ(range.run(3).size(), 0);
  EXPECT_EQ(range.run(1).size(), 1);
}

TEST(Language, AChangeStartsOnTheNextTickAndOutlastsItsScript) {
  Range range(file(fire(kDown + speed("1"), change("changeSpeed", speed("5"), "4"))));
  EXPECT_THAT(range.run(2).velocities(), ElementsAre(IsAbout(0, 1)));
  EXPECT_THAT(range.run(1).velocities(), ElementsAre(IsAbout(0, 2)));
  EXPECT_THAT(range.run(5).positions(), ElementsAre(IsAbout(240, 160 + 1 + 1 + 2 + 3 + 4 + 5 + 5 + 5)));
}

TEST(Language, ATurnGoesTheShortWayRound) {
  Range range(file(fire(direction("340"), change("changeDirection", direction("20"), "2"))));
  EXPECT_THAT(range.run(3).velocities(), ElementsAre(IsAbout(0, -1)));
}

TEST(Language, AccelIsASecondVelocity) {
  const Xml push = change("accel", tag("horizontal", "2") + typed("vertical", "0.5", "sequence"), "4") +
                   wait("4") + change("accel", typed("horizontal", "1", "relative"), "1");
  EXPECT_THAT(Range(file(fire(kDown, push))).run(9).velocities(), ElementsAre(IsAbout(3, 3)));
}

TEST(Language, AHorizontalPatternIsTurnedByAQuarter) {
  const Xml shot =
      fire(direction("270"), change("accel", tag("horizontal", "-2") + tag("vertical", "5"), "1"));
  Range range(tag("bulletml", named("action", "top", shot), "type='horizontal'"));
  EXPECT_THAT(range.run(3).velocities(), ElementsAre(IsAbout(5, 3)));
}

TEST(Language, AScriptFinishesItsTickAfterVanishing) {
  Range range(file(fire(kDown, tag("vanish") + fire(kRight) + wait("1") + fire())));
  EXPECT_THAT(range.run(5).positions(), ElementsAre(IsAbout(244, 161)));
}

TEST(Language, TopActionsRunSideBySide) {
  Range range(file(wait("2") + fire(kDown),
                   named("action", "top2", wait("2") + fire(kRight)) + named("action", "other", fire())));
  EXPECT_THAT(range.run(3).positions(), ElementsAre(IsAbout(240, 161), IsAbout(241, 160)));
}

TEST(Language, ABulletsActionsRunInTurnAndLaterWaitsMakeUpTheLostTick) {
  const auto first_shot = [](const Xml& first, const Xml& second) {
    Range range(file(tag("fire", tag("bullet", tag("action", first) + tag("action", second + fire())))));
    int ticks = 0;
    for (; range.size() < 2 && ticks < 20; ++ticks) range.run(1);
    return ticks;
  };
  EXPECT_EQ(first_shot("", ""), 3);
  EXPECT_EQ(first_shot("", wait("5")), 7);
  EXPECT_EQ(first_shot(repeat("2", wait("2")), ""), 6);
}

TEST(Language, ParametersPassThroughEveryKindOfReference) {
  const Xml definitions =
      named("action", "a", wait("1") + named("fireRef", "f", tag("param", "$2") + tag("param", "$1 * 2"))) +
      named("fire", "f", direction("$1") + named("bulletRef", "b", tag("param", "$2 + 1"))) +
      named("bullet", "b", tag("action", wait("2") + change("changeSpeed", speed("$1 + $2"), "1")));
  Range range(file(named("actionRef", "a", tag("param", "3") + tag("param", "90")), definitions));
  // The $2 that nobody passed is 1.
  EXPECT_THAT(range.run(8).velocities(), ElementsAre(IsAbout(8, 0)));
}

TEST(Language, AnActionMayCallItselfForEver) {
  const Xml again = named("actionRef", "a", tag("param", "$2") + tag("param", "$1"));
  const Xml action = named("action", "a", fire(direction("$1") + speed("100")) + wait("10") + again);
  Range range(file(named("actionRef", "a", tag("param", "90") + tag("param", "270")), action));
  EXPECT_THAT(range.run(10'001).velocities(), ElementsAre(IsAbout(100, 0)));
  EXPECT_THAT(range.run(10).velocities(), ElementsAre(IsAbout(-100, 0)));
}

TEST(Language, ABulletHasTheLookOfItsLabel) {
  Range range(file(fire() + tag("fire", named("bulletRef", "second")),
                   named("bullet", "first") + named("bullet", "second")));
  EXPECT_THAT(range.library[0].program->bullet_labels, ElementsAre("", "first", "second"));
  range.run(1);
  EXPECT_EQ(range.barrage.look(0), 0);
  EXPECT_EQ(range.barrage.look(1), 2);
}

}  // namespace
}  // namespace wingmate::pattern::testing
