#include <rapidcheck/gtest.h>

#include "client/replay/rerun.hpp"
#include "tests/replay/rig.hpp"
#include "tests/support/sample_art.hpp"

namespace wingmate::replay {
namespace {

using testing::HasSubstr;

std::string objection_to(ByteView file) { return verify(opened(file), nullptr).objection; }

Bytes with_inputs(std::size_t index, const std::function<void(InputStretch&)>& change) {
  return support::with_stretch(short_run().file, index, [&](Stretch& stretch) {
    InputStretch inputs = unpack<InputStretch>(stretch.inputs).value();
    change(inputs);
    stretch.inputs = protocol::compress(encode(inputs));
  });
}

TEST(Verify, ProvesTheScoreOfAnHonestRunWithoutItsStagesAtHand) {
  const Verdict verdict = verify(opened(short_run().file), nullptr);
  EXPECT_EQ(verdict.objection, "");
  EXPECT_EQ(verdict.ticks, kShortRun);
  EXPECT_GT(verdict.progress.score, 0);
  EXPECT_EQ(verdict.progress.score, short_run().scenes.back().score.points);
  EXPECT_EQ(verdict.covered_ticks, 0);
}

TEST(Verify, CountsTheTicksOnWhichAShipWasKeptFromHarm) {
  const auto cover = [](Tick tick, sim::TickInput& input) {
    if (tick >= 20) input.seats[1].presence = sim::Presence::Covered;
  };
  EXPECT_EQ(
      verify(opened(support::record(support::proving_ground(), 50, {}, cover).file), nullptr).covered_ticks,
      30);
}

TEST(Verify, RefusesARaisedScoreAHarderTitleAndOtherInputs) {
  const Bytes& file = short_run().file;
  EXPECT_THAT(objection_to(support::with_stretch(file, 3, [](Stretch& last) { ++last.progress.best_score; })),
              HasSubstr("do not give the run that it shows at 0:16"));
  EXPECT_THAT(objection_to(support::with_head(file, [](Head& head) { head.title.difficulty = "insane"; })),
              HasSubstr("another mode, difficulty or stage"));
  const auto hold_fire = [](InputStretch& inputs) {
    for (HeldInput& held : inputs.seats[0]) held.input.buttons = 0;
  };
  EXPECT_THAT(objection_to(with_inputs(0, hold_fire)), HasSubstr("do not give the run"));
  EXPECT_THAT(objection_to(with_inputs(1, [](InputStretch& inputs) { inputs.seats[1].pop_back(); })),
              HasSubstr("inputs are damaged"));
}

TEST(Verify, TakesNobodysWordForAScene) {
  const auto plant = [](InputStretch& inputs) { inputs.scene = short_run().scenes[kStretchTicks - 1]; };
  EXPECT_EQ(objection_to(with_inputs(1, plant)), "it lacks the inputs of an outage at 0:05");
  const auto head_start = [](InputStretch& inputs) { inputs.scene.value().score.points = 1; };
  EXPECT_THAT(objection_to(with_inputs(0, head_start)), HasSubstr("do not fit"));
  const auto no_such_stage = [](InputStretch& inputs) { inputs.start.value().first_stage = 9; };
  EXPECT_THAT(objection_to(with_inputs(0, no_such_stage)), HasSubstr("do not fit"));
}

TEST(Verify, UnderOtherRulesItSaysThatItCannotAndTheReplayStillShows) {
  const Bytes file = support::with_head(short_run().file, [](Head& head) { ++head.rules_version; });
  EXPECT_THAT(objection_to(file), HasSubstr("other rules"));
  Projector projector = projected(file);
  projector.seek(projector.last());
  EXPECT_EQ(projector.frame().picture.hud.team.score, short_run().scenes.back().score.points);
}

TEST(Rerun, GivesTheVerySceneBehindAFrame) {
  const Replay replay = opened(short_run().file);
  Rerun rerun(replay, replay.content(nullptr).value());
  while (rerun.frames() <= 700) ASSERT_TRUE(rerun.step());
  EXPECT_EQ(rerun.scene(), short_run().scenes[700]);
}

TEST(ReplayFile, CarriesAPacksArt) {
  const content::SharedContent pack = support::sample_pack();
  const Replay replay = opened(support::record(pack, 10).file);
  const auto names_and_hashes = [](const std::vector<content::PackedArt>& files) {
    std::map<std::string, content::ArtHash> all;
    for (const content::PackedArt& art : files) all[art.name] = art.file.hash();
    return all;
  };
  EXPECT_THAT(replay.art().value(), testing::Not(testing::IsEmpty()));
  EXPECT_EQ(names_and_hashes(replay.art().value()), names_and_hashes(content::packed_art(pack->source)));
  EXPECT_EQ(replay.content(nullptr).value()->digest, pack->digest);
}

TEST(ReplayFile, ArtIsHeldToAPacksChecks) {
  const Bytes file = support::rewrite(short_run().file, [](Chunk::Kind kind, Bytes& payload) {
    if (kind == Chunk::Kind::Art)
      payload = encode(Art{{content::ArtFile("no PNG")}, {{.name = "enemies/~\n1"}}});
  });
  EXPECT_THAT(opened(file).art().error(), testing::StartsWith("its art enemies/~"));
}

TEST(ReplayFile, SaysWhatItIsNot) {
  Bytes file = short_run().file;
  EXPECT_EQ(Replay::open({}).error(), "it is not a Wingmate replay");
  EXPECT_EQ(Replay::open(ByteView(file).first(100)).error(), "it is cut off before its first frame");
  file[begin_file().size() - 1] = 2;
  EXPECT_EQ(Replay::open(file).error(), "it has format 2, which needs a newer Wingmate");
}

TEST(ReplayFile, ItsWordsAreOneLineOfText) {
  const Bytes file =
      support::with_stretch(short_run().file, 3, [](Stretch& last) { last.names[0] = "A\x1b[2J\xff"; });
  EXPECT_THAT(opened(file).crew(), testing::Not(testing::ContainsRegex("\x1b|\xff")));
}

RC_GTEST_PROP(ReplayFile, CutOrDamagedAnywhereItShowsWhatIsWholeAndSaysWhere, (bool cut)) {
  Bytes file = short_run().file;
  const std::size_t place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, file.size()));
  Tick before = 0;
  for (ByteView rest = chunks_of(file).value(); !rest.empty();) {
    const Chunk chunk = take_chunk(rest).value();
    if (chunk.kind == Chunk::Kind::Stretch && file.size() - rest.size() <= place)
      before += decode<Stretch>(chunk.payload).value().frames;
  }
  cut ? file.resize(place) : void(file[place] ^= 0x10);
  const Result<Replay> replay = Replay::open(file);
  const Tick shown = replay ? replay->frames() : 0;
  RC_ASSERT(shown >= before);
  RC_ASSERT(shown <= (cut ? before : kShortRun));
  if (replay)
    RC_ASSERT(replay->damage().find(fmt::format(" at 0:{:02}", before / kTicksPerSecond)) !=
              std::string::npos);
}

