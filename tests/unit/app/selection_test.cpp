#include "client/app/replays/selection.hpp"

#include <gmock/gmock.h>

#include "tests/support/replays.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::app {
namespace {

TEST(Selection, WhatIsNotMarkedComesFromTheStageOrAttack) {
  using Kind = replay::Mark::Kind;
  const Bytes file = support::record(support::proving_ground(), 100).file;
  const auto set_marks = [](replay::Stretch& stretch) {
    stretch.marks = {{Kind::Stage, 0}, {Kind::Attack, 20}, {Kind::Death, 30}, {Kind::Attack, 60}};
  };
  const replay::Replay replay = replay::Replay::open(support::with_stretch(file, 0, set_marks)).value();
  Selection selection;
  EXPECT_EQ(selection.clip(replay, 20), (Clip{20, 60}));
  EXPECT_EQ(selection.clip(replay, 70), (Clip{60, replay.frames()}));
  selection.start_at(25);
  EXPECT_EQ(selection.clip(replay, 70), (Clip{25, 60}));
  selection.end_after(80);
  EXPECT_EQ(selection.clip(replay, 0), (Clip{25, 81}));
  selection.end_after(22);
  EXPECT_EQ(selection.clip(replay, 0), (Clip{20, 23}));
  selection.start_at(40);
  EXPECT_EQ(selection.clip(replay, 0), (Clip{40, 60}));
}

}  // namespace
}  // namespace wingmate::app
