// Forms that break BulletML's rules and that libbulletml runs all the same.
#include "tests/unit/pattern/range.hpp"

namespace wingmate::pattern::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> warnings_in(const Xml& xml) {
  std::vector<std::string> warnings;
  std::ignore = compile(xml, "a.xml", &warnings);
  return warnings;
}

std::vector<Vec2> first_shots(const Xml& xml) { return Range(xml).run(1).velocities(); }

Xml rightward(const std::string& pace) { return fire(direction("90") + speed(pace)); }

/// It fires one bullet to the right at speed 2, and its only warning has those words.
void expect_as_if_sound(const Xml& xml, const std::string& words) {
  EXPECT_THAT(first_shots(xml), ElementsAre(IsAbout(2, 0))) << xml;
  EXPECT_THAT(warnings_in(xml), ElementsAre(HasSubstr(words))) << xml;
}

TEST(Leniency, ASoundPatternGetsNoWarning) { EXPECT_THAT(warnings_in(medley()), IsEmpty()); }

TEST(Leniency, ACommandAfterARepeatsActionRunsOnEveryTurn) {
  const Xml turn = tag("action", fire(direction("72", "sequence")) + wait("4")) + "\n" + tag("vanish");
  const Xml xml = file(tag("repeat", tag("times", "5") + turn) + fire(speed("2")));
  EXPECT_EQ(Range(xml).run(60).size(), 2);
  EXPECT_THAT(warnings_in(xml),
              ElementsAre("a.xml:2: warning: <vanish> does not belong in <repeat>; it runs on every turn"));
}

TEST(Leniency, ACommandAfterAFiresBulletRunsAfterTheShot) {
  const Xml again = tag("bullet") + wait("10") + named("fireRef", "f", tag("param", "$1 + 1"));
  Range range(file(named("fireRef", "f"), named("fire", "f", direction("90") + speed("$1") + again)));
  EXPECT_THAT(range.run(21).velocities(), ElementsAre(IsAbout(1, 0), IsAbout(2, 0), IsAbout(3, 0)));
  EXPECT_THAT(first_shots(file(tag("fire", direction("90") + tag("bullet") + tag("bullet", speed("2"))))),
              ElementsAre(IsAbout(1, 0), IsAbout(2, 0)));
}

TEST(Leniency, APartMayFollowTheActionOrTheBulletThatItBelongsTo) {
  const Xml shot = tag("fire", tag("bullet") + speed("2") + direction("90"));
  EXPECT_THAT(first_shots(file(tag("repeat", tag("action", shot) + tag("times", "2")))),
              ElementsAre(IsAbout(2, 0), IsAbout(2, 0)));
}

TEST(Leniency, ARepeatStartsAtItsActionAndCountsByItsFirstTimes) {
  for (const Xml& before : {fire(), tag("times", "3"), named("actionRef", "top")}) {
    expect_as_if_sound(file(tag("repeat", tag("times", "1") + before + tag("action", rightward("2")))),
                       "ignored: ");
  }
}

TEST(Leniency, OfTwoPartsOfAKindTheFirstCountsButABulletBeatsAReference) {
  expect_as_if_sound(file(fire(direction("90") + speed("2") + speed("5"))), "only one <speed>");
  expect_as_if_sound(file(tag("fire", direction("90") + named("bulletRef", "b") + tag("bullet", speed("2"))),
                          named("bullet", "b", speed("5"))),
                     "only one <bullet> or <bulletRef>");
}

TEST(Leniency, AnElementThatItsParentDoesNotLookForIsIgnored) {
  expect_as_if_sound(file(rightward("2"), wait("9")), "<wait> cannot be inside <bulletml>");
  expect_as_if_sound(file(fire(direction("90") + wait("9") + speed("2"))), "<wait> cannot be inside <fire>");
  expect_as_if_sound(file(tag("vanish", fire()) + rightward("2")), "<fire> cannot be inside <vanish>");
  expect_as_if_sound(file(rightward("2<unit/>")), "unknown element <unit>");
  expect_as_if_sound(file(rightward("2")) + file(fire()), "follows the end");
}

TEST(Leniency, ALabelCountsEvenInsideWhatIsIgnored) {
  const Xml xml = tag("bulletml", tag("vanish", named("action", "top", rightward("2"))));
  EXPECT_THAT(first_shots(xml), ElementsAre(IsAbout(2, 0)));
}

