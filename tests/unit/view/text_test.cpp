// Setting, wrapping and drawing text, in every script.
#include <gmock/gmock.h>

#include <set>

#include "client/platform/sprites.hpp"
#include "shared/system/folders.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::platform {
namespace {

TEST(Text, JapaneseAndAccentsAreNotBoxes) {
  Window window = open_window({120, 160});
  // Boxes would all look alike, and like the character that no font has.
  std::set<std::vector<Pixel>> looks;
  const auto samples = {"", "\U0010fffd", "さ", "く", "ラ", "翼", "한", "e", "é", "è", "ř", "ệ", "Ж"};
  for (const char* sample : samples) looks.insert(written(window, sample, {.size = 80}).pixels);
  EXPECT_EQ(looks.size(), samples.size());
}

TEST(Text, AnAccentLooksTheSameHoweverItWasTyped) {
  Window window = open_window();
  EXPECT_TRUE(written(window, "Zoe\u0308").pixels == written(window, "Zo\u00eb").pixels);
}

TEST(Text, AFileNameThatIsNotUtf8LeavesTheRestOfItsMessage) {
  EXPECT_EQ(normalised("caf\xe9.toml:3: unknown key"), "caf.toml:3: unknown key");
}

TEST(Text, ALongNameStaysWithinItsWidth) {
  Window window = open_window();
  const Change ink(written(window, ""),
                   written(window, "さくらさくらさくらさくらさくら", {.size = 24, .most_width = 100}));
  EXPECT_THAT(ink.box.right, testing::AllOf(testing::Gt(90), testing::Le(120)));
}

TEST(Text, LinesBreakAtSpacesOrElseBetweenCharacters) {
  Window window = open_window();
  Canvas& canvas = window.begin_frame();
  EXPECT_THAT(canvas.wrap("one two three\nfour", canvas.measure("one two th")),
              testing::ElementsAre("one two", "three", "four"));
  EXPECT_THAT(canvas.wrap("さくら", canvas.measure("さく")), testing::ElementsAre("さく", "ら"));
}

TEST(Text, ALineBreaksOnlyWhereItMustAndNeverInsideACluster) {
  Window window = open_window();
  Canvas& canvas = window.begin_frame();
  EXPECT_THAT(canvas.wrap("e\u0308कि\n\nx", 1), testing::ElementsAre("e\u0308", "कि", "", "x"));
  std::string many;
  for (int i = 0; i < 100; ++i) many += "翼";
  EXPECT_THAT(canvas.wrap(many, canvas.measure(many.substr(0, 210))),
              testing::ElementsAre(many.substr(0, 210), many.substr(210)));
}

TEST(Text, LatinKernsWithOrWithoutLetterSpacing) {
  Window window = open_window();
  Canvas& canvas = window.begin_frame();
  constexpr TextStyle kLarge{.size = 80};
  const float kerned = canvas.measure("AV", kLarge);
  EXPECT_LT(kerned, canvas.measure("A", kLarge) + canvas.measure("V", kLarge) - 1);
  EXPECT_NEAR(canvas.measure("AV", {.size = 80, .spacing = 10}), kerned + 10, 1);
}

/// How many stretches of columns have ink in them.
int blots(Window& window, std::string_view words, const TextStyle& style = {.size = 40}) {
  const Bitmap frame = written(window, words, style);
  int count = 0;
  bool inside = false;
  for (int x = 0; x < frame.width; ++x) {
    bool inked = false;
    for (int y = 0; y < 80; ++y) inked |= frame.at(x, y) != frame.at(0, 0);
    count += inked && !inside ? 1 : 0;
    inside = inked;
  }
  return count;
}

TEST(Text, ArabicJoinsEvenInASpacedHeadingUnlessToldNotTo) {
  Window window = open_window();
  EXPECT_EQ(blots(window, "محمد"), 1);
  EXPECT_EQ(blots(window, "محمد", {.size = 40, .spacing = 8}), 1);
  EXPECT_EQ(blots(window, "مح\u200cمد"), 2);
}

TEST(Text, ARightToLeftWordStartsAtItsRightEnd) {
  Window window = open_window();
  // Alef is tall, and beh is low.
  const Bitmap frame = written(window, "اب", {.size = 40});
  const PixelBox ink = Change(written(window, ""), frame).box;
  int tallest = ink.left;
  while (frame.at(tallest, ink.top) == frame.at(0, 0)) ++tallest;
  EXPECT_GT(tallest, (ink.left + ink.right) / 2);
}

/// The words of a line from left to right, between bars.
std::string seen(std::string_view line) {
  std::string words;
  for (const WordAt& at : words_of(normalised(line), false)) {
    if (at.word.text != " ") words += at.word.text + "|";
  }
  return words;
}

TEST(Text, WordsRunRightToLeftInsideALineAndNumbersDoNot) {
  const auto line = [](auto... words) { return (std::string() + ... + words); };
  const std::string one = "واحد";
  const std::string two = "اثنان";
  EXPECT_EQ(seen(line("Ann: ", one, " 12 ", two)), line("Ann:|", two, "|1|2|", one, "|"));
  EXPECT_EQ(seen(line(one, " joined")), line(one, "|joined|"));
  EXPECT_EQ(seen(line(one, " OK ", two, "!")), line("!|", two, "|OK|", one, "|"));
  EXPECT_EQ(seen("\u202eone two"), "one|two|");
}

TEST(Text, DevanagariConsonantsFormOneCluster) {
  Window window = open_window();
  Canvas& canvas = window.begin_frame();
  constexpr TextStyle kLarge{.size = 80};
  EXPECT_LT(canvas.measure("क्ष", kLarge), 0.7F * canvas.measure("कष", kLarge));
}

TEST(Text, EachScriptOfAMixedNameLooksAsItDoesAlone) {
  Window window = open_window();
  const Bitmap apart = drawn(window, [](Canvas& canvas) {
    Vec2 pen{20, 40};
    for (const char* part : {"Ace", "翼", "さくら", "?", "Z"}) pen.x += canvas.text(part, pen, {.size = 24});
  });
  EXPECT_EQ(Change(written(window, "Ace翼さくら\U0010fffdZ"), apart).count, 0);
}

TEST(Text, TallAccentsDoNotPushAWordOffItsBaseline) {
  Window window = open_window();
  const auto foot = [&](const char* word) {
    return Change(written(window, ""), written(window, word)).box.bottom;
  };
  for (const char* word : {"HÅH", "HẨH", "HỄH"}) EXPECT_EQ(foot(word), foot("HHH")) << word;
  EXPECT_EQ(foot("لَكُ"), foot("لك"));
}

TEST(Text, TheCaretMovesTheWayThatTheScriptIsRead) {
  Window window = open_window();
  Canvas& canvas = window.begin_frame();
  EXPECT_EQ(canvas.caret("", ""), 0);
  EXPECT_EQ(canvas.caret("one two", ""), 0);
  EXPECT_EQ(canvas.caret("one two", "one t"), canvas.measure("one t"));
  EXPECT_EQ(canvas.caret("سلام", ""), canvas.measure("سلام"));
  EXPECT_EQ(canvas.caret("سلام", "سلام"), 0);
}

/// Notes which images it is given.
struct ImageCounter final : Painter {
  std::set<std::uint64_t> ids;

