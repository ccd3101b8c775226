// Each short cut that software takes must give the picture that the long way gives.
#include <gtest/gtest.h>

#include "client/platform/banded_painter.hpp"
#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "client/view/compass.hpp"
#include "shared/core/random.hpp"
#include "shared/system/folders.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::platform {
namespace {

Bitmap stretched(const Image& image, Vec2 size, float degrees, Pixel tint = kNoTint) {
  Bitmap frame(150, 150);
  std::ranges::fill(frame.pixels, 0xff203040);
  SoftwarePainter(frame).polygon(corners_of(image.bitmap(), {70.3F, 77.6F}, size, degrees), &image, tint);
  return frame;
}

TEST(Painting, ABrushThatIsWorkedOutLooksAsItsPixelsDo) {
  Brushes brushes;
  for (const Image& brush : {brushes.spot(), brushes.ramp(), brushes.stroke(5)}) {
    for (const Pixel tint : {kNoTint, Pixel{0x80704010}, Pixel{0x00c08040}}) {
      const Bitmap worked_out = stretched(brush, {120, 50}, 25, tint);
      EXPECT_GT(Change(worked_out, stretched(brush, {}, 0), 20).count, 1000);
      EXPECT_EQ(Change(worked_out, stretched(Image(brush.bitmap()), {120, 50}, 25, tint), 5).count, 0);
    }
  }
}

TEST(Painting, PassingOverWhatIsClearMissesNoSpeckOfInk) {
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    Bitmap sparse(67, 91);
    // Alpha alone, and too little to show.
    Bitmap inked = sparse;
    for (int y = 0; y < inked.height; ++y) std::fill_n(&inked.at(0, y), inked.width, 0x01000000);
    for (int speck = 0; speck < 6; ++speck) {
      const auto x = static_cast<int>(random.below(sparse.width));
      const auto y = static_cast<int>(random.below(sparse.height));
      sparse.at(x, y) = inked.at(x, y) = kNoTint;
    }
    const Vec2 size{random.between(-200, 200), random.between(40, 200)};
    const float degrees = random.between(0, 360);
    EXPECT_EQ(
        Change(stretched(Image(sparse), size, degrees), stretched(Image(inked), size, degrees), 4).count, 0)
        << round;
  }
}

TEST(Painting, ASpriteThatKeepsItsPoseLooksAsOneThatIsTurnedEachTime) {
  Window window = open_window();
  const auto shot = [&](float degrees, bool keeps_pose) {
    window.begin_frame().sprite("shots/lance-1", {100, 100},
                                {.degrees = degrees,
                                 .stretch = {1.25F, 0.75F},
                                 .tint = Rgba{}.faded(0.8F),
                                 .keeps_pose = keeps_pose});
    return window.capture();
  };
  for (const float degrees : {0.F, -14.F, 90.F, 586.F}) {
    const Bitmap turned = shot(degrees, false);
    EXPECT_EQ(Change(turned, shot(degrees + 0.9F, true), 4).count, 0) << degrees;
    EXPECT_GT(Change(turned, shot(degrees + 4, true), 4).count, 100) << degrees;
  }
}

TEST(Painting, WhatABackgroundLeavesUncoveredIsStillPainted) {
  Bitmap sheet(45, 150);
  for (int y = 0; y < sheet.height; ++y) std::fill_n(&sheet.at(0, y), y == 100 ? 20 : 45, 0xff808080);
  const Image background(std::move(sheet));
  const auto draw = [&](Painter& painter) {
    painter.polygon(corners_of(background.bitmap(), {48, 96}, {96, 192}, 0), nullptr, 0xffff0000);
    painter.copy(background, 13, -2, kNoTint);
  };
  Bitmap direct(96, 192);
  SoftwarePainter at_once(direct);
  draw(at_once);
  BandedPainter banded;
  banded.begin(96, 192);
  draw(banded);
  EXPECT_TRUE(banded.paint_all().pixels == direct.pixels);
}

TEST(Compass, IsWithinADegreeOfTheBearingAtAnySpeed) {
  using view::Compass;
  const Compass compass;
  EXPECT_EQ(compass.point_of(Compass::way_of({})), 0);
  for (int tenths = -1800; tenths < 1800; ++tenths) {
    const float degrees = static_cast<float>(tenths) / 10;
    const unsigned point =
        compass.point_of(Compass::way_of(heading(degrees) * (tenths % 2 == 0 ? 1e-6F : 1e15F)));
    ASSERT_LT(std::abs(shortest_turn(360.F * static_cast<float>(point) / Compass::kPoints - degrees)), 1);
  }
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

}  // namespace
}  // namespace wingmate::platform
