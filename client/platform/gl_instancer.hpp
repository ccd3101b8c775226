// Draws many parts of one texture with a single OpenGL call. SDL would want six vertices for each.
#pragma once

#include <memory>
#include <span>

#include "client/platform/shapes.hpp"

struct SDL_Renderer;
struct SDL_Texture;

namespace wingmate::platform {

class GlInstancer {
 public:
  /// In pixels.
  struct Patch {
    std::int16_t left;
    std::int16_t top;
    std::int16_t width;
    std::int16_t height;
  };
  struct Instance {
    Patch source;
    std::int16_t left;
    std::int16_t top;
  };

  /// Null unless `device` is desktop OpenGL and has instancing. What this makes goes with the device.
  [[nodiscard]] static std::unique_ptr<GlInstancer> open(SDL_Renderer* device);
  ~GlInstancer();

  /// Over what SDL has drawn so far on its target, which is `extent` large. It leaves SDL's state as it was.
  void draw(SDL_Texture* texture, std::span<const Instance> instances, PixelBox extent, PixelBox clip) const;

 private:
  struct Calls;

  explicit GlInstancer(SDL_Renderer* device);
  [[nodiscard]] bool link_program();
  void describe_buffers();

  SDL_Renderer* device_;
  std::unique_ptr<const Calls> gl_;
  unsigned program_ = 0;
  unsigned layout_ = 0;
  unsigned instances_ = 0;
};

}  // namespace wingmate::platform
