#include "client/app/replays/recording.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "client/app/replays/growing_file.hpp"
#include "client/replay/rerun.hpp"
#include "shared/core/files.hpp"
#include "shared/system/process.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::app {
namespace {

using testing::SizeIs;

class Recorded : public testing::Test {
 protected:
  void step(sim::Buttons buttons, std::optional<sim::Rules> start = {}, bool seen = true) {
    const sim::TickInput input{{{{buttons, sim::Presence::Flying}}}, start};
    sim::Events events;
    sim::step(scene, *stages, input, events);
    if (seen) recording.value().observe(stages, scene, &input);
  }
  void fly(Tick ticks, bool seen = true) {
    while (ticks-- > 0) step(sim::button::kFire, {}, seen);
  }
  void start(const sim::Rules& rules = {}) { step(0, rules); }
  void pause_and(sim::Buttons button) {
    step(sim::button::kPause);
    step(button);
  }
  replay::Verdict verdict_on(const std::filesystem::path& file) {
    return replay::verify(replay::Replay::read(file).value(), stages);
  }

  std::string awaited_warning() {
    std::string warning;
    for (int wait = 0; wait < 6000 && warning.empty();
         ++wait, std::this_thread::sleep_for(std::chrono::milliseconds(10)))
      warning = recording.value().take_warning();
    return warning;
  }

  ScratchFolder scratch;
  ReplayFolder folder{scratch / "replays"};
  content::SharedContent stages = support::proving_ground();
  std::optional<Recording> recording{std::in_place, folder, stages};
  sim::Scene scene;
};

TEST_F(Recorded, EachRunHasAFileThatProvesItAndARetryIsANewRun) {
  fly(10);
  start();
  fly(400);
  pause_and(sim::button::kRetry);
  fly(100);
  pause_and(sim::button::kRetire);
  fly(10);
  recording.reset();
  const auto files = folder.recent();
  ASSERT_THAT(files, SizeIs(2));
  EXPECT_EQ(verdict_on(files[0]).objection + verdict_on(files[1]).objection, "");
  EXPECT_EQ(verdict_on(files[0]).ticks, 103);
  EXPECT_EQ(verdict_on(files[1]).ticks, 402);
  EXPECT_FALSE(replay::Replay::read(files[0]).value().encloses_stages());
}

TEST_F(Recorded, ARunOfWhichNothingWasSeenLeavesNoFile) {
  step(0, sim::Rules{}, false);
  step(sim::button::kPause, {}, false);
  recording.value().observe(stages, scene, nullptr);
  step(sim::button::kRetire);
  recording.reset();
  EXPECT_THAT(folder.recent(), SizeIs(0));
}

TEST_F(Recorded, AllTheTriesAtADrillAreOneReplay) {
  start({.drill = sim::Drill{}, .repeats_drill = true});
  for (int tries = 0; tries < 3; ++tries) {
    fly(50);
    pause_and(sim::button::kRetry);
  }
  recording.reset();
  ASSERT_THAT(folder.recent(), SizeIs(1));
  EXPECT_EQ(verdict_on(folder.recent()[0]).objection, "");
}

TEST_F(Recorded, ARunGoesOnInItsFileAfterAnOutage) {
  start();
  fly(119);
  fly(200, false);
  recording.value().observe(stages, scene, nullptr);
  fly(60);
  recording.reset();
  ASSERT_THAT(folder.recent(), SizeIs(1));
  const replay::Verdict verdict = verdict_on(folder.recent()[0]);
  EXPECT_EQ(verdict.objection, "it lacks the inputs of an outage at 0:02");
  EXPECT_EQ(verdict.progress.score, scene.score.points);
}

TEST_F(Recorded, OnlyRecentRunsRollOverAndNeverAFileThatThePlayerNamed) {
  const auto gift = scratch.write("replays/recent/from Bo.wmreplay", "");
  const auto add_run = [&] {
    auto file = folder.add("2031-12-24").value();
    std::filesystem::resize_file(file, kFalseStartBytes);
    return file;
  };
  const auto kept = folder.keep(add_run()).value();
  const auto oldest = add_run();
  for (std::size_t run = 0; run < kMostRecentReplays; ++run) add_run();
  EXPECT_THAT(folder.recent(), testing::AllOf(SizeIs(kMostRecentReplays + 1), testing::Contains(gift),
                                              testing::Not(testing::Contains(oldest))));
  EXPECT_THAT(folder.kept(), testing::ElementsAre(kept));
}

TEST_F(Recorded, FalseStartsPushOutOnlyEachOtherAndNeverARunOnATable) {
  const auto real =
      scratch.write("replays/recent/2020-01-01-0001.wmreplay", std::string(kFalseStartBytes, 'x'));
  start();
  const Tick first = scene.run.began;
  pause_and(sim::button::kRetry);
  recording.value().keep(first);
  for (std::size_t run = 0; run < kMostRecentReplays; ++run) pause_and(sim::button::kRetry);
  recording.reset();
  EXPECT_THAT(folder.recent(), testing::AllOf(SizeIs(kMostFalseStarts + 1), testing::Contains(real)));
  ASSERT_THAT(folder.kept(), SizeIs(1));
  EXPECT_TRUE(folder.kept()[0].stem().string().ends_with("-0001"));
}

TEST_F(Recorded, ARunThatMakesATableAfterACrashKeepsItsFirstPartToo) {
  start();
  pause_and(sim::button::kRetry);
  fly(10);
  recording.emplace(folder, stages).observe(stages, scene, nullptr);
  fly(10);
  recording.value().keep(scene.run.began);
  recording.reset();
  EXPECT_THAT(folder.kept(), SizeIs(2));
  EXPECT_THAT(folder.recent(), SizeIs(1));
}

TEST_F(Recorded, AFileThatIsKeptFromElsewhereGoesOnGrowing) {
  GrowingFile file(folder, "2031-12-24");
  ASSERT_TRUE(file.append(Bytes(1, 'a')));
  const auto kept = folder.keep(folder.recent().at(0)).value();
  ASSERT_TRUE(file.append(Bytes(1, 'b')));
  EXPECT_EQ(read_file(kept, 99).value(), "ab");
}

TEST_F(Recorded, ARunThatEndedWithNowhereToGoIsSavedOnceThereIsAPlace) {
  const auto obstacle = scratch.write("replays", "a file in its way");
  start();
  pause_and(sim::button::kRetire);
  EXPECT_THAT(awaited_warning(), testing::HasSubstr("cannot write in"));
  std::filesystem::remove(obstacle);
  recording.reset();
  EXPECT_EQ(verdict_on(folder.recent().at(0)).objection, "");
}

TEST_F(Recorded, KeepingOverwritesNothing) {
  const auto first = scratch.write("replays/a.wmreplay", "first");
  const auto second = folder.keep(scratch.write("replays/recent/a.wmreplay", "second"));
  EXPECT_EQ(read_file(first, 99).value() + read_file(second.value(), 99).value(), "firstsecond");
}

TEST_F(Recorded, WhatAFullDiskRefusesIsWrittenOnceThereIsRoom) {
  prepare_process();
  GrowingFile file(folder, "2031-12-24");
  ASSERT_TRUE(file.append(Bytes(10, 'a')));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{15, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  const Result<> refused = file.append(Bytes(10, 'b'));
  std::ignore = file.keep();
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(refused.error(), testing::HasSubstr("File too large"));
  ASSERT_TRUE(file.append(Bytes(1, 'c')));
  EXPECT_EQ(read_file(folder.kept().at(0), 99).value(), "aaaaaaaaaabbbbbbbbbbc");
}

}  // namespace
}  // namespace wingmate::app
