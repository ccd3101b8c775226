#include <hwy/targets.h>

#include "shared/core/archive.hpp"
#include "shared/core/trig.hpp"
#include "shared/pattern/kernels.hpp"
#include "shared/pattern/machine.hpp"
#include "tests/unit/pattern/range.hpp"

namespace wingmate::pattern::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

bool all_among(const std::vector<Vec2>& some, const std::vector<Vec2>& all) {
  return std::includes(all.begin(), all.end(), some.begin(), some.end(), Range::before);
}

TEST(Barrage, ABulletIsGoneOnceItIsPastTheMargin) {
  for (const Xml& script : {Xml(), wait("9999")}) {
    for (const auto& [degrees, ticks] : {std::pair{"0", 192}, {"90", 272}, {"180", 512}, {"270", 272}}) {
      Range range(file(wait("7") + fire(direction(degrees), script)));
      EXPECT_EQ(range.run(7 + ticks).size(), 1) << degrees;
      EXPECT_EQ(range.run(1).size(), 0) << degrees;
    }
  }
}

TEST(Barrage, ABulletFiredFromOutsideLivesOnlyIfItsFirstMoveBringsItIn) {
  Range range(file(fire(speed("2")) + fire(speed("10"))), {.position = {240, -40}});
  EXPECT_THAT(range.run(2).positions(), ElementsAre(IsAbout(240, -20)));
}

TEST(Barrage, ABulletAtRestStays) {
  EXPECT_THAT(Range(file(fire(speed("0")))).run(1000).positions(), ElementsAre(kGun));
}

TEST(Barrage, FindsEachFallingBulletOnEveryTickWhileOthersComeAndGo) {
  // Nearly all rise, so that a bullet that falls is far below the rest of its group.
  const Xml rising = repeat("20", fire(direction("60 * $rand - 30") + speed("1 + 3 * $rand")));
  const Xml falling = fire(direction("180") + speed("40 * $rand"));
  Range range(file(repeat("999", rising + falling + wait("3 * $rand"))));
  Barrage earlier;
  Random random(1);
  std::vector<NearBullet> found;
  for (int tick = 0; tick < 400; ++tick) {
    range.run(1);
    if (tick % 7 == 0) range.barrage.clear_bullets_within(kGun - Vec2{0, random.between(0, 150)}, 20);
    if (tick % 50 == 20) earlier = range.barrage;
    if (tick % 100 == 50) {
      ASSERT_TRUE(read_whole(encode(earlier), [&](Reader& in) { in(range.barrage); }));
    }
    for (const Vec2 bullet : range.positions()) {
      if (bullet.y <= kGun.y) continue;
      range.barrage.find_near(bullet, 0.5F, found);
      ASSERT_FALSE(found.empty()) << "on tick " << tick;
    }
  }
}

TEST(Barrage, FindsAndClearsExactlyTheBulletsInACircle) {
  Range range(medley());
  range.run(200);
  std::vector<Vec2> inside;
  std::vector<Vec2> outside;
  for (const Vec2 bullet : range.positions())
    (within(bullet, {260, 250}, 70) ? inside : outside).push_back(bullet);
  ASSERT_GT(inside.size(), 50);

  std::vector<NearBullet> found{{}};
  range.barrage.find_near({260, 250}, 70, found);
  EXPECT_EQ(found.size(), inside.size());
  for (const NearBullet& bullet : found) EXPECT_TRUE(all_among({bullet.position}, inside));
  range.barrage.clear_bullets_within({260, 250}, 70);
  EXPECT_EQ(range.positions(), outside);

  range.barrage.find_near({0, 0}, 1, found);
  EXPECT_THAT(found, IsEmpty());
  range.barrage.clear_bullets();
  EXPECT_EQ(range.size(), 0);
  EXPECT_EQ(range.run(1).size(), 12);
}

