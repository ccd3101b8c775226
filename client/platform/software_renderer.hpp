// Drawing in a window with the processor.
#pragma once

#include <memory>

#include "client/platform/painter.hpp"
#include "shared/core/result.hpp"

struct SDL_Window;

namespace wingmate::platform {

/// A web page has its own, in web/page_renderer.cpp.
[[nodiscard]] Result<std::unique_ptr<Renderer>> make_software_renderer(SDL_Window* window);

}  // namespace wingmate::platform
