#include "client/platform/resize.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace wingmate::platform {
namespace {

TEST(Resize, KeepsAPlainColourAndAveragesFineLines) {
  std::vector<std::uint32_t> dot{0xff336699};
  const Bitmap grown = resized(bitmap_of(dot, 1, 1), 5, 7);
  EXPECT_EQ(std::ranges::count(grown.pixels, 0xff336699), 35);
  std::vector<std::uint32_t> lines(64, 0x00ff0000);
  for (std::size_t i = 0; i < lines.size(); i += 4) lines[i] = 0xff0000fc;
  EXPECT_EQ(resized(bitmap_of(lines, 64, 1), 8, 1).at(3, 0), 0x4000003f);
}

}  // namespace
}  // namespace wingmate::platform
