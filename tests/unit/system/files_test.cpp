#include "shared/system/files.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "shared/core/files.hpp"
#include "shared/system/process.hpp"
#include "shared/system/storage.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

TEST(Files, ANameInAnyScriptIsReadAsItWasWritten) {
  const ScratchFolder folder;
  for (const std::string name : {"zoë.txt", "ゆうき.txt", "لعبة.txt", "🚀𠮷.txt"}) {
    ASSERT_TRUE(write_file_atomically(folder / name / name, name));
    const auto listed = list_files(folder / name, ".txt");
    ASSERT_EQ(listed.size(), 1U);
    EXPECT_EQ(listed[0].filename().string(), name);
    EXPECT_EQ(read_file(listed[0].string(), 99), name);
  }
}

TEST(Files, ANewFileNeverTakesAnothersName) {
  const ScratchFolder folder;
  EXPECT_EQ(create_new_file(folder.write("taken", "kept")), std::errc::file_exists);
  EXPECT_EQ(read_file(folder / "taken", 9), "kept");
  EXPECT_EQ(create_new_file(folder / "nowhere/free"), std::errc::no_such_file_or_directory);
  EXPECT_FALSE(create_new_file(folder / "free"));
  EXPECT_EQ(read_file(folder / "free", 9), "");
}

TEST(Files, SavesWithinOneSecondAreToldApart) {
  const ScratchFolder folder;
  auto before = last_change(folder / "stage");
  EXPECT_EQ(before.count(), 0);
  for (int save = 0; save < 3; ++save) {
    const auto now = last_change(folder.write("stage", "same"));
    EXPECT_NE(std::exchange(before, now), now);
    sleep_until(Clock::now() + std::chrono::milliseconds(30));
  }
}

TEST(Files, CopiesThatLockTheFolderLoseNoneOfEachOthersChanges) {
  const ScratchFolder folder;
  const auto file = folder.write("tally", "");
  const auto add_marks = [&] {
    for (int mark = 0; mark < 10; ++mark) {
      const auto lock = FolderLock::around(file);
      EXPECT_TRUE(lock && write_file_atomically(file, read_file(file, 99).value() + '|'));
    }
  };
  {
    const std::jthread other(add_marks);
    add_marks();
  }
  EXPECT_EQ(read_file(file, 99), std::string(20, '|'));
}

TEST(Sleeping, NeverEndsEarly) {
  for (int step = 0; step < 20; ++step) {
    const Time due = Clock::now() + std::chrono::microseconds(170 * step);
    sleep_until(due);
    EXPECT_GE(Clock::now(), due);
  }
}

}  // namespace
}  // namespace wingmate