TEST(Emitter, IsSteeredRetargetedAndStopped) {
  Range range(file(repeat("99", fire() + wait("1"))));
  range.barrage.steer(range.emitter, {100, 160}, 1, false);
  range.run(1).barrage.stop(range.emitter);
  EXPECT_FALSE(range.barrage.is_running(range.emitter));
  range.run(1).barrage.steer(range.emitter, {}, 0, false);
  EXPECT_THAT(range.run(1).positions(), ElementsAre(IsAbout(103, 160)));
}

TEST(Emitter, RunsUntilItsLastWaitIsOver) {
  Range range(file(wait("3")));
  EXPECT_TRUE(range.run(3).barrage.is_running(range.emitter));
  EXPECT_FALSE(range.run(1).barrage.is_running(range.emitter));
}

TEST(Emitter, StartsOnTheNextTickThoughAllTheOthersSleep) {
  Range range(file(fire(speed("0")) + wait("99")));
  range.run(5).barrage.start(range.library, {.position = kGun});
  EXPECT_EQ(range.run(1).size(), 2);
}

TEST(Emitter, ItsScriptMovesItUnlessItIsAnchored) {
  const Xml xml = file(change("changeSpeed", speed("2"), "1") + wait("6") + fire(speed("0")));
  EXPECT_THAT(Range(xml).run(7).positions(), ElementsAre(IsAbout(240, 170)));
  EXPECT_THAT(Range(xml, {.position = kGun, .anchored = true}).run(7).positions(), ElementsAre(kGun));
}

TEST(Emitter, RepeatsFromWhereItBeganWithoutLosingATick) {
  const EmitterSpec spec{.position = kGun, .repeats = true};
  Range range(file(fire(speed("0")) + change("changeSpeed", speed("2"), "1") + wait("10")), spec);
  EXPECT_THAT(range.run(20).positions(), ElementsAre(kGun, kGun));
  EXPECT_EQ(range.run(1).size(), 3);
  EXPECT_EQ(Range(file(fire() + tag("vanish")), spec).run(5).size(), 5);
}

TEST(Emitter, MirroringSwapsLeftAndRightForAllItsDescendants) {
  Range ordinary(medley(), {.position = {200, 160}});
  Range mirrored(medley(), {.position = {280, 160}, .mirrored = true});
  const std::vector<Vec2> left = ordinary.run(50).positions();
  const std::vector<Vec2> right = mirrored.run(50).positions();
  ASSERT_EQ(left.size(), right.size());
  for (const Vec2 bullet : left) {
    EXPECT_TRUE(std::any_of(right.begin(), right.end(), [&](Vec2 twin) {
      return within(twin, {kFieldWidth - bullet.x, bullet.y}, 0.01F);
    }));
  }
}

TEST(Independence, MutingOnlyLeavesBulletsOut) {
  Range loud(medley(), {.position = kGun, .anchored = true});
  Range muted = loud;
  muted.barrage.steer(muted.emitter, kGun, 0, true);
  EXPECT_EQ(muted.run(20).size(), 0);
  muted.barrage.steer(muted.emitter, kGun, 0, false);
  EXPECT_GT(muted.run(60).size(), 500);
  EXPECT_TRUE(all_among(muted.positions(), loud.run(80).positions()));
}

TEST(Independence, RemovingEmittersAndBulletsNeverChangesAnothersFlight) {
  Range whole(medley());
  whole.barrage.start(whole.library, {.position = {100, 300}, .seed = 5});
  Range part = whole.run(30);
  part.barrage.stop(part.emitter);
  part.barrage.clear_bullets_within(kGun, 40);
  EXPECT_GT(part.run(120).size(), 1000);
  EXPECT_LT(part.size(), whole.run(120).size());
  EXPECT_TRUE(all_among(part.positions(), whole.positions()));
}

TEST(Independence, ANeedierPatternLeavesRunningScriptsAlone) {
  Range alone(medley());
  Range joined = alone.run(30);
  const Xml deep = repeat("2", repeat("2", repeat("2", wait("5"))));
  joined.library.push_back(Range(file(fire(speed("0"), deep + tag("vanish")) + deep)).library[0]);
  joined.barrage.start(joined.library, {.pattern = 1, .position = kGun});
  EXPECT_EQ(joined.run(60).positions(), alone.run(60).positions());
}

