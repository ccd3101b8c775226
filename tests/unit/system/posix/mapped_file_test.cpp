#include "shared/system/mapped_file.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

TEST(MappedFile, HasTheBytesOfAFileAndNoneOfAnythingElse) {
  const ScratchFolder scratch;
  const MappedFile file = map_file(scratch.write("fonts/one", "glyphs"));
  EXPECT_EQ(std::string_view(static_cast<const char*>(file.bytes.get()), file.size), "glyphs");
  for (const auto& other : {scratch.write("empty", ""), scratch / "missing", scratch / "fonts"})
    EXPECT_EQ(map_file(other).bytes, nullptr) << other;
}

}  // namespace
}  // namespace wingmate
