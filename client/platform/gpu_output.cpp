#include "client/platform/gpu_output.hpp"

#include <SDL.h>

#include <array>

namespace wingmate::platform {
namespace {

bool is_emulated() {
  const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* name = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
  if (name == nullptr) return false;
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "Software Rasterizer"},
      [&](const char* word) { return SDL_strstr(reinterpret_cast<const char*>(name), word) != nullptr; });
}

/// Or else a driver ends the program on a reset, or leaves its window black. SDL passes the request on only
/// under X11, and only with a profile.
void ask_for_news_of_resets() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
}

}  // namespace

Result<std::unique_ptr<GpuOutput>> GpuOutput::open(SDL_Window* window, bool allow_emulation) {
  ask_for_news_of_resets();
  SdlRenderer device(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED));
  if (!device) return fail("cannot use the GPU: {}", SDL_GetError());
  if (!allow_emulation && is_emulated()) return fail("the GPU is emulated");
  return std::unique_ptr<GpuOutput>(new GpuOutput(std::move(device)));
}

GpuOutput::GpuOutput(SdlRenderer device) : device_(std::move(device)) {
  SDL_GetRendererInfo(device_.get(), &info_);
  SDL_AddEventWatch(watch, this);
  if (std::string_view(info_.name) == "opengl" && SDL_GL_ExtensionSupported("GL_ARB_robustness") == SDL_TRUE)
    reset_status_ =
        reinterpret_cast<decltype(reset_status_)>(SDL_GL_GetProcAddress("glGetGraphicsResetStatusARB"));
}

GpuOutput::~GpuOutput() { SDL_DelEventWatch(watch, this); }

/// A reset of the render targets alone loses only the last frame, and each is drawn whole.
int GpuOutput::watch(void* self, SDL_Event* event) {
  if (event->type == SDL_RENDER_DEVICE_RESET) static_cast<GpuOutput*>(self)->lost_ = true;
  return 0;
}

/// SDL tells of Direct3D's loss, but does not notice OpenGL's.
bool GpuOutput::is_lost() const {
  return lost_ || (reset_status_ != nullptr && reset_status_() != GL_NO_ERROR);
}

SDL_Point GpuOutput::fitted(SDL_Point size) const {
  const int most = std::min(info_.max_texture_width, info_.max_texture_height);
  const int longest = std::max(size.x, size.y);
  if (most == 0 || longest <= most) return size;
  const auto shrunk = [&](std::int64_t side) { return std::max(static_cast<int>(side * most / longest), 1); };
  return {shrunk(size.x), shrunk(size.y)};
}

bool GpuOutput::set_vsync(bool on) {
  if (SDL_RenderSetVSync(device(), on ? 1 : 0) != 0) return false;
  vsync_ = on;
  return true;
}

PixelBox GpuOutput::begin() {
  SDL_SetRenderTarget(device(), nullptr);
  SDL_Point size{};
  SDL_GetRendererOutputSize(device(), &size.x, &size.y);
  if (turn_ == Turn::None) {
    upright_.reset();
    return {0, 0, size.x, size.y};
  }
  size = fitted({size.y, size.x});
  if (!upright_ || size.x != upright_size_.x || size.y != upright_size_.y) {
    upright_.reset(
        SDL_CreateTexture(device(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, size.x, size.y));
    upright_size_ = size;
  }
  return upright_ && SDL_SetRenderTarget(device(), upright_.get()) == 0 ? PixelBox{0, 0, size.x, size.y}
                                                                        : PixelBox{};
}

void GpuOutput::finish() {
  if (SDL_GetRenderTarget(device()) != nullptr) {
    SDL_SetRenderTarget(device(), nullptr);
    SDL_RenderSetClipRect(device(), nullptr);
    SDL_Point size{};
    SDL_GetRendererOutputSize(device(), &size.x, &size.y);
    // It is turned about its top left corner, so it starts from the corner of the window where that belongs.
    const SDL_Point corner = turned(SDL_Point{}, {size.y, size.x}, turn_);
    const SDL_Rect place{corner.x, corner.y, size.y, size.x};
    const SDL_Point pivot{};
    SDL_RenderCopyEx(device(), upright_.get(), nullptr, &place, turn_ == Turn::Left ? -90 : 90, &pivot,
                     SDL_FLIP_NONE);
  }
  await_gpu();
}

void GpuOutput::present() {
  SDL_RenderPresent(device());
  // Or else the driver may return at once and queue frames, each of which delays the controls by a refresh.
  await_gpu();
}

/// SDL offers no way to wait for Direct3D.
void GpuOutput::await_gpu() const {
  if (!vsync_) return;
  SDL_RenderFlush(device());
  if (!std::string_view(info_.name).starts_with("opengl")) return;
  if (const auto wait = reinterpret_cast<decltype(&glFinish)>(SDL_GL_GetProcAddress("glFinish"))) wait();
}

}  // namespace wingmate::platform