void on_every_vector_target(auto test) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    kernels = choose_kernels();
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
  kernels = choose_kernels();
}

TEST(Determinism, EveryMachineAndVectorTargetGivesTheSameBits) {
  on_every_vector_target([] {
    Range range(medley());
    range.barrage.start(range.library, {.position = {300, 300}, .seed = 1, .target = 1, .mirrored = true});
    range.run(150).barrage.clear_bullets_within(kGun, 90);
    EXPECT_EQ(checksum_of(range.run(150).barrage), 12473609800544881543U);
  });
}

TEST(Determinism, BulletsFlyAlongTheScalarHeading) {
  on_every_vector_target([] {
    Range range(file(fire(direction("0")) + repeat("719", fire(direction("0.5", "sequence")))));
    range.run(1);
    for (int i = 0; i < 720; ++i)
      ASSERT_EQ(range.barrage.velocity(i), heading(static_cast<float>(i) / 2)) << i;
  });
}

TEST(Determinism, EveryVectorTargetFindsTheBulletsThatLookingAtEachWould) {
  Range range(medley());
  range.run(260);
  on_every_vector_target([&] {
    Random random(1);
    std::vector<NearBullet> found;
    for (int round = 0; round < 40; ++round) {
      // Each circle has a bullet on its very top or bottom.
      const Vec2 bullet = range.barrage.position(random.below(range.size()));
      const float radius = random.between(0, round % 4 == 0 ? 900 : 9);
      const Vec2 centre = bullet + Vec2{0, round % 2 == 0 ? radius : -radius};
      std::size_t inside = 0;
      for (std::size_t i = 0; i < range.size(); ++i)
        inside += within(range.barrage.position(i), centre, radius) ? 1 : 0;
      range.barrage.find_near(centre, radius, found);
      ASSERT_EQ(found.size(), inside) << round;
    }
    range.barrage.find_near(kGun, -99, found);
    EXPECT_THAT(found, IsEmpty());
  });
}

TEST(Snapshot, ReadingOneOverASleepingBarrageKeepsNothingOfIt) {
  Range sleeping(file(fire(speed("0")) + wait("99")));
  Range fresh = sleeping;
  sleeping.run(5);
  ASSERT_TRUE(read_whole(encode(fresh.barrage), [&](Reader& reader) { reader(sleeping.barrage); }));
  EXPECT_TRUE(sleeping.run(1).barrage == fresh.run(1).barrage);
}

TEST(Snapshot, ADecodedBarrageIsValidAndPlaysOnAsTheOriginal) {
  Range original(medley());
  Range copy = original;
  for (int round = 0; round < 10; ++round) {
    copy.barrage = decode<Barrage>(encode(original.barrage)).value();
    ASSERT_TRUE(copy.is_valid());
    ASSERT_TRUE(copy.run(32).barrage == original.run(32).barrage);
  }
  EXPECT_FALSE(copy.run(1).barrage == original.barrage);
}

TEST(Snapshot, EmittersThatAreReadBackOnEveryTickMoveAsThoseThatNeverAre) {
  const auto wander = [](const Xml& ramp) { return repeat("6", ramp + wait("$rand * 30")); };
  const Xml turn = change("changeDirection", direction("$rand * 360"), "$rand * 25");
  const Xml hurry = change("changeSpeed", speed("$rand * 2"), "$rand * 25");
  Range original(file(wander(turn + hurry), named("action", "top2", wander(hurry + fire()))));
  for (std::uint32_t seed = 1; seed < 70; ++seed) {
    original.barrage.start(
        original.library,
        {.position = kGun, .seed = seed, .mirrored = seed % 2 == 0, .repeats = seed % 3 == 0});
  }
  Range copy = original;
  for (EmitterId tick = 1; tick < 200; ++tick) {
    copy.barrage = decode<Barrage>(encode(copy.barrage)).value();
    for (Range* range : {&original, &copy}) {
      if (tick % 5 == 0) range->barrage.stop(tick / 5);
      range->run(1);
    }
    ASSERT_EQ(encode(copy.barrage), encode(original.barrage)) << tick;
  }
  EXPECT_GT(original.size(), 100);
}

