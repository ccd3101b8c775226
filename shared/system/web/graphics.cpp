#include "shared/system/process.hpp"
#include "shared/system/web/imports.hpp"

namespace wingmate {

bool has_graphics_device() { return web_has_gpu(); }

}  // namespace wingmate
