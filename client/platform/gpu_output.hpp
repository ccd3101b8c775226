// The GPU's way to the window: its device, vsync, and the turning of the finished picture.
#pragma once

#include <SDL_opengl.h>
#include <SDL_render.h>

#include <atomic>
#include <memory>

#include "client/platform/owned.hpp"
#include "client/platform/turn.hpp"
#include "shared/core/result.hpp"

namespace wingmate::platform {

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

class GpuOutput {
 public:
  [[nodiscard]] static Result<std::unique_ptr<GpuOutput>> open(SDL_Window* window, bool allow_emulation);
  GpuOutput(const GpuOutput&) = delete;
  ~GpuOutput();

  [[nodiscard]] SDL_Renderer* device() const { return device_.get(); }
  /// `size`, shrunk in proportion if the GPU has no textures so large.
  [[nodiscard]] SDL_Point fitted(SDL_Point size) const;
  /// Whether the device has been reset, as it is when a driver restarts. No texture outlives that.
  [[nodiscard]] bool is_lost() const;

  /// False if the request was refused.
  bool set_vsync(bool on);
  void set_turn(Turn turn) { turn_ = turn; }

  /// Makes the upright picture the target of drawing, and gives its extent.
  PixelBox begin();
  /// Lays the picture in the window. Under vsync it waits until the GPU has done so.
  void finish();
  void present();

 private:
  using SdlRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

  explicit GpuOutput(SdlRenderer device);
  static int watch(void* self, SDL_Event* event);
  void await_gpu() const;

  SdlRenderer device_;
  SDL_RendererInfo info_{};
  std::atomic<bool> lost_ = false;
  PFNGLGETGRAPHICSRESETSTATUSARBPROC reset_status_ = nullptr;
  bool vsync_ = false;
  Turn turn_ = Turn::None;
  Texture upright_;  ///< What is drawn in while the picture is turned.
  SDL_Point upright_size_{};
};

}  // namespace wingmate::platform