TEST(Snapshot, ReadingOneOverAnEmitterThatIsSpeedingUpKeepsNothingOfIt) {
  Range moving(file(wait("3") + change("changeSpeed", speed("2"), "50") + wait("99")));
  Range fresh = moving;
  moving.run(9);
  ASSERT_TRUE(read_whole(encode(fresh.barrage), [&](Reader& reader) { reader(moving.barrage); }));
  EXPECT_TRUE(moving.run(9).barrage == fresh.run(9).barrage);
}

TEST(Snapshot, APlainBulletTakesUnderTwentyBytes) {
  Range range(file(repeat("2000", fire())));
  EXPECT_LT(encode(range.run(1).barrage).size(), 2000 * 20);
}

TEST(Snapshot, UnknownPatternsAndLooksAreInvalid) {
  Range range(medley());
  EXPECT_FALSE(range.run(1).barrage.is_valid({}, 1));
  EXPECT_FALSE(range.barrage.is_valid(range.library, 0));
}

TEST(Snapshot, WhateverDamagePassesAsValidIsSafeToPlay) {
  Range range(medley());
  const Bytes sound = encode(range.run(3).barrage);
  int refused = 0;
  for (std::size_t i = 0; i < sound.size(); ++i) {
    for (const int byte : {0x00, 0x05, 0x58, 0x7f, 0xff}) {
      Bytes damaged = sound;
      damaged[i] = static_cast<Bytes::value_type>(byte);
      const Result<Barrage> decoded = decode<Barrage>(damaged);
      if (!decoded) continue;
      range.barrage = *decoded;
      if (!range.is_valid()) {
        ++refused;
        continue;
      }
      range.run(3);
      for (std::size_t j = 0; j < range.size(); ++j)
        ASSERT_TRUE(on_field(range.barrage.position(j), kFieldMargin + 2)) << i;
      ASSERT_TRUE(decode<Barrage>(encode(range.barrage))) << i;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(Limits, AScriptThatNeverWaitsIsEnded) {
  for (const Xml& endless : {named("actionRef", "top"), repeat("1e9", repeat("1e9", wait("0")))}) {
    Range range(file(endless, named("action", "top2", wait("1") + fire())));
    EXPECT_EQ(range.run(2).size(), 1);
    EXPECT_FALSE(range.barrage.is_running(range.emitter));
  }
}

TEST(Limits, BulletsThatDoubleStopAtTheCap) {
  const Xml child = tag("fire", speed("0") + named("bulletRef", "b"));
  Range range(file(child, named("bullet", "b", tag("action", child + child))));
  range.surroundings.most_bullets = 3000;
  EXPECT_EQ(range.run(30).size(), 3000);
  range.surroundings.most_bullets = 10;
  EXPECT_EQ(range.run(1).size(), 3000);
}

TEST(Limits, ScriptsBeyondATicksStepsWaitForTheNext) {
  const Xml busy = repeat(std::to_string(kMostStepsWithoutWait * 2 / 5), wait("0")) + tag("vanish");
  Range range(file(repeat("5", fire("", busy))));
  range.surroundings.most_bullets = 10;
  EXPECT_EQ(range.run(2).size(), 2);
  EXPECT_EQ(range.run(1).size(), 0);
}

TEST(Limits, HugeNumbersLeaveTheStateValid) {
  const std::string huge = "$rank * 1e300 * 1e300 / 1e-300";
  const Xml wild = change("changeDirection", direction(huge, "sequence"), huge) +
                   change("changeSpeed", speed(huge, "relative"), "2") +
                   change("accel", typed("vertical", "-" + huge, "sequence"), "3") + wait("2");
  Range range(file(repeat(huge, fire(direction(huge, "sequence") + speed(huge)) + fire("", wild) + wild)));
  for (int tick = 0; tick < 200; ++tick) ASSERT_TRUE(range.run(1).is_valid()) << tick;
}

}  // namespace
}  // namespace wingmate::pattern::testing
