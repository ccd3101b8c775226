#include <SDL.h>
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <set>

#include "client/platform/banded_painter.hpp"
#include "client/platform/fps_counter.hpp"
#include "client/platform/screenshots.hpp"
#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "shared/core/files.hpp"
#include "shared/core/random.hpp"
#include "shared/system/folders.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::platform {
namespace {

using namespace std::chrono_literals;

Bitmap drawn(Window& window, const auto& draw) {
  draw(window.begin_frame());
  return window.capture();
}

Bitmap written(Window& window, std::string_view words, const TextStyle& style = {.size = 24}) {
  return drawn(window, [&](Canvas& canvas) { canvas.text(words, {20, 40}, style); });
}

/// Uses every vector loop, at widths that leave partial vectors, and across the edges.
void draw_medley(Canvas& canvas) {
  canvas.fill({3, 5, 301, 200}, rgb(0xc08040).faded(0.6F));
  canvas.gradient({100, 100, 203, 77}, rgb(0x80ff80), Side::Top);
  canvas.sprite("ships/spread-1", {120, 120});
  canvas.sprite("enemies/dredger", {-9, 300}, {.tint = rgb(0xff8080).faded(0.7F)});
  canvas.sprite("enemies/dredger", {470, 630}, {.degrees = 33, .stretch = {1.2F, 0.8F}});
  canvas.glow({130, 130}, {90, 50}, Rgba{}.as_light(), 20);
  canvas.arc({240, 320}, 260, 3, rgb(0x4fd4ff));
  canvas.text("Wingmate", {200, 400});
}

TEST(Blending, EveryVectorTargetDrawsTheSameBytes) {
  Window window = open_window();
  const Bitmap usual = drawn(window, draw_medley);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(drawn(window, draw_medley).pixels == usual.pixels) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Blending, PaintCoversAndLightAddsUpToWhite) {
  Window window = open_window();
  const Bitmap frame = drawn(window, [](Canvas& canvas) {
    canvas.fill({0, 0, 20, 1}, rgb(0xc04000));
    canvas.fill({0, 0, 10, 1}, rgb(0x0000ff).faded(0.5F));
    canvas.fill({10, 0, 10, 1}, rgb(0x802010).as_light());
  });
  EXPECT_LE(difference(frame.at(9, 0), 0x602080), 1);
  EXPECT_EQ(difference(frame.at(10, 0), 0xff6010), 0);
}

TEST(Blending, ATintedLightAddsItsShareAndHidesNothing) {
  Window window = open_window();
  const Bitmap frame = drawn(window, [](Canvas& canvas) {
    canvas.fill({0, 0, 40, 40}, rgb(0xc04000));
    canvas.disc({20, 20}, 10, rgb(0x802010).as_light());
  });
  EXPECT_LE(difference(frame.at(20, 20), 0xff6010), 1);
}

/// Things of each kind, of which `step` moves, recolours, replaces or drops one.
void draw_step(Canvas& canvas, int step) {
  Random random(step / 8);
  const auto place = [&](int moves_at) {
    return Vec2{random.between(-20, 500), random.between(-20, 660)} + point(step % 8 >= moves_at ? 3 : 0, 0);
  };
  canvas.fill(canvas.bounds(), rgb(0x102030));
  const Canvas::Viewport viewport(canvas, {7, 9, 460, 600});
  canvas.text("Wingmate", place(1));
  canvas.polygon(std::array{place(2), place(2), place(2)}, rgb(0x80ff80).faded(step % 8 >= 3 ? 0.5F : 0.6F));
  canvas.sprite(step % 8 >= 4 ? "ships/spread-1" : "ships/spread-2", place(8));
  std::vector<Copy> stamps;
  stamps.reserve(40);
  for (int i = 0; i < 40; ++i) {
    const Vec2 corner = place(i == 0 ? 5 : 8);
    stamps.push_back({&canvas.brushes().spot(), static_cast<int>(corner.x), static_cast<int>(corner.y)});
  }
  if (step % 8 < 6) canvas.stamp_all(stamps);
}

TEST(BandedPainter, PaintingOnlyWhatChangedGivesTheSameFrameAsPaintingAllAtOnce) {
  Sprites sprites(assets_folder() / "sprites", true);
  Fonts fonts = Fonts::open().value();
  Bitmap direct(480, 640);
  Bitmap patched(480, 640);
  SoftwarePainter at_once(direct);
  BandedPainter banded;
  std::array canvases{Canvas(at_once, sprites, fonts), Canvas(banded, sprites, fonts)};
  for (Canvas& canvas : canvases) canvas.begin({0, 0, 480, 640});
  for (int step = 0; step < 24; ++step) {
    draw_step(canvases[0], step);
    banded.begin(480, 640);
    draw_step(canvases[1], step);
    const auto parts = banded.paint_changes([&](PixelBox box, const Pixel* pixels, int stride) {
      for (int y = box.top; y < box.bottom; ++y, pixels += stride)
        std::copy_n(pixels, box.right - box.left, &patched.at(box.left, y));
    });
    EXPECT_TRUE(patched.pixels == direct.pixels) << step;
    EXPECT_TRUE(step % 8 != 7 || parts.empty()) << "nothing changed at " << step;
  }
}

TEST(ThreadPool, EachJobIsDoneOnceBeforeItReturns) {
  ThreadPool pool;
  for (std::size_t count = 0; count < 200; ++count) {
    std::vector<int> done(count);
    pool.share(count,
               [&](std::size_t job, std::size_t thread) { done[job] += thread < pool.size() ? 1 : 2; });
    ASSERT_EQ(done, std::vector(count, 1));
  }
}

TEST(BandedPainter, AnImageMayGoBeforeItsFrameIsPainted) {
  BandedPainter painter;
  painter.begin(8, 8);
  for (const Pixel colour : {0xff102030, 0xff405060}) {
    Bitmap dot(1, 1);
    dot.at(0, 0) = colour;
    const Image image(std::move(dot));
    painter.copy_all(std::array{Copy{&image, colour == 0xff102030 ? 0 : 1, 0}});
  }
  EXPECT_EQ(painter.paint_all().at(0, 0), 0xff102030);
}

TEST(Canvas, NothingIsDrawnOutsideAViewport) {
  Window window = open_window();
  const Bitmap clipped = drawn(window, [](Canvas& canvas) {
    const Canvas::Viewport viewport(canvas, {105, 110, 21, 30});
    draw_medley(canvas);
  });
  EXPECT_EQ(Change(written(window, ""), clipped).box, (PixelBox{105, 110, 126, 140}));
}

TEST(Canvas, ShapesOfAnySizeAndPlaceStayInsideTheirViewport) {
  constexpr PixelBox kBox{40, 50, 77, 93};
  Window window = open_window({120, 160});
  const Bitmap frame = drawn(window, [](Canvas& canvas) {
    const Canvas::Viewport viewport(canvas, {160, 200, 148, 172}, {230, 280});
    Random random(1);
    const auto any = [&] { return random.between(-1, 1) * std::pow(10.F, random.between(-3, 8)); };
    for (int round = 0; round < 300; ++round) {
      canvas.fill({any(), any(), any(), any()}, {});
      canvas.gradient({any(), any(), any(), any()}, {}, Side::Left);
      canvas.line({any(), any()}, {any(), any()}, any(), {});
      canvas.disc({any(), any()}, any(), {});
      canvas.arc({any(), any()}, any(), any(), {}, any(), any());
      canvas.glow({any(), any()}, {any(), any()}, {}, any());
      canvas.sprite("pickups/gem", {any(), any()}, {.degrees = any(), .stretch = {any(), any()}});
      canvas.text("x", {any(), any()});
    }
  });
  EXPECT_EQ(Change(written(window, ""), frame).box, kBox);
}

TEST(Window, ResizingKeepsTheFieldWholeCentredAndInProportion) {
  Window window = open_window();
  for (const auto& [width, height] : {std::pair{1280, 720}, {300, 900}, {240, 320}}) {
    SDL_SetWindowSize(window.handle(), width, height);
    SDL_PumpEvents();
    const Bitmap lit = drawn(window, [](Canvas& canvas) { canvas.fill(view::field_area(canvas), {}); });
    const Change field(written(window, ""), lit);
    const int across = field.box.right - field.box.left;
    const int down = field.box.bottom - field.box.top;
    EXPECT_EQ(across * 4, down * 3);
    EXPECT_TRUE(across == width || down == height);
    EXPECT_EQ(field.centre(), point(width / 2, height / 2));
    EXPECT_LT(length(window.to_canvas(width / 2, height / 2) - window.begin_frame().bounds().centre()),
              0.01F);
  }
}

TEST(Sprites, ANewScaleArrivesInTheBackgroundWhileTheOldOneServes) {
  Sprites sprites(assets_folder() / "sprites", false);
  while (sprites.get("ships/lance-1", 1, 1) == nullptr) std::this_thread::yield();
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 1)->image.bitmap().height, 48);
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 2)->image.bitmap().height, 48);
  while (sprites.get("ships/lance-1", 1, 2)->density != 2) std::this_thread::yield();
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 2)->image.bitmap().height, 96);
}

