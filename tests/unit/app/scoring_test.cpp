#include <gmock/gmock.h>

#include "client/app/profile/score_keeper.hpp"
#include "shared/core/files.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/app/worth.hpp"

namespace wingmate::app {
namespace {

using content::Difficulty;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Scores, EachDifficultyAndTeamSizeKeepsItsOwnBestTen) {
  Records records;
  records.add({Difficulty::Hard, 1, 1});
  records.add({Difficulty::Normal, 2, 2});
  for (std::uint64_t points = 10; points < 30; ++points) records.add({Difficulty::Normal, 1, points});
  const std::vector<Score> table = records.table(Difficulty::Normal, 1);
  ASSERT_EQ(table.size(), kScoresPerTable);
  EXPECT_EQ(table.front().points, 29);
  EXPECT_EQ(table.back().points, 20);
  EXPECT_THAT(records.table(Difficulty::Hard, 1), ElementsAre(worth(1)));
  EXPECT_THAT(records.table(Difficulty::Normal, 2), ElementsAre(worth(2)));
}

class ScoreKeeperTest : public testing::Test {
 protected:
  ScoreKeeperTest() {
    content.stages = {{.name = "First"}, {.name = "Second"}};
    content.ships = {{.key = "spread"}, {.key = "lance"}};
    content.bosses = {{.name = "Boss", .attacks = {{.name = "Opener"}, {.name = "Closer"}}}};
    content.source = {
        {.stages = {{{"1.toml", 0}, false, {{"a.xml", 1}}}, {{"2.toml", 2}}}, .campaign_length = 2},
        {"first", "pattern", "second"}};
    score_keeper.emplace(records, std::make_shared<const content::Content>(content));
    scene.ships[0].presence = sim::Presence::Flying;
  }

  void show(sim::Phase phase, std::uint64_t points) {
    scene.run.phase = phase;
    scene.score.points = points;
    score_keeper->observe(scene, content, {"Ana", "Bo"});
  }

