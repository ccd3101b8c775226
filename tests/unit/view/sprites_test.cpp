// Making pictures, resizing them and keeping them.
#include "client/platform/sprites.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <thread>

#include "client/platform/recent.hpp"
#include "client/platform/resize.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::platform {
namespace {

TEST(Sprites, ANewScaleArrivesInTheBackgroundWhileTheOldOneServes) {
  Sprites sprites(assets_folder() / "sprites", false);
  while (sprites.get("ships/lance-1", 1, 1) == nullptr) std::this_thread::yield();
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 1)->image.bitmap().height, 48);
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 2)->image.bitmap().height, 48);
  while (sprites.get("ships/lance-1", 1, 2)->density != 2) sprites.next_frame();
  EXPECT_EQ(sprites.get("ships/lance-1", 1, 2)->image.bitmap().height, 96);
}

/// Takes as many calls as it is told to over preloading anything.
struct SlowLoader final : Painter {
  int calls_left = 0;
  std::set<std::uint64_t> loaded;

  void clip(PixelBox /*box*/) override {}
  void copy(const Image& /*image*/, int /*left*/, int /*top*/, Pixel /*tint*/) override {}
  void polygon(std::span<const Corner> /*corners*/, const Image* /*image*/, Pixel /*tint*/) override {}
  bool preload(const Image& image) override {
    if (image.empty() || loaded.contains(image.id())) return true;
    return --calls_left < 0 && loaded.insert(image.id()).second;
  }
};

TEST(Sprites, OneIsNeitherPreparedNorReplacedUntilThePainterHasPreloadedIt) {
  Sprites sprites(assets_folder() / "sprites", false);
  SlowLoader painter;
  sprites.preload_with(painter);
  painter.calls_left = 5;
  for (; !sprites.prepare("ships/lance-1", 1); sprites.next_frame()) ASSERT_EQ(painter.loaded.size(), 0);
  EXPECT_EQ(painter.calls_left, -1);
  painter.calls_left = 5;
  for (; sprites.get("ships/lance-1", 1, 2)->density != 2; sprites.next_frame())
    ASSERT_EQ(painter.loaded.size(), 1);
  EXPECT_EQ(painter.calls_left, -1);
}

TEST(Sprites, PreloadingGoesOnInFramesThatDoNotAskForIt) {
  Sprites sprites(assets_folder() / "sprites", false);
  SlowLoader painter;
  sprites.preload_with(painter);
  painter.calls_left = 20;
  while (painter.calls_left == 20) ASSERT_FALSE(sprites.prepare("ships/lance-1", 1));
  for (int frame = 0; frame < 20; ++frame) sprites.next_frame();
  EXPECT_TRUE(sprites.prepare("ships/lance-1", 1));
}

TEST(Sprites, NoFrameWaitsForALargeOne) {
  Sprites sprites(assets_folder() / "sprites", false);
  EXPECT_EQ(sprites.get("backgrounds/belt/far", 1, 0.5F), nullptr);
}

TEST(Sprites, ANameIsNeverOpenedAsAPath) {
  EXPECT_EQ(Sprites(assets_folder() / "sprites", true).get("../icon", 1, 1), nullptr);
}

TEST(Resize, KeepsAPlainColourAndAveragesFineLines) {
  std::vector<std::uint32_t> dot{0xff336699};
  const Bitmap grown = resized(bitmap_of(dot, 1, 1), 5, 7);
  EXPECT_EQ(std::ranges::count(grown.pixels, 0xff336699), 35);
  std::vector<std::uint32_t> lines(64, 0x00ff0000);
  for (std::size_t i = 0; i < lines.size(); i += 4) lines[i] = 0xff0000fc;
  EXPECT_EQ(resized(bitmap_of(lines, 64, 1), 8, 1).at(3, 0), 0x4000003f);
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

}  // namespace
}  // namespace wingmate::platform
