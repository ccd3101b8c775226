#include "shared/system/storage.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "shared/core/files.hpp"
#include "shared/system/folders.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Storage, AReadOnlyFileIsNotReplaced) {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const auto file = folder.write("file", "first");
  permissions(file, perms::owner_read);
  EXPECT_THAT(write_file_atomically(file, "second").error(), HasSubstr("file is read-only"));
  EXPECT_EQ(read_file(file, 9), "first");
  permissions(file, perms::owner_all);
  EXPECT_TRUE(write_file_atomically(file, "third"));
}

TEST(Storage, AWriteWaitsForAReaderToFinish) {
  const ScratchFolder folder;
  const auto file = folder.write("scores", "old");
  const std::jthread reader([open = std::ifstream(file)]() mutable {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    open.close();
  });
  EXPECT_TRUE(write_file_atomically(file, "new"));
  EXPECT_EQ(read_file(file, 9), "new");
}

TEST(Storage, AFileThatIsKeptOpenStaysAsItWasWithNoOtherBesideIt) {
  const ScratchFolder folder;
  const auto file = folder.write("scores", "old");
  const std::ifstream open(file);
  const auto written = write_file_atomically(file, "new");
  ASSERT_FALSE(written);
  EXPECT_THAT(written.error(), HasSubstr("scores cannot be written: "));
  EXPECT_EQ(read_file(file, 9), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
}

TEST(Storage, FoldersLieInTheUsersProfile) {
  EXPECT_THAT(config_folder()->string(), EndsWith(R"(\AppData\Roaming\Wingmate)"));
  EXPECT_THAT(data_folder()->string(), EndsWith(R"(\AppData\Local\Wingmate)"));
}

TEST(Paths, AreMadeFromUtf8AndNeverRefused) {
  EXPECT_EQ(std::filesystem::path("é日🚀").native(), L"é日🚀");
  EXPECT_EQ(std::filesystem::path("a\xFFz\xF0\x9F").native(), L"a\uFFFDz\uFFFD\uFFFD");
}

}  // namespace
}  // namespace wingmate
