// Drawing with a GPU. Small images share one atlas, so a frame goes out in a handful of calls.
#pragma once

#include <memory>

#include "client/platform/painter.hpp"
#include "shared/core/result.hpp"

struct SDL_Window;

namespace wingmate::platform {

/// OpenGL that is emulated on the processor is slower than our own loops, so it is refused unless allowed.
[[nodiscard]] Result<std::unique_ptr<Renderer>> make_gpu_renderer(SDL_Window* window, bool allow_emulation);

}  // namespace wingmate::platform
