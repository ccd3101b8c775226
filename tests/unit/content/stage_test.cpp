#include <gmock/gmock.h>

#include "shared/content/look.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::content {
namespace {

using support::load_stage;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kStage = R"(name = "Small"
[path]
down = [[0, 100, 0], [4, 100, 700]]
[enemy.dart]
sprite = "dart"
health = 5
guns = [{ pattern = "aimed", look = "large red star" }]
[[wave]]
time = 1.5
enemy = "dart"
path = "down"
count = 3
)";

std::string with(const std::string& from, const std::string& to, std::string text = kStage) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string mistake_in(const std::string& stage) {
  const Result<SharedContent> content = load_stage(stage);
  return content ? "none" : content.error();
}

TEST(StageFile, AWaveBecomesOneSpawnForEachEnemy) {
  const SharedContent content = load_stage(kStage).value();
  ASSERT_EQ(content->stages[0].timeline.size(), 3);
  EXPECT_EQ(content->stages[0].timeline[2].time, 90 + 2 * 24);
  EXPECT_EQ(look_of(content->patterns[0].looks[0]), (Look{Shape::Star, Colour::Red, Size::Large}));
}

TEST(StageFile, ReadsTheSameAsPeopleSaveAndTypeIt) {
  for (const std::string& variant :
       {"\xef\xbb\xbf" + kStage, with("\n", "\r\n\r\n"), with("health", "Health"),
        with("enemy = \"dart\"", "enemy = \" Dart\""), with("count = 3", "count = 3.0"),
        with("large red star", "Star  RED large")}) {
    const Result<SharedContent> content = load_stage(variant);
    ASSERT_TRUE(content) << content.error();
    EXPECT_EQ((*content)->stages[0].timeline.size(), 3);
    EXPECT_EQ((*content)->enemies[0].armour.health, 5);
    EXPECT_EQ(look_of((*content)->patterns[0].looks[0]).colour, Colour::Red);
  }
}

TEST(StageFile, AMistakeNamesItsLineAndItsCause) {
  EXPECT_EQ(mistake_in(with("health", "helth")),
            R"(stage.toml:6: unknown key "helth"; did you mean "health"?)");
  EXPECT_EQ(mistake_in(with("= 5", "= \"5\"")),
            R"(stage.toml:6: "health" must be a number from 1 to 1000000)");
  EXPECT_EQ(mistake_in(with("= 3", "= 3.5")),
            R"(stage.toml:12: "count" must be a whole number from 1 to 200)");
  EXPECT_EQ(mistake_in(with("= \"down\"", "= \"dwon\"")),
            R"(stage.toml:11: unknown path "dwon"; did you mean "down"?)");
  EXPECT_THAT(mistake_in(with("= 5", "= nan")), StartsWith("stage.toml:6: \"health\" must be"));
  EXPECT_THAT(mistake_in(with("health = 5", "")), StartsWith("stage.toml:4: \"health\" is missing"));
  EXPECT_THAT(mistake_in(with("health = 5", "health = 5\nHEALTH = 6")), HasSubstr("given twice"));
  EXPECT_THAT(mistake_in(with("[4,", "[0,")), StartsWith("stage.toml:3: a path's seconds"));
  EXPECT_THAT(mistake_in(with("star", "stra")), HasSubstr("did you mean \"star\""));
  EXPECT_THAT(mistake_in(with("\"aimed\"", "\"gone.xml\"")),
              StartsWith("stage.toml:7: the pattern \"gone.xml\""));
  EXPECT_THAT(mistake_in(kStage.substr(0, 40)), StartsWith("stage.toml:3: "));
  EXPECT_THAT(mistake_in("format = 3\nfuture = 1"), HasSubstr("newer format"));
}

TEST(StageFile, StrayCharactersAreMistakesToo) {
  for (const char* text : {"[!", "[[=", "café = 1", "name = 1 é", "name = “x”", "a = [1, ４]"}) {
    EXPECT_THAT(mistake_in(text),
                testing::AnyOf(testing::StartsWith("stage.toml:1: Error while parsing"),
                               testing::StartsWith("stage.toml:1: the value cannot be read")))
        << text;
  }
}

TEST(StageFile, GivesALabelledBulletItsOwnLook) {
  const support::PatternTexts seeded{
      {"aimed", R"(<bulletml><action label="top"><fire><bullet label="seed"/></fire></action></bulletml>)"}};
  const SharedContent content =
      load_stage(with("look =", "looks = { seed = 'green' }, look ="), seeded).value();
  EXPECT_EQ(look_of(content->patterns[0].looks[1]), (Look{Shape::Star, Colour::Green, Size::Large}));
  EXPECT_THAT(load_stage(with("look =", "looks = { sead = 'green' }, look ="), seeded).error(),
              HasSubstr("did you mean \"seed\""));
}

