// What a replay file carries, and what is left of one that is cut off or damaged.
#include <rapidcheck/gtest.h>

#include "tests/replay/rig.hpp"
#include "tests/support/sample_art.hpp"

namespace wingmate::replay {
namespace {

using testing::HasSubstr;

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
  EXPECT_EQ(opened(file).crew().find_first_of("\x1b\xff"), std::string::npos);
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
