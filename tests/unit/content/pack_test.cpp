#include <gmock/gmock.h>

#include "shared/content/packed_art.hpp"
#include "shared/content/zip.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::content {
namespace {

using support::NamedFiles;
using support::plain_png;
using support::stage_with_sprite;
using support::zip_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Result<SharedContent> load_zip(std::string bytes) {
  return open_zipped_pack("my.zip", std::move(bytes)).and_then(load_pack);
}

std::string zip_mistake(std::string bytes) {
  const Result<SharedContent> content = load_zip(std::move(bytes));
  return content ? "" : content.error();
}

std::vector<std::string> stage_names(const Result<SharedContent>& content) {
  if (!content) return {content.error()};
  std::vector<std::string> names;
  for (const Stage& stage : (*content)->stages) names.push_back(stage.name);
  return names;
}

TEST(Pack, AFolderAndItsZipsGiveTheSameContent) {
  const ScratchFolder folder;
  for (const char* zip : {"pack.zip", "pack64.zip"}) {
    const Result<SharedContent> zipped = load_files({folder.write("pack.ZIP", support::test_file(zip))});
    ASSERT_THAT(stage_names(zipped), ElementsAre("Dusk"));
    EXPECT_EQ((*zipped)->digest, support::sample_pack()->digest);
  }
  EXPECT_EQ(load_files({WINGMATE_TEST_DATA "/pack/"}).value()->source.outline.pack, "pack");
}

TEST(Pack, WithNoManifestItsStagesFollowOneAnotherInTheOrderOfTheirNames) {
  NamedFiles files{{"ships.toml", ""}, {"drafts/3.toml", "broken"}};
  for (const std::string name : {"B", "10", "a", "2"})
    files.emplace_back(name + ".TOML", stage_with_sprite("dart", name));
  const Result<SharedContent> content = load_zip(zip_of(files));
  ASSERT_THAT(stage_names(content), ElementsAre("2", "10", "a", "B"));
  EXPECT_EQ((*content)->source.outline.campaign_length, 4);
  EXPECT_EQ((*content)->source.outline.pack, "my");
}

TEST(Pack, AManifestNamesItAndPicksItsStages) {
  const auto with_manifest = [](const std::string& manifest) {
    return zip_of({{"pack.toml", manifest},
                   {"ships.toml", ""},
                   {"fairy.png", plain_png(2, 2)},
                   {"a.toml", stage_with_sprite("dart", "A")},
                   {"more/b.toml", stage_with_sprite("fairy", "B")}});
  };
  const Result<SharedContent> content =
      load_zip(with_manifest("\xEF\xBB\xBFname = 'Fées'\r\nstages = ['More\\B.toml', 'a.toml']\r\n"));
  ASSERT_THAT(stage_names(content), ElementsAre("B", "A"));
  EXPECT_EQ((*content)->source.outline.pack, "Fées");
  EXPECT_THAT(zip_mistake(with_manifest("\nstages = ['c.toml']")),
              HasSubstr("my.zip/pack.toml:2: the pack has no stage \"c.toml\""));
  EXPECT_THAT(zip_mistake(with_manifest("stages = ['ships.toml']")), HasSubstr("has no stage"));
  EXPECT_THAT(zip_mistake(with_manifest("format = 2")), HasSubstr("newer format"));
}

TEST(Pack, ZipsAsPeopleMakeThemGiveTheSameArt) {
  const std::string stage = stage_with_sprite("art/fée");
  const std::string png = plain_png(2, 2);
  for (const NamedFiles& files : std::vector<NamedFiles>{
           {{"./1.toml", stage}, {"./art/fée.png", png}},
           {{"Mine/", ""}, {"Mine/1.toml", stage}, {"Mine/art/fée.png", png}, {"readme.txt", "Hello"}},
           {{"Mine\\1.toml", "\xEF\xBB\xBF" + stage}, {"Mine\\ART\\FÉE.PNG", png}},
           {{"__MACOSX/1.toml", "x"},
            {"Mine/._1.toml", "x"},
            {"Mine/1.toml", stage},
            {"Mine/art/fe\xCC\x81"
             "e.png",
             png}},
       }) {
    const Result<SharedContent> content = load_zip(zip_of(files));
    ASSERT_THAT(stage_names(content), ElementsAre("Stage"));
    EXPECT_EQ((*content)->source.art.at(0).bytes(), png);
  }
}

TEST(Pack, NoNameInItReachesTheFileSystem) {
  const ScratchFolder folder;
  const std::string outside = (folder / "secret").string();
  folder.write("secret.png", plain_png(2, 2));
  const std::string pattern =
      folder.write("secret.xml", "<bulletml><action label='top'/></bulletml>").string();
  const auto stage_names_with = [&](const std::string& stage) {
    folder.write("pack/1.toml", stage);
    return stage_names(load_files({folder / "pack"}));
  };
  folder.write("pack/1.toml", "");
  std::error_code not_allowed;
  std::filesystem::create_symlink(folder / "secret.png", folder / "pack/link.png", not_allowed);
  for (const std::string& name : {outside, std::string("../secret"), std::string("link")})
    EXPECT_THAT(stage_names_with(stage_with_sprite(name)), ElementsAre(HasSubstr("unknown sprite")));
  for (const std::string& name :
       {pattern, std::string("../secret.xml"), std::string("../patterns/belt/dart.xml")}) {
    const std::string gunner =
        "enemy.g = { sprite = 'dart', health = 1, guns = [{ pattern = '" + name + "' }] }";
    EXPECT_THAT(stage_names_with(stage_with_sprite("dart") + gunner),
                ElementsAre(HasSubstr("cannot be read")));
  }
  EXPECT_THAT(zip_mistake(zip_of({{"../1.toml", stage_with_sprite("dart")}})),
              HasSubstr("has no .toml stage"));
}

TEST(Pack, OneThatCannotBeOpenedSaysWhy) {
  const std::string whole = support::test_file("pack.zip");
  EXPECT_THAT(zip_mistake("Rar!"), HasSubstr("my.zip:1: the pack is not a zip file"));
  EXPECT_THAT(zip_mistake(whole.substr(0, whole.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(zip_mistake(zip_of({})), HasSubstr("has no .toml stage"));
  EXPECT_THAT(zip_mistake(zip_of({{"1.toml.txt", ""}})), HasSubstr("take the .txt off my.zip/1.toml.txt"));
  EXPECT_THAT(zip_mistake(zip_of({{"a/1.toml", ""}, {"b/1.toml", ""}})), HasSubstr("more than one folder"));
  EXPECT_THAT(zip_mistake(zip_of(NamedFiles(kMostPackEntries + 1, {"a", ""}))), HasSubstr("4097 entries"));
  EXPECT_THAT(zip_mistake(zip_of({{"1.toml", std::string(kMostStageBytes + 1, ' ')}})),
              HasSubstr("my.zip/1.toml:1: the file is too large"));
}

constexpr const char* kHornet =
    "ship.hornet = { name = 'Hornet', sprite = 'hornet', shot = [{ kind = 'beam' }] }\n";

TEST(Pack, ItsShipsFileServesEveryStageAndReachesAClient) {
  const ScratchFolder folder;
  folder.write("pack/Ships.toml", kHornet);
  folder.write("pack/hornet.png", plain_png(2, 2));
  folder.write("pack/1.toml", stage_with_sprite("dart"));
  const auto second = folder.write("pack/2.toml", stage_with_sprite("dart"));
  const SharedContent served = load_files({folder / "pack"}, {second}).value();
  for (const SharedContent& content : {served, load_source(served->source).value()}) {
    for (const std::uint32_t stage : {0U, 1U, 2U}) {
      ASSERT_EQ(content->count_ships_offered(stage), 5);
      EXPECT_EQ("ships/" + content->ship_offered(stage, 4).sprite + "-1",
                packed_art(content->source).at(0).name);
    }
  }
}

TEST(Pack, AMistakeInItsShipsFileIsRefusedOnItsLine) {
  EXPECT_THAT(zip_mistake(zip_of({{"1.toml", stage_with_sprite("dart")}, {"ships.toml", "\n[shp.hornet]"}})),
              HasSubstr("my.zip/ships.toml:2: "));
}

TEST(Pack, AShipThatTwoStagesDefineIsRefusedBeforeAnyClientWouldRefuseIt) {
  const std::string stage = kHornet + stage_with_sprite("dart");
  EXPECT_THAT(zip_mistake(zip_of({{"1.toml", stage}, {"2.toml", stage}, {"hornet.png", plain_png(2, 2)}})),
              HasSubstr("2.toml:1: there is already a ship called \"hornet\"; write it once"));
}

TEST(Pack, ShipsAreNeverAStage) {
  const ScratchFolder folder;
  const std::filesystem::path stage = folder.write("a.toml", "");
  EXPECT_THAT(stage_names(load_files({folder.write("Ships.toml", "")})), ElementsAre(HasSubstr("no stage")));
  EXPECT_THAT(stage_files(folder / ""), ElementsAre(stage));
}

}  // namespace
}  // namespace wingmate::content
