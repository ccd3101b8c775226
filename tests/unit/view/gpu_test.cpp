// The GPU must draw what software draws. These are skipped where there is no OpenGL.
#include <SDL.h>
#include <SDL_opengl.h>
#include <dlfcn.h>
#include <gtest/gtest.h>
#include <sanitizer/lsan_interface.h>

#include "tests/unit/view/studio.hpp"

#pragma weak __lsan_disable
#pragma weak __lsan_enable

namespace {

/// Stands in for the driver, since no test may reset a real GPU.
struct {
  GLenum reset_status = GL_NO_ERROR;
  bool gone = false;
} driver;

GLenum take_reset_status() { return std::exchange(driver.reset_status, GL_NO_ERROR); }

}  // namespace

void* SDL_GL_GetProcAddress(const char* proc) {
  if (std::string_view(proc) == "glGetGraphicsResetStatusARB")
    return reinterpret_cast<void*>(take_reset_status);
  return reinterpret_cast<decltype(&SDL_GL_GetProcAddress)>(dlsym(RTLD_NEXT, __func__))(proc);
}

SDL_Renderer* SDL_CreateRenderer(SDL_Window* window, int index, Uint32 flags) {
  if (std::exchange(driver.gone, false)) return nullptr;
  return reinterpret_cast<decltype(&SDL_CreateRenderer)>(dlsym(RTLD_NEXT, __func__))(window, index, flags);
}

namespace wingmate::view {
namespace {

using platform::Window;

/// Mesa leaks when it is unloaded, which is no fault of ours.
struct GpuRenderer : testing::Test {
  GpuRenderer() {
    if (&__lsan_disable != nullptr) __lsan_disable();
  }
  ~GpuRenderer() override {
    if (&__lsan_enable != nullptr) __lsan_enable();
  }