  ScratchFolder folder;
  Kept<Records> records{folder / "scores.toml"};
  std::optional<ScoreKeeper> score_keeper;
  content::Content content;
  sim::Scene scene;
};

TEST_F(ScoreKeeperTest, ARunKeepsItsOneRowWhenThePlayerComesBackToIt) {
  const auto visit = [&](const char* room, std::uint64_t points) {
    score_keeper.emplace(records, std::make_shared<const content::Content>(content));
    score_keeper->name_room(room);
    show(sim::Phase::Playing, points);
    score_keeper.reset();
    records.save();
    records = Kept<Records>(folder / "scores.toml");
  };
  scene.ships[1].presence = sim::Presence::Flying;
  visit("ours", 500);
  scene.ships[1].presence = sim::Presence::Empty;
  visit("ours", 900);
  visit("ours", 100);
  EXPECT_THAT(records->scores, ElementsAre(AllOf(worth(900), Field(&Score::names, "Ana & Bo"))));
  visit("theirs", 50);
  ++scene.run.began;
  visit("ours", 20);
  EXPECT_THAT(records->scores, ElementsAre(worth(900), worth(50), worth(20)));
}

TEST_F(ScoreKeeperTest, ARunWhoseEndAloneIsSeenCountsOnlyForSomeoneWhoCameBackToIt) {
  show(sim::Phase::GameOver, 700);
  EXPECT_THAT(records->scores, IsEmpty());
  score_keeper->welcome_back();
  show(sim::Phase::GameOver, 700);
  EXPECT_THAT(records->scores, ElementsAre(AllOf(worth(700), Field(&Score::names, "Ana"))));
}

TEST_F(ScoreKeeperTest, ARunHasOneRowWithItsBestScoreHoweverOftenItContinues) {
  for (const std::uint64_t points : {500, 200, 900, 100, 100, 400}) {
    show(sim::Phase::Playing, 0);
    show(sim::Phase::GameOver, points);
    records.save();
    ASSERT_EQ(Kept<Records>(folder / "scores.toml")->scores.size(), 1);
    ++scene.run.continues;
  }
  show(sim::Phase::Playing, 0);
  show(sim::Phase::Ending, 300);
  show(sim::Phase::Lobby, 300);
  EXPECT_THAT(records->scores,
              ElementsAre(AllOf(worth(900), Field(&Score::cleared, true), Field(&Score::continues, 6))));
  EXPECT_EQ(score_keeper->last_rank(), 1);
  EXPECT_EQ(score_keeper->last_points(), 900);
}

TEST_F(ScoreKeeperTest, EachRunHasItsOwnRowEvenIfTheLobbyWasMissed) {
  show(sim::Phase::Playing, 100);
  show(sim::Phase::Lobby, 100);
  scene.run.elapsed = 600;
  show(sim::Phase::Playing, 100);
  scene.run.elapsed = 60;
  show(sim::Phase::Playing, 50);
  score_keeper.reset();
  EXPECT_THAT(records->scores, ElementsAre(worth(100), worth(100), worth(50)));
}

TEST_F(ScoreKeeperTest, TheCampaignScoresBesideAServersExtraStages) {
  const ScratchFolder extras;
  const content::FileList campaign = content::campaign_files();
  const content::SharedContent served =
      content::load_files(campaign,
                          {extras.write("own.toml", read_file(campaign[0], 1 << 20).value() + "# Mine.")})
          .value();
  score_keeper.emplace(records, content::load_files(campaign).value());
  content = *served;
  show(sim::Phase::Playing, 100);
  EXPECT_EQ(score_keeper->take_notice(), "");
  show(sim::Phase::Lobby, 100);
  EXPECT_THAT(records->scores, ElementsAre(worth(100)));
}

TEST_F(ScoreKeeperTest, EachEditionOfAPackHasItsOwnTableWhateverItsArt) {
  const auto fly = [&](std::uint64_t points) {
    show(sim::Phase::Playing, points);
    show(sim::Phase::Lobby, points);
    return pack_table(content);
  };
  fly(1);
  content.source.outline.pack = "Fairies";
  const std::string first = fly(2);
  content.source.art.emplace_back("a new picture");
  fly(3);
  EXPECT_EQ(score_keeper->last_rank(), 1);
  content.source.texts[1] = "a gentler pattern";
  const std::string second = fly(4);
  Records stored;
  ASSERT_TRUE(content::read_toml(records->write(), "scores.toml",
                                 [&](const auto& top) { stored = Records::read(top); }));
  EXPECT_THAT(stored.table(Difficulty::Normal, 1), ElementsAre(worth(1)));
  EXPECT_THAT(stored.table(Difficulty::Normal, 1, first), ElementsAre(worth(3), worth(2)));
  EXPECT_THAT(stored.table(Difficulty::Normal, 1, second), ElementsAre(worth(4)));
}

TEST(Records, TheOldestScoresOfPacksMakeWayAndNeverTheCampaigns) {
  Records records;
  records.add({.points = 1, .date = "2000"});
  for (int pack = 0; pack < 1999; ++pack)
    records.scores.push_back(
        {.points = 1, .date = std::to_string(3000 + pack), .pack = std::to_string(pack)});
  records.add({.points = 1, .date = "5000", .pack = "new"});
  EXPECT_EQ(records.table(Difficulty::Normal, 1).size(), 1);
  EXPECT_TRUE(records.packs().contains("new"));
  EXPECT_FALSE(records.packs().contains("0"));
}

TEST_F(ScoreKeeperTest, ARunThatAPartnerFlewInIsATeamsEvenIfItIsLeftHalfway) {
  scene.ships[1].presence = sim::Presence::Flying;

  show(sim::Phase::Playing, 100);
  scene.ships[1].presence = sim::Presence::Empty;
  show(sim::Phase::Playing, 200);
  score_keeper.reset();
  EXPECT_THAT(records->table(Difficulty::Normal, 2),
              ElementsAre(AllOf(worth(200), Field(&Score::names, "Ana & Bo"))));
}

TEST_F(ScoreKeeperTest, PracticeScoresNothingAndNeedsNoNotice) {
  scene.rules.one_stage = true;
  show(sim::Phase::Playing, 100);
  show(sim::Phase::Lobby, 100);
  EXPECT_THAT(records->scores, IsEmpty());
  EXPECT_EQ(score_keeper->take_notice(), "");
}

TEST_F(ScoreKeeperTest, AnyOtherRunThatIsNotScoredSaysWhyOnce) {
  const content::Source own = content.source;
  const auto expect_refusal = [&](const char* why) {
    show(sim::Phase::Playing, 100);
    EXPECT_THAT(score_keeper->take_notice(), HasSubstr(why));
    show(sim::Phase::Playing, 200);
    show(sim::Phase::Lobby, 200);
    EXPECT_EQ(score_keeper->take_notice(), "");
    EXPECT_THAT(score_keeper->why_unscored(), HasSubstr(why));
    EXPECT_THAT(records->scores, IsEmpty());
    content.source = own;
    scene.rules = {};
  };
  content.source.texts[1] = "a gentler pattern";
  expect_refusal("own campaign");
  content.source.outline.campaign_length = 1;
  expect_refusal("own campaign");
  scene.rules.endless = true;
  expect_refusal("endless");
  scene.rules.fixed_rank = 0;
  expect_refusal("rank");
}

TEST_F(ScoreKeeperTest, EachModeHasItsOwnTableAndOnlyTheCampaignOpensPractice) {
  scene.rules = {.seed = 77, .mode = sim::Mode::Gauntlet};
  scene.ships[0].kind = sim::ShipKind::Lance;
  scene.gauntlet.fight = 4;
  scene.boss = sim::Boss{.phase = sim::BossPhase::Attacking};
  show(sim::Phase::Playing, 100);
  show(sim::Phase::Draft, 200);
  EXPECT_THAT(records->scores, IsEmpty()) << "the run is still under way";
  scene.gauntlet = {};
  show(sim::Phase::Lobby, 200);
  scene.rules.mode = sim::Mode::BossRush;
  ++scene.run.began;
  show(sim::Phase::Playing, 300);
  EXPECT_FALSE(score_keeper->best());
  score_keeper.reset();
  records.save();
  const Records stored = *Kept<Records>(folder / "scores.toml");
  EXPECT_THAT(stored.table(Difficulty::Normal, 1, {}, sim::Mode::Gauntlet),
              ElementsAre(AllOf(worth(200), Field(&Score::seed, 77), Field(&Score::stage, 5),
                                Field(&Score::ships, ElementsAre("lance")))));
  EXPECT_THAT(stored.table(Difficulty::Normal, 1, {}, sim::Mode::BossRush), ElementsAre(worth(300)));
  EXPECT_THAT(stored.table(Difficulty::Normal, 1), IsEmpty());
  EXPECT_THAT(stored.reached, IsEmpty());
}

TEST_F(ScoreKeeperTest, PracticeKeepsTriesCleanBreaksAndABestForEachDifficulty) {
  scene.rules = {.drill = sim::Drill{0, 1}, .repeats_drill = true};
  const auto attempt = [&](bool broken, bool clean, std::uint64_t points) {
    ++scene.run.began;
    scene.boss =
        sim::Boss{.attack = 1, .phase = sim::BossPhase::Attacking, .clean = clean, .hull = {.cores = {1, 0}}};
    show(sim::Phase::Playing, 0);
    scene.boss->phase = sim::BossPhase::Dying;
    if (broken) scene.boss->hull.cores = {};
    for (int frame = 0; frame < 2; ++frame) show(sim::Phase::Playing, points);
  };
  attempt(true, true, 500);
  attempt(true, false, 900);
  attempt(false, true, 100);
  EXPECT_EQ(score_keeper->best(), 900);
  scene.rules.difficulty = Difficulty::Hard;
  attempt(true, true, 50);
  EXPECT_EQ(score_keeper->take_notice(), "3 tries, 1 clean, best 900");
  score_keeper.reset();
  records.save();
  const Records stored = *Kept<Records>(folder / "scores.toml");
  EXPECT_EQ(stored.practice_of({"Boss: Closer", Difficulty::Normal}), (Practice{3, 1, 900}));
  EXPECT_EQ(stored.practice_of({"Boss: Closer", Difficulty::Hard}), (Practice{1, 1, 50}));
  EXPECT_THAT(stored.scores, IsEmpty());
}

TEST_F(ScoreKeeperTest, AStageOrAttackIsReachedOnceItBegins) {
  scene.run.stage = 1;
  scene.boss = sim::Boss{.attack = 0, .phase = sim::BossPhase::Attacking};
  show(sim::Phase::Playing, 0);
  scene.boss = sim::Boss{.attack = 1, .phase = sim::BossPhase::Resting};
  show(sim::Phase::Playing, 0);
  EXPECT_THAT(records->reached, ElementsAre("Boss: Opener", "Second"));
}

}  // namespace
}  // namespace wingmate::app