TEST(Leniency, WhatCannotRunDoesNoHarmWhereNothingRunsIt) {
  const auto unused = [](const Xml& inside) {
    return file(rightward("2"), named("action", "unused", inside));
  };
  expect_as_if_sound(unused(named("actionRef", "tpo")), "did you mean \"top\"?");
  expect_as_if_sound(unused(tag("fireRef")), "needs a label");
  expect_as_if_sound(unused(tag("fire")), "<fire> needs <bullet>");
  expect_as_if_sound(unused(speed("1")), "<speed> cannot be inside <action>");
  expect_as_if_sound(unused(wait("")), "it is empty");
}

TEST(Leniency, AnAttributeThatMeansNothingIsIgnored) {
  const auto with = [](const std::string& attribute) {
    return file(fire(direction("90") + tag("speed", "2", attribute)));
  };
  expect_as_if_sound(with("typ='relative'"), "did you mean \"type\"?");
  expect_as_if_sound(with("type='aim'"), "unknown type \"aim\"");
  expect_as_if_sound(file(typed("action", rightward("2"), "relative")), "<action> has no attribute \"type\"");
  expect_as_if_sound(tag("bulletml", named("action", "top", rightward("2")), "type='horizontl'"),
                     "did you mean \"horizontal\"?");
}

TEST(Leniency, AnyAttributeOfTheRootMayMakeItHorizontal) {
  const Xml xml = tag("bulletml", named("action", "top", fire(direction("180"))), "kind='horizontal'");
  EXPECT_THAT(first_shots(xml), ElementsAre(IsAbout(1, 0)));
}

TEST(Leniency, ALabelMayBeEmpty) {
  EXPECT_THAT(first_shots(file(named("actionRef", ""), named("action", "", rightward("2")) + tag("action"))),
              ElementsAre(IsAbout(2, 0)));
}

TEST(Leniency, ANumberEndsAtItsSecondPointOrWhereOtherTextStopsMakingSense) {
  expect_as_if_sound(file(rightward("1.5.9\f+ 0.5")), "\"1.5.9\" is read as 1.5");
  expect_as_if_sound(file(rightward("2<!-- --> <!-- -->7")), "only \"2\" is read");
}

TEST(Leniency, ParameterZeroIsZeroIfAnyWasPassedAndElseOne) {
  const Xml callee = named("action", "a", rightward("$0 * 10 + $1"));
  expect_as_if_sound(file(rightward("$x + $1")), "\"$x\" is no parameter");
  EXPECT_THAT(first_shots(file(named("actionRef", "a", tag("param", "3")) + named("actionRef", "a"), callee)),
              ElementsAre(IsAbout(3, 0), IsAbout(11, 0)));
}

TEST(Leniency, ABulletOutsideAFireFliesAsTheLastShotDid) {
  EXPECT_THAT(first_shots(file(tag("bullet"))), ElementsAre(IsAbout(0, 1)));
  EXPECT_THAT(
      first_shots(file(rightward("2") + named("bulletRef", "b"), named("bullet", "b", direction("270")))),
      ElementsAre(IsAbout(-2, 0), IsAbout(2, 0)));
  EXPECT_THAT(warnings_in(file(tag("bullet"))), ElementsAre(HasSubstr("no <fire> of its own")));
}

TEST(Leniency, AChangeMovesTheNextSequenceButNotABulletOutsideAFire) {
  const Xml later = change("changeSpeed", speed("5"), "999") + wait("1") + tag("bullet") +
                    fire(direction("90") + speed("1", "sequence"));
  Range range(file(rightward("2") + later));
  EXPECT_THAT(range.run(2).velocities(), ElementsAre(IsAbout(2, 0), IsAbout(2, 0), IsAbout(6, 0)));
  EXPECT_TRUE(range.is_valid());
}

TEST(Leniency, LooseXmlIsRead) {
  const Xml shot = rightward("2");
  for (const Xml& xml : {"<bulletml><action label=top>" + shot + "</action></bulletml>",
                         "<bulletml a='1'b='>'>< action label='top'>" + shot + "</action></bulletml>",
                         "<?xml version='1.0'>" + file("<!-- <a b=c> -->" + shot),
                         "<!ELEMENT x>" + file(shot), file(shot) + "</action>", file(shot) + "<a"}) {
    expect_as_if_sound(xml, "bad XML");
  }
  EXPECT_THAT(compile("<!x\n><bulletml a=b>\n<\noops/></bulletml>", "a.xml").error(),
              HasSubstr("a.xml:4: unknown element <oops>"));
}

TEST(Leniency, WarningsStopAtAHundred) {
  Xml strays;
  for (int i = 0; i < 500; ++i) strays += tag("vanish");
  EXPECT_EQ(warnings_in(file("", strays)).size(), 100);
}

}  // namespace
}  // namespace wingmate::pattern::testing
