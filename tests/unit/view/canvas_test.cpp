// Blending, clipping, and the canvas in a window of any size.
#include <SDL.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "shared/core/random.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::platform {
namespace {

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

}  // namespace
}  // namespace wingmate::platform