TEST(Sprites, NoFrameWaitsForALargeOne) {
  Sprites sprites(assets_folder() / "sprites", false);
  EXPECT_EQ(sprites.get("backgrounds/belt/far", 1, 0.5F), nullptr);
}

TEST(Sprites, ANameIsNeverOpenedAsAPath) {
  EXPECT_EQ(Sprites(assets_folder() / "sprites", true).get("../icon", 1, 1), nullptr);
}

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

TEST(Recent, KeepsWhatIsInUseAndNoMoreThanTwiceItsBudget) {
  using Token = std::shared_ptr<int>;
  const Token token = std::make_shared<int>();
  Recent<int, Token> cache(10, [](const Token&) -> std::size_t { return 1; });
  int made = 0;
  const auto make = [&] {
    ++made;
    return Token(token);
  };
  for (int key = 1; key <= 1000; ++key) {
    cache.get(0, make);
    cache.get(key, make);
  }
  EXPECT_EQ(made, 1001);
  EXPECT_LE(token.use_count() - 1, 20);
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

TEST(Screenshots, NoneOverwritesAFileOrAnotherCopysShot) {
  const ScratchFolder folder;
  folder.write("wingmate-0002.jpg", "precious");
  {
    std::array<Screenshots, 2> copies{Screenshots(folder / ""), Screenshots(folder / "")};
    for (int shot = 0; shot < 6; ++shot) copies[shot % 2].save(Bitmap(16, 16));
  }
  EXPECT_EQ(list_files(folder / "", ".jpg").size(), 7);
  EXPECT_EQ(read_file(folder / "wingmate-0002.jpg", 100), "precious");
  EXPECT_THAT(read_file(folder / "wingmate-0007.jpg", 10'000).value(), testing::StartsWith("\xff\xd8\xff"));
}

TEST(Screenshots, AFailureNamesThePlace) {
  const ScratchFolder folder;
  Screenshots screenshots(folder.write("in-the-way", "") / "shots");
  screenshots.save(Bitmap(16, 16));
  std::optional<Screenshots::Outcome> outcome;
  while (!(outcome = screenshots.poll())) std::this_thread::yield();
  ASSERT_FALSE(outcome->has_value());
  EXPECT_THAT(outcome->error(), testing::HasSubstr("in-the-way"));
}

TEST(FpsCounter, FollowsTheRateDown) {
  FpsCounter counter;
  Time now;
  for (const int rate : {144, 20}) {
    for (int frame = 0; frame < 2 * rate; ++frame) counter.update(now += Duration(1s) / rate);
    EXPECT_EQ(counter.fps(), rate);
  }
}

}  // namespace
}  // namespace wingmate::platform