  static void expect_same_as_software(const auto& draw) {
    const auto frame_from = [&](platform::RendererChoice renderer) {
      return Window::open(
                 {.scale = 1, .display = platform::Display::Offscreen, .renderer = renderer, .patient = true})
          .map([&](Window&& window) { return draw(window); });
    };
    const Result<Bitmap> gpu = frame_from(platform::RendererChoice::Gpu);
    if (!gpu) GTEST_SKIP() << gpu.error();
    EXPECT_LT(Change(frame_from(platform::RendererChoice::Software).value(), *gpu, 8).count, 300);
  }
};

TEST_F(GpuRenderer, DrawsWhatTheSoftwareRendererDraws) {
  Studio studio;
  studio.play(kSecondAttack, sim::kBossEntryTicks + 150);
  studio.scene.explosions.push_back({sim::ExplosionKind::Burst, {100, 400}, 30, 1, 10});
  expect_same_as_software([&](Window& window) { return studio.whole(window, studio.picture(studio.scene)); });
}

TEST_F(GpuRenderer, AnImageTooTallForATextureIsStillDrawn) {
  expect_same_as_software([](Window& window) {
    Bitmap strip(8, 40'000);
    std::ranges::fill(strip.pixels, 0xff40c080);
    window.begin_frame().stamp(platform::Image(std::move(strip)), {100, 320});
    return window.capture();
  });
}

TEST_F(GpuRenderer, ALargeImageIsPreloadedOverSeveralFramesAndDrawnWholeAtAnyPointOfThat) {
  Bitmap sheet(880, 1200);
  for (int y = 0; y < sheet.height; ++y)
    std::fill_n(&sheet.at(0, y), sheet.width, 0xff000000 + y * 0x355779U % 0xffffff);
  const platform::Image image(std::move(sheet));
  for (const int frames : {2, 9}) {
    expect_same_as_software([&](Window& window) {
      bool ready = false;
      for (int frame = 0; frame < frames; ++frame) {
        ready = window.begin_frame().painter().preload(image);
      }
      EXPECT_EQ(ready, frames > 2 || !window.uses_gpu());
      window.begin_frame().stamp(image, {440, 40});
      return window.capture();
    });
  }
}

Bitmap draw_logo(Window& window) {
  window.begin_frame().sprite("logo", {240, 320});
  return window.capture();
}

void lose_textures(Window& window) {
  const Bitmap before = draw_logo(window);
  if (!window.uses_gpu()) return;
  const auto lose = reinterpret_cast<decltype(&glDeleteTextures)>(SDL_GL_GetProcAddress("glDeleteTextures"));
  for (GLuint texture = 1; texture < 10; ++texture) lose(1, &texture);
  EXPECT_GT(Change(before, draw_logo(window), 8).count, 1000);
}

TEST_F(GpuRenderer, ThePictureComesBackAfterTheDeviceIsLost) {
  expect_same_as_software([](Window& window) {
    lose_textures(window);
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    return draw_logo(window);
  });
}

TEST_F(GpuRenderer, AfterOpenGlIsResetThePictureComesBackTurnedAsItWasEvenIfTheGpuDoesNot) {
  for (const bool gone : {false, true}) {
    expect_same_as_software([&](Window& window) {
      const bool had_gpu = window.uses_gpu();
      const Uint32 id = SDL_GetWindowID(window.handle());
      lose_textures(window);
      window.set_turn(platform::Turn::Left);
      if (had_gpu) driver = {GL_INNOCENT_CONTEXT_RESET_ARB, gone};
      Bitmap after = draw_logo(window);
      EXPECT_GT(after.height, after.width);
      EXPECT_EQ(window.uses_gpu(), had_gpu && !gone);
      EXPECT_EQ(SDL_GetWindowID(window.handle()), id);
      return after;
    });
  }
}

/// What the window itself holds, as opposed to a capture.
Bitmap presented(Window& window) {
  SDL_Point size{};
  SDL_GetWindowSize(window.handle(), &size.x, &size.y);
  Bitmap frame(size.x, size.y);
  const int pitch = frame.stride * static_cast<int>(sizeof(Pixel));
  window.finish();
  if (window.uses_gpu()) {
    SDL_RenderReadPixels(SDL_GetRenderer(window.handle()), nullptr, SDL_PIXELFORMAT_ARGB8888,
                         frame.pixels.data(), pitch);
    return frame;
  }
  window.present();
  const SDL_Surface& surface = *SDL_GetWindowSurface(window.handle());
  SDL_ConvertPixels(size.x, size.y, surface.format->format, surface.pixels, surface.pitch,
                    SDL_PIXELFORMAT_ARGB8888, frame.pixels.data(), pitch);
  return frame;
}

TEST_F(GpuRenderer, ATurnedPictureLiesOnItsSideButTheMouseFingersAndCapturesAreUpright) {
  constexpr Rect kMark{100, 200, 40, 20};
  const std::array places{std::pair{platform::Turn::Left, platform::PixelBox{200, 340, 220, 380}},
                          std::pair{platform::Turn::Right, platform::PixelBox{420, 100, 440, 140}}};
  expect_same_as_software([&](Window& window) {
    SDL_SetWindowSize(window.handle(), 640, 480);
    SDL_PumpEvents();
    Bitmap upright;
    for (const auto& [turn, box] : places) {
      window.set_turn(turn);
      window.begin_frame().fill(kMark, {});
      upright = window.capture();
      EXPECT_EQ(Change(Bitmap(480, 640), upright, 99).box, (platform::PixelBox{100, 200, 140, 220}));
      EXPECT_EQ(Change(Bitmap(640, 480), presented(window), 99).box, box);
      const SDL_Point middle{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
      EXPECT_LT(length(window.to_canvas(middle.x, middle.y) - kMark.centre()), 0.01F);
      const SDL_TouchFingerEvent touch = window
                                             .upright({.tfinger = {.type = SDL_FINGERMOTION,
                                                                   .x = middle.x / 640.F,
                                                                   .y = middle.y / 480.F,
                                                                   .dx = 0.25F}})
                                             .tfinger;
      EXPECT_LT(length(Vec2{touch.x * 480, touch.y * 640} - kMark.centre()), 0.01F);
      EXPECT_EQ((Vec2{touch.dx, touch.dy}), (Vec2{0, turn == platform::Turn::Left ? 0.25F : -0.25F}));
    }
    return upright;
  });
}

TEST_F(GpuRenderer, ManyCopiesKeepTheirOrderAndTheirClipWhetherOrNotThePictureIsTurned) {
  // More than the atlas holds, and one that is too large for it.
  std::vector<platform::Image> images;
  for (int i = 0; i < 80; ++i) {
    Bitmap sheet(i == 70 ? 600 : 500, 500);
    for (int y = 0; y < 40; ++y) std::fill_n(&sheet.at(y, y), 30, 0xc0000000 + (i * 0x355779 & 0x7f7f7f));
    images.emplace_back(std::move(sheet));
  }
  std::vector<platform::Copy> copies{{&images[0], 65'636, 100}};
  for (int i = 0; i < 160; ++i) copies.push_back({&images[i / 2], 3 * i - 20, 100 + 2 * i});
  for (const platform::Turn turn : {platform::Turn::None, platform::Turn::Left}) {
    expect_same_as_software([&](Window& window) {
      window.set_turn(turn);
      Canvas& canvas = window.begin_frame();
      canvas.fill({0, 150, 400, 50}, theme::kGold);
      {
        const Canvas::Viewport viewport(canvas, {10, 20, 300, 280});
        canvas.stamp_all(copies);
        canvas.sprite("logo", {240, 260});
      }
      canvas.fill({100, 190, 300, 20}, theme::kGood.faded(0.5F));
      return window.capture();
    });
  }
}

TEST_F(GpuRenderer, AnAtlasThatFillsInMidFrameLosesNothing) {
  expect_same_as_software([](Window& window) {
    Canvas& canvas = window.begin_frame();
    for (int i = 0; i < 80; ++i) {
      Bitmap sheet(500, 500);
      std::ranges::fill(sheet.pixels, 0xff000000 + i * 0x355779 % 0xffffff);
      canvas.stamp(platform::Image(std::move(sheet)), point(250 + 5 * i, 250));
    }
    return window.capture();
  });
}

}  // namespace
}  // namespace wingmate::view
