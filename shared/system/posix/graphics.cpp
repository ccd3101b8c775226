#include <algorithm>
#include <array>
#include <filesystem>

#include "shared/system/process.hpp"

namespace wingmate {

bool has_graphics_device() {
  return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, [](const char* device) {
    std::error_code missing;
    return std::filesystem::exists(device, missing);
  });
}

}  // namespace wingmate