  void clip(PixelBox /*box*/) override {}
  void copy(const Image& image, int /*left*/, int /*top*/, Pixel /*tint*/) override {
    ids.insert(image.id());
  }
  void polygon(std::span<const Corner> /*corners*/, const Image* /*image*/, Pixel /*tint*/) override {}
};

TEST(Text, AScoreCountsWithoutMovingOrMakingNewImages) {
  ImageCounter counter;
  Sprites sprites(assets_folder() / "sprites", true);
  Fonts fonts = Fonts::open().value();
  Canvas canvas(counter, sprites, fonts);
  canvas.begin({0, 0, 480, 640});
  std::set<float> widths;
  for (int score = 100'000; score < 1'000'000; score += 137)
    widths.insert(canvas.text(fmt::format("{},{:03}", score / 1000, score % 1000), {}, {.bold = true}));
  EXPECT_EQ(widths.size(), 1);
  EXPECT_EQ(counter.ids.size(), 11);
}

TEST(Text, NoRunOfLettersOrHeapOfMarksMakesALongWord) {
  std::string heap = "x";
  for (int i = 0; i < 2000; ++i) heap += "\u0301";
  for (const std::string& line : {heap, std::string(2000, 'x')}) {
    std::size_t bytes = 0;
    for (const WordAt& at : words_of(line, false)) {
      EXPECT_LT(at.word.text.size(), 200);
      bytes += at.word.text.size();
    }
    EXPECT_EQ(bytes, line.size());
  }
}

}  // namespace
}  // namespace wingmate::platform
