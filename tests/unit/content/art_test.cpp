#include <gmock/gmock.h>
#include <ogg/ogg.h>

#include "shared/content/art_cache.hpp"
#include "shared/content/art_gatherer.hpp"
#include "shared/content/own_art.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/files.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::content {
namespace {

using support::plain_png;
using support::sample_tune;
using support::stage_with_sprite;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;

std::string refusal(const auto& result) { return result ? "" : result.error(); }

/// One of the game's tunes, with a last page that says that it ends at that frame.
std::string tune_claiming(std::int64_t frames) {
  std::string tune = read_file(assets_folder() / "sounds/music/menu.ogg", kMostArtFileBytes).value();
  const std::size_t at = tune.rfind("OggS");
  auto* header = reinterpret_cast<unsigned char*>(&tune[at]);
  std::memcpy(header + 6, &frames, sizeof frames);
  const long header_bytes = 27 + header[26];
  ogg_page page{header, header_bytes, header + header_bytes,
                static_cast<long>(tune.size() - at) - header_bytes};
  ogg_page_checksum_set(&page);
  return tune;
}

TEST(Art, BesideAStageComesBeforeTheGamesOwnAndIsItsAlone) {
  const ScratchFolder folder;
  folder.write("a/DART.png", plain_png(2, 2));
  folder.write("b/dart.png", plain_png(3, 3));
  FileList stages;
  for (const char* name : {"a/1.toml", "a/2.toml", "b/1.toml", "c/1.toml"})
    stages.push_back(folder.write(name, stage_with_sprite("dart")));
  const SharedContent content = load_files(stages).value();
  const std::vector<EnemyKind>& kinds = content->enemies;
  EXPECT_EQ(kinds[0].sprite, kinds[1].sprite);
  EXPECT_EQ(kinds[3].sprite, "dart");
  EXPECT_THAT(packed_art(content->source),
              ElementsAre(Field(&PackedArt::name, "enemies/" + kinds[0].sprite),
                          Field(&PackedArt::name, "enemies/" + kinds[2].sprite)));
  EXPECT_NE(kinds[0].sprite, kinds[2].sprite);
}

TEST(Art, EachKindHasItsLayersAndASecondSeatBorrowsTheFirsts) {
  const ScratchFolder folder;
  for (const char* name : {"x.png", "x.glow@2x.png", "x.near.png"}) folder.write(name, plain_png(2, 2));
  const Shelf shelf = disk_shelf(folder / "", nullptr);
  Source source;
  ArtGatherer gatherer(source);
  const ArtFinder find = gatherer.finder(shelf);
  const std::string enemy = "enemies/" + find(ArtKind::Enemy, "x.png").value();
  const std::string ship = "ships/" + find(ArtKind::Ship, "x").value();
  const std::string sky = "backgrounds/" + find(ArtKind::Background, "x").value();
  std::vector<std::string> names;
  for (const PackedArt& art : packed_art(source)) names.push_back(art.name);
  EXPECT_THAT(names,
              ElementsAre(enemy, enemy + ".glow", ship + "-1", ship + "-2", sky + "/far", sky + "/near"));
  EXPECT_EQ(packed_art(source)[1].density, 2);
  EXPECT_EQ(source.art.size(), 1);
  EXPECT_EQ(find(ArtKind::Ship, "lance"), "lance");
}

TEST(Art, IsDrawnAtItsOwnSizeButNeverLargerThanTheField) {
  EXPECT_EQ(drawn_size(ArtKind::Enemy, {40, 20}, 1), (Vec2{40, 20}));
  EXPECT_EQ(drawn_size(ArtKind::Enemy, {40, 20}, 4), (Vec2{10, 5}));
  EXPECT_EQ(drawn_size(ArtKind::Enemy, {2560, 1280}, 1), (Vec2{640, 320}));
  EXPECT_EQ(drawn_size(ArtKind::Background, {960, 2000}, 1), (Vec2{480, 1000}));
  EXPECT_EQ(drawn_size(ArtKind::Background, {1, 4096}, 1), (Vec2{480, 4096}));
}

TEST(Art, AShipAndItsShotsAreNeverLargerThanTheGamesOwn) {
  EXPECT_EQ(drawn_size(ArtKind::Ship, {512, 256}, 1), (Vec2{48, 24}));
  EXPECT_EQ(drawn_size(ArtKind::Ship, {32, 32}, 1), (Vec2{32, 32}));
  EXPECT_EQ(drawn_size(ArtKind::Shot, {128, 512}, 1), (Vec2{42, 168}));
}

TEST(Art, OnlyTheFourShipsAreOfferedAsAShipsSprite) {
  EXPECT_EQ(OwnArt{}.find(ArtKind::Ship, "bulwark"), "bulwark");
  EXPECT_FALSE(OwnArt{}.find(ArtKind::Ship, "flame"));
}

TEST(Art, AFileWithTheWrongEndingIsNamed) {
  for (const auto& [file, sprite] :
       {std::pair{"fairy.jpg", "fairy"}, {"fairy.jpg", "fairy.jpg"}, {"fairy.png.png", "fairy"}}) {
    const ScratchFolder folder;
    folder.write(file, plain_png(2, 2));
    EXPECT_THAT(refusal(load_files({folder.write("my.toml", stage_with_sprite(sprite))})),
                HasSubstr(fmt::format("{} cannot be used: a picture must be PNG", file)));
  }
}

TEST(Art, AFileThatFailsToReplaceTheGamesOwnIsWarnedOf) {
  const ScratchFolder folder;
  folder.write("belt.mp3", "ID3");
  std::vector<std::string> warnings;
  const auto stage = folder.write("my.toml", "music = 'belt'\n" + stage_with_sprite("dart"));
  ASSERT_TRUE(load_files({stage}, {}, nullptr, &warnings));
  EXPECT_THAT(warnings, testing::Contains(HasSubstr("belt.mp3:1: warning: the game's own is used instead")));
}

TEST(Art, APictureThatCannotBeUsedIsRefusedByNameOnTheLineThatNamesIt) {
  const ScratchFolder folder;
  const auto mistake_with = [&](const std::string& png) {
    folder.write("fairy.png", png);
    return refusal(load_files({folder.write("my.toml", stage_with_sprite("fairy"))}));
  };
  const std::string whole = plain_png(64, 64);
  EXPECT_EQ(mistake_with(whole), "");
  EXPECT_THAT(mistake_with(whole.substr(0, whole.size() - 40)),
              AllOf(HasSubstr("my.toml:2: "), HasSubstr("fairy.png is damaged")));
  EXPECT_THAT(mistake_with("\xff\xd8\xff"), HasSubstr("fairy.png is not a PNG"));
  EXPECT_THAT(mistake_with(""), HasSubstr("fairy.png is not a PNG"));
  EXPECT_THAT(mistake_with(plain_png(8, 8, 0x00ffffff)), HasSubstr("fairy.png is wholly transparent"));
  EXPECT_THAT(mistake_with(plain_png(kMostPictureSide + 1, 1)), HasSubstr("fairy.png is too large: 4097x1"));
}

TEST(Art, ATuneThatCannotBeUsedIsRefused) {
  const auto mistake_with = [](std::string ogg) {
    return refusal(ArtBudget{}.admit(ArtKind::Tune, ArtFile(std::move(ogg)), 1));
  };
  const std::string whole = sample_tune();
  std::string scratched = whole;
  scratched[whole.size() - 20] ^= 1;
  EXPECT_EQ(mistake_with(whole), "");
  EXPECT_EQ(mistake_with(whole + "TAG" + std::string(125, ' ')), "");
  EXPECT_THAT(mistake_with("ID3"), HasSubstr("is not an Ogg file"));
  EXPECT_THAT(mistake_with(whole.substr(0, whole.size() - 1)), HasSubstr("cut short"));
  EXPECT_THAT(mistake_with(scratched), HasSubstr("checksum"));
  EXPECT_THAT(mistake_with(whole + whole), HasSubstr("more than one stream"));
  EXPECT_THAT(mistake_with(tune_claiming(1'000'000'000)), HasSubstr("it must be from 0.1 to 900"));
}

TEST(Art, SmallFilesCannotAskForMuchInAll) {
  const auto admitted = [](ArtKind kind, const std::string& bytes) {
    ArtBudget budget;
    const ArtFile file(bytes);
    std::size_t count = 0;
    while (budget.admit(kind, file, 1)) ++count;
    return count;
  };
  EXPECT_EQ(admitted(ArtKind::Enemy, plain_png(1, 1)), kMostArtFiles);
  EXPECT_EQ(admitted(ArtKind::Enemy, plain_png(1, 1) + std::string(2'000'000, ' ')), 33);
  EXPECT_EQ(admitted(ArtKind::Background, plain_png(1, 9)), 8);
  EXPECT_EQ(admitted(ArtKind::Tune, sample_tune()), kMostTunes);
}

TEST(Art, ASourceIsOneValueThatOpensWithNoFileAndIsNotTrusted) {
  const SharedContent pack = support::sample_pack();
  const Source stored = decode<Source>(encode(pack->source)).value();
  const SharedContent again = load_source(stored).value();
  EXPECT_EQ(again->digest, pack->digest);
  EXPECT_EQ(again->enemies[0].sprite, pack->enemies[0].sprite);
  EXPECT_EQ(again->stages[0].music, pack->stages[0].music);
  const auto mistake_after = [&](const auto& change) {
    Source source = stored;
    change(source);
    return refusal(load_source(source));
  };
  EXPECT_THAT(mistake_after([](Source& source) { source.art[0] = ArtFile("x"); }),
              HasSubstr("night.png is not a PNG"));
  EXPECT_THAT(mistake_after([](Source& source) { source.art.pop_back(); }),
              HasSubstr("fairy.png was not sent"));
  EXPECT_THAT(mistake_after([](Source& source) { source.outline.art[0].layers[0]->density = 0; }),
              HasSubstr("density"));
  EXPECT_THAT(mistake_after([](Source& source) { source.outline.pack = "\x1b[2J"; }), HasSubstr("name"));
}

TEST(ArtCache, DropsWhatWasUsedLongestAgoAndNeverGivesADamagedFile) {
  const ScratchFolder folder;
  ArtCache cache(folder / "cache", 350'000);
  const auto file = [](char letter) { return ArtFile(std::string(100'000, letter)); };
  const auto keep_and_wait_an_hour = [&](char letter) {
    cache.keep(file(letter));
    for (const auto& path : list_files(folder / "cache", ".art"))
      last_write_time(path, last_write_time(path) - std::chrono::hours(1));
  };
  for (const char letter : {'a', 'b', 'c'}) keep_and_wait_an_hour(letter);
  EXPECT_EQ(cache.find(file('a').hash()).value().bytes(), file('a').bytes());
  cache.keep(file('d'));
  EXPECT_FALSE(cache.find(file('b').hash()));
  for (const char letter : {'a', 'c', 'd'}) EXPECT_TRUE(cache.find(file(letter).hash())) << letter;
  for (const auto& path : list_files(folder / "cache", ".art")) resize_file(path, 5);
  EXPECT_FALSE(cache.find(file('d').hash()));
}

}  // namespace
}  // namespace wingmate::content
