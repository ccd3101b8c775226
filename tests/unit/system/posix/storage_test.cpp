#include "shared/system/storage.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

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

TEST(Storage, ALinkToNothingStaysALink) {
  const ScratchFolder folder;
  std::filesystem::create_symlink("real", folder / "near");
  std::filesystem::create_symlink("near", folder / "far");
  ASSERT_TRUE(write_file_atomically(folder / "far", "new"));
  EXPECT_EQ(read_file(folder / "real", 9), "new");

  std::filesystem::create_symlink("unmounted/real", folder / "lost");
  std::filesystem::create_symlink("loop", folder / "loop");
  EXPECT_FALSE(write_file_atomically(folder / "lost", "new"));
  EXPECT_FALSE(write_file_atomically(folder / "loop", "new"));
  for (const char* link : {"near", "far", "lost", "loop"}) EXPECT_TRUE(is_symlink(folder / link)) << link;
}

TEST(Storage, PermissionsSurviveAndAReadOnlyFileIsNotReplaced) {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const std::filesystem::path file = folder / "file";
  ASSERT_TRUE(write_file_atomically(file, "first"));
  EXPECT_EQ(status(file).permissions(), perms{0600});
  permissions(file, perms{0664});
  ASSERT_TRUE(write_file_atomically(file, "second"));
  EXPECT_EQ(status(file).permissions(), perms{0664});
  permissions(file, perms{0444});
  EXPECT_THAT(write_file_atomically(file, "third").error(), ::testing::HasSubstr("file is read-only"));
  EXPECT_EQ(read_file(file, 9), "second");
}

TEST(Storage, ANewFileFollowsTheUmaskOnlyIfThatIsAskedFor) {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const mode_t before = umask(0027);
  EXPECT_TRUE(write_file_atomically(folder / "replay", "first", Access::Usual));
  EXPECT_TRUE(write_file_atomically(folder / "secret", "first"));
  EXPECT_TRUE(write_file_atomically(folder / "secret", "second", Access::Usual));
  umask(before);
  EXPECT_EQ(status(folder / "replay").permissions(), perms{0640});
  EXPECT_EQ(status(folder / "secret").permissions(), perms{0600});
}

TEST(Storage, AnotherWritersDraftIsLeftAlone) {
  const ScratchFolder folder;
  const auto draft = folder.write("scores.draft1", "theirs");
  ASSERT_TRUE(write_file_atomically(folder / "scores", "ours"));
  EXPECT_EQ(read_file(folder / "scores", 9), "ours");
  EXPECT_EQ(read_file(draft, 9), "theirs");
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
