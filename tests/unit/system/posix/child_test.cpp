#include "shared/system/child.hpp"

#include <gmock/gmock.h>

#include "shared/system/process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

std::string all_said_by(Child& child) {
  std::string said;
  for (std::string part; !(part = child.read()).empty();) said += part;
  return said;
}

TEST(Child, ItsWordsArriveAsTheyAreSinceNoShellReadsThem) {
  Child child = Child::start({"printf", "[%s]", "a b", "$HOME;*", "", "\"é\\"}).value();
  EXPECT_EQ(all_said_by(child), "[a b][$HOME;*][][\"é\\]");
  EXPECT_TRUE(child.wait());
}

TEST(Child, ItReadsWhatIsWrittenUntilItIsWaitedFor) {
  Child child = Child::start({"cat"}).value();
  EXPECT_TRUE(child.write(std::as_bytes(std::span("ab", 2))));
  EXPECT_TRUE(child.wait());
  EXPECT_EQ(all_said_by(child), "ab");
}

TEST(Child, ALowPriorityMakesItNicerThanItsParent) {
  const auto niceness_at = [](Child::Priority priority) {
    // It waits for its input to end, by when its priority is set.
    Child child = Child::start({"sh", "-c", "cat; nice"}, priority).value();
    EXPECT_TRUE(child.wait());
    return std::stoi(all_said_by(child));
  };
  constexpr int kNicest = 19;
  EXPECT_GE(niceness_at(Child::Priority::Low), std::min(niceness_at(Child::Priority::Usual) + 1, kNicest));
}

TEST(OwnProgram, IsStillFoundAfterAnUpgradeHasReplacedIt) {
  // The test starts a copy of its program, which comes here and replaces itself.
  if (const std::filesystem::path installed = own_program(); installed.filename() == "installed") {
    std::filesystem::rename(installed.parent_path() / "upgrade", installed);
    EXPECT_EQ(own_program(), installed);
    return;
  }
  const ScratchFolder folder;
  const std::filesystem::path upgrade = folder.write("upgrade", "newer");
  std::filesystem::copy_file(own_program(), folder / "installed");
  Child copy = Child::start({folder / "installed", "--gtest_filter=OwnProgram.*"}).value();
  const std::string said = all_said_by(copy);
  EXPECT_TRUE(copy.wait()) << said;
  EXPECT_FALSE(exists(upgrade)) << said;
}

TEST(Child, EachWayToFailIsNamed) {
  prepare_process();
  EXPECT_EQ(Child::start({"no such program"}).error(),
            "cannot start no such program: No such file or directory");
  Child failing = Child::start({"false"}).value();
  EXPECT_FALSE(failing.write(std::vector<std::byte>(1 << 22)));
  EXPECT_EQ(failing.wait().error(), "it ended with status 1");
  Child killed = Child::start({"sleep", "100"}).value();
  killed.kill();
  EXPECT_THAT(killed.wait().error(), testing::HasSubstr("signal"));
}

}  // namespace
}  // namespace wingmate