TEST(ReplayFile, ADamagedPartCostsOnlyItself) {
  const auto with_flip_in = [](int chunks_in) {
    Bytes file = short_run().file;
    ByteView rest = chunks_of(file).value();
    while (chunks_in-- > 0) std::ignore = take_chunk(rest);
    file[file.size() - rest.size() - 1] ^= 1;
    return file;
  };
  EXPECT_EQ(projected(with_flip_in(3)).replay().frames(), kShortRun);
  EXPECT_EQ(opened(with_flip_in(5)).damage(),
            "it is damaged at 0:05, and goes on with what is whole until 0:11");
  EXPECT_THAT(objection_to(with_flip_in(5)), HasSubstr("damaged at 0:05"));
  Bytes longer = short_run().file;
  longer.push_back(0);
  EXPECT_EQ(objection_to(longer), "it is damaged at 0:16");
}

TEST(ReplayFile, BulletsKeepTheHitboxesOfTheirDay) {
  const Bytes file = support::with_head(short_run().file, [](Head& head) {
    head.hitboxes = {{"large red star", 9.5}};
  });
  const Projector projector = projected(file);
  EXPECT_EQ(projector.frame().hit_radii[content::id_of(content::parse_look("large red star").value())], 9.5);
}

TEST(Verify, ARunOfAMinuteCanBeProvedAfterTheGamesOwnStagesChange) {
  const content::SharedContent own = support::proving_ground();
  const auto objection_after = [&](Tick ticks) {
    Recorder recorder(own, {.own_digest = own->digest, .effort = protocol::Effort::Quick}, {});
    for (sim::TickInput input{{{{0, sim::Presence::Flying}}}, sim::Rules{}}; ticks-- > 0;
         input.start.reset()) {
      recorder.step(input);
      input.seats[0].buttons = sim::button::kPause;
    }
    recorder.finish();
    return objection_to(recorder.take_bytes());
  };
  EXPECT_THAT(objection_after(55 * kTicksPerSecond), HasSubstr("other rules: the stages"));
  EXPECT_EQ(objection_after(60 * kTicksPerSecond), "");
}

TEST(ReplayFile, OneThatEndsEarlyIsNotProved) {
  const Bytes& file = short_run().file;
  EXPECT_EQ(objection_to(ByteView(file).first(file.size() - 20)), "it is cut off at 0:15");
}

TEST(ReplayFile, EndsBeforeAStretchWhosePicturesMakeNoSense) {
  const auto spoil = [](Stretch& stretch) { stretch.pictures = protocol::compress(Bytes(50, 0xff)); };
  Projector projector = projected(support::with_stretch(short_run().file, 2, spoil));
  projector.play_to(1e6);
  EXPECT_EQ(projector.time(), 2 * kStretchTicks - 1);
  EXPECT_EQ(projector.replay().damage(), "it is damaged at 0:10");
  EXPECT_THAT(Projector::load(opened(support::with_stretch(short_run().file, 0, spoil))).error(),
              HasSubstr("first frame is damaged"));
}

}  // namespace
}  // namespace wingmate::replay
