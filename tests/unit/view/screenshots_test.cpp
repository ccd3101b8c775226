#include "client/platform/screenshots.hpp"

#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::platform {
namespace {

TEST(Screenshots, NoneOverwritesAFileOrAnotherCopysShot) {
  const ScratchFolder folder;
  folder.write("wingmate-0002.jpg", "precious");
  {
    std::array<Screenshots, 2> copies{Screenshots(folder / ""), Screenshots(folder / "")};
    for (int shot = 0; shot < 6; ++shot) copies[shot % 2].save(Bitmap(16, 16));
  }
  EXPECT_EQ(list_files(folder / "", ".jpg").size(), 7);
  EXPECT_EQ(read_file(folder / "wingmate-0002.jpg", 100), "precious");
  EXPECT_THAT(read_file(folder / "wingmate-0007.jpg", 10'000).value(), testing::StartsWith("\xff\xd8\xff"));
}

TEST(Screenshots, AFailureNamesThePlace) {
  const ScratchFolder folder;
  Screenshots screenshots(folder.write("in-the-way", "") / "shots");
  screenshots.save(Bitmap(16, 16));
  std::optional<Screenshots::Outcome> outcome;
  while (!(outcome = screenshots.poll())) std::this_thread::yield();
  ASSERT_FALSE(outcome->has_value());
  EXPECT_THAT(outcome->error(), testing::HasSubstr("in-the-way"));
}

}  // namespace
}  // namespace wingmate::platform