TEST(StageFile, IsRefusedPastItsLimits) {
  std::string dotted;
  for (int i = 0; i < 100'000; ++i) dotted += "a.";
  EXPECT_THAT(mistake_in(dotted + "a = 1"), HasSubstr("dots on one line"));
  EXPECT_THAT(mistake_in("a = " + std::string(100'000, '[')), HasSubstr("nested"));
  EXPECT_THAT(mistake_in(kStage + std::string(kMostStageBytes, '\n')), HasSubstr("bytes at most"));
}

TEST(StageFile, FindsPatternsBesideItAndNamesTheFileThatIsWrong) {
  const ScratchFolder folder;
  folder.write("my.toml", with("\"aimed\"", "\"mine.xml\""));
  FileList touched;
  EXPECT_THAT(load_files({folder / "my.toml"}, {}, &touched).error(),
              HasSubstr("my.toml:7: the pattern \"mine.xml\" cannot be read"));
  EXPECT_THAT(touched, ::testing::Contains(folder / "mine.xml"));
  folder.write("mine.xml", "<bulletml>\n<acton/></bulletml>");
  EXPECT_THAT(load_files({folder / "my.toml"}).error(), HasSubstr("mine.xml:2: "));
  folder.write("my.toml", with("sprite = \"dart\"", "sprite = \"drat\""));
  EXPECT_THAT(load_files({folder / "my.toml"}).error(), HasSubstr("my.toml:5: unknown sprite"));
}

TEST(StageFile, FindsAPatternInAnyLetterCaseAndItsOwnBeforeTheGames) {
  const ScratchFolder folder;
  const auto text_fired = [&](const std::string& name) {
    const FileList stage{folder.write("my.toml", with("aimed", name))};
    return load_files(stage).value()->source.texts.at(1);
  };
  EXPECT_EQ(text_fired("Belt/Dart.XML"), text_fired("belt/dart.xml"));
  const std::string own = "<bulletml><action label='top'/></bulletml>";
  folder.write("BELT/DART.xml", own);
  EXPECT_EQ(text_fired("belt/dart.xml"), own);
}

TEST(ReceivedContent, NeverOpensTheFilesThatItNames) {
  EXPECT_THAT(mistake_in(with("\"aimed\"", "'" WINGMATE_TEST_DATA "/storm.xml'")), HasSubstr("was not sent"));
}

TEST(Paths, PassThroughTheirPointsOnTimeAndStandStillBetweenEqualOnes) {
  const Path path{{{0, {0, 0}}, {60, {100, 50}}, {120, {100, 50}}, {180, {0, 200}}}};
  EXPECT_EQ(path.at(60), (Vec2{100, 50}));
  EXPECT_EQ(path.at(90), (Vec2{100, 50}));
  EXPECT_EQ(path.at(999), (Vec2{0, 200}));
  EXPECT_LT(length(path.at(59) - path.at(60)), 0.2);
}

TEST(Looks, EveryBulletHitsAtUnderHalfItsDrawnWidth) {
  for (pattern::LookId id = 0; id < kLookCount; ++id) {
    EXPECT_EQ(id_of(look_of(id)), id);
    EXPECT_LT(2 * hit_radius(look_of(id)), drawn_size(look_of(id).size) / 2);
    EXPECT_LE(hit_radius(look_of(id)), kLargestHitRadius);
  }
}

std::vector<std::string> warnings_of(const FileList& files) {
  std::vector<std::string> warnings;
  EXPECT_TRUE(load_files(files, {}, nullptr, &warnings));
  return warnings;
}

TEST(Slips, LoadWithAWarningOnTheirLine) {
  for (const auto& [file, warning] : std::map<std::string, std::string>{
           {"ends-in-the-field", ":13: warning: \"scout\" vanishes in view, at (240, 150)"},
           {"never-enters", ":13: warning: this wave is never on the field"},
           {"gun-starts-too-late", ":9: warning: this gun never fires: its enemy is gone after 4 seconds"},
           {"boss-path-jumps", ":19: warning: the boss jumps back to the start of its path"}}) {
    EXPECT_THAT(warnings_of({WINGMATE_TEST_DATA "/slips/" + file + ".toml"}),
                ::testing::ElementsAre(HasSubstr(fmt::format("{}.toml{}", file, warning))));
  }
}

TEST(Slips, TheCampaignHasNone) { EXPECT_THAT(warnings_of(campaign_files()), ::testing::IsEmpty()); }

TEST(Mechanics, AMistakeInOneNamesItsCause) {
  for (const auto& [keys, cause] : std::map<std::string, std::string>{
           {"lasers = [{ warning = 0.1 }]", R"("warning" must be)"},
           {"lasers = [{ every = 1 }]", R"("every" must be at least the 2.00 seconds)"},
           {"markers = [{ call = 'togther' }]", "together"},
           {"markers = [{ call = 'apart', at = [9, 9] }]", R"("at" is only for)"},
           {"lasers = [{ from = 'hard', to = 'easy' }]", R"("to" must not be easier)"},
           {"[ship.Lance]", R"(there is already a ship called "Lance")"}}) {
    const auto loaded = load_stage(with("[[wave]]", keys + "\n[[wave]]"));
    ASSERT_FALSE(loaded) << keys;
    EXPECT_THAT(loaded.error(), testing::AllOf(StartsWith("stage.toml:8: "), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace wingmate::content
