// Each limit of a pilot's skill, in a scene in which it shows.
#include <gtest/gtest.h>

#include "shared/sim/lives.hpp"
#include "tests/campaign/flying_range.hpp"

namespace wingmate {
namespace {

/// It looks on every tick, and has no other limit.
constexpr pilot::Skill kFlawless{
    .least_between_looks = 1, .most_between_looks = 1, .misjudgement = 0, .late_bombs = 0};

pilot::Skill flawless_but(auto pilot::Skill::*limit, const pilot::Skill& like) {
  pilot::Skill skill = kFlawless;
  skill.*limit = like.*limit;
  return skill;
}

/// A gun that starts after two seconds, and repeats this BulletML.
content::SharedContent gun_of(const std::string& action, const std::string& offset = "[0, 0]") {
  return range_with("health = 1e6, guns = [{ pattern = 'it', start = 2, offset = " + offset + " }]", "",
                    {{"it", "<bulletml><action label='top'>" + action + "</action></bulletml>"}});
}

/// In twenty seconds alone, with lives enough.
int hits_on(const pilot::Skill& skill, const content::SharedContent& stage) {
  Range range{stage, Crew::Alone, sim::ShipKind::Spread, 1, skill};
  range.scene.rules.endless = true;
  range.fly(20 * kSecond);
  return range.count(sim::EventKind::ShipHit);
}

content::SharedContent heavy_rain() {
  return gun_of(
      R"(<repeat><times>2</times><action><fire><direction type="absolute">140 + 80 * $rand</direction>
      <speed>1.5 + $rand</speed><bullet/></fire></action></repeat><wait>1</wait>)");
}

TEST(Skill, ThePlayersReactIn200To300Milliseconds) {
  for (const pilot::Skill& skill : pilot::kSkills) {
    EXPECT_GE(1000 * skill.reaction / kTicksPerSecond, 200);
    EXPECT_LE(1000 * skill.reaction / kTicksPerSecond, 300);
  }
}

TEST(Skill, AShotFromNearbyArrivesBeforeASlowPilotSeesIt) {
  const content::SharedContent stage =
      gun_of("<fire><speed>8</speed><bullet/></fire><wait>120</wait>", "[0, 280]");
  EXPECT_EQ(hits_on(kFlawless, stage), 0);
  EXPECT_GT(hits_on(flawless_but(&pilot::Skill::reaction, pilot::kNovice), stage), 5);
}

TEST(Skill, ASlowPilotForeseesWhatFliesStraight) {
  const content::SharedContent stage = gun_of("<fire><speed>4</speed><bullet/></fire><wait>30</wait>");
  EXPECT_EQ(hits_on(flawless_but(&pilot::Skill::reaction, pilot::kNovice), stage), 0);
}

TEST(Skill, NarrowAttentionPoorJudgementUnsteadyHandsAndRareLooksEachCostHitsInHeavyRain) {
  const content::SharedContent stage = heavy_rain();
  const int flawless = hits_on(kFlawless, stage);
  const pilot::Skill poor{.most_between_looks = 90, .attention = 1, .misjudgement = 6, .slip = 8};
  EXPECT_GT(hits_on(flawless_but(&pilot::Skill::attention, poor), stage), flawless);
  EXPECT_GT(hits_on(flawless_but(&pilot::Skill::misjudgement, poor), stage), flawless);
  EXPECT_GT(hits_on(flawless_but(&pilot::Skill::slip, poor), stage), flawless);
  EXPECT_GT(hits_on(flawless_but(&pilot::Skill::most_between_looks, poor), stage), flawless);
}

TEST(Skill, APlayerSeldomCatchesALateBomb) {
  const content::SharedContent stage = range_with("health = 1e6");
  for (const pilot::Skill& skill : pilot::kSkills) {
    int saves = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
      Range range{stage, Crew::Alone, sim::ShipKind::Spread, seed, skill};
      range.ship().doom = sim::kLateBombTicks;
      range.fly(sim::kLateBombTicks);
      saves += range.count(sim::EventKind::Bomb);
    }
    EXPECT_GT(saves, 0);
    EXPECT_LT(saves, 40);
  }
}

TEST(Skill, EvenNovicesAnswerAnOverdriveLayATetherAndHeedAMarker) {
  Range range{
      range_with("health = 1e6, radius = 44, guard = 'plating', markers = [{ call = 'apart', every = 4 }]"),
      Crew::TwoPilots, sim::ShipKind::Spread, 1, pilot::kNovice};
  range.scene.overdrive.gauge = sim::kFullGauge;
  range.fly(10 * kSecond);
  EXPECT_EQ(range.count(sim::EventKind::OverdriveDoubled), 1);
  EXPECT_GT(range.count(sim::EventKind::TetherCut), 3 * kSecond);
  EXPECT_EQ(range.count(sim::EventKind::ShipHit), 0);
}

}  // namespace
}  // namespace wingmate
