#include "shared/system/storage.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "shared/core/files.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

TEST(Storage, WritingMakesFoldersAndGoesThroughLinks) {
  const ScratchFolder folder;
  ASSERT_TRUE(write_file_atomically(folder / "a/b/real", "old"));
  std::filesystem::create_symlink(folder / "a/b/real", folder / "link");
  ASSERT_TRUE(write_file_atomically(folder / "link", "new"));
  EXPECT_EQ(read_file(folder / "a/b/real", 9), "new");
}

TEST(Storage, AWriteThatRunsOutOfSpaceLeavesTheOldFileAndNoOther) {
  const ScratchFolder folder;
  const auto file = folder.write("scores", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{4, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto written = write_file_atomically(file, "longer than four bytes");
  setrlimit(RLIMIT_FSIZE, &usual);

  ASSERT_FALSE(written);
  EXPECT_THAT(written.error(), ::testing::HasSubstr("scores cannot be written: File too large"));
  EXPECT_EQ(read_file(file, 9), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
}

TEST(Storage, FoldersFollowXdgAndThenHome) {
  setenv("HOME", "/home/zoë", 1);
  setenv("XDG_CONFIG_HOME", "/settings", 1);
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_EQ(config_folder(), "/settings/wingmate");
  EXPECT_EQ(data_folder(), "/home/zoë/.local/share/wingmate");
  unsetenv("HOME");
  EXPECT_FALSE(data_folder());
}

}  // namespace
}  // namespace wingmate
