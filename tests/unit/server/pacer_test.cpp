#include "server/runtime/pacer.hpp"

#include <gtest/gtest.h>

namespace wingmate::server {
namespace {

using namespace std::chrono_literals;

struct Machine {
  void work(int ticks, Duration each) {
    for (; ticks > 0; --ticks) {
      const Time began = std::max(now, pacer.due());
      now = began + each;
      pacer.record_tick(began, now);
    }
  }

  Pacer pacer{kUsualMostLoad};
  Time now;
};

TEST(Pacer, TicksMissedInAShortStopAreMadeUpAndCountedLate) {
  Machine machine;
  machine.work(1, 50ms);
  machine.work(59, 1ms);
  EXPECT_EQ(machine.pacer.due(), Time{} + 60 * kTickDuration);
  EXPECT_EQ(machine.pacer.times().late, 3);
  EXPECT_EQ(machine.pacer.stops(machine.now), 0);
  EXPECT_EQ(machine.pacer.times().buckets, (decltype(TickTimes::buckets){0, 59, 0, 0, 0, 0, 0, 0, 1, 0}));
}

TEST(Pacer, ALongStopNeitherFastForwardsTheGameNorClosesTheDoor) {
  Machine machine;
  machine.work(1, 10s);
  EXPECT_EQ(machine.pacer.due(), machine.now);
  EXPECT_EQ(machine.pacer.stops(machine.now), 1);
  EXPECT_FALSE(machine.pacer.overloaded());
}

TEST(Pacer, AStopBetweenTicksCountsOnceFromTheTickThatEndsIt) {
  Machine machine;
  for (int stop = 1; stop <= 300; ++stop) {
    machine.now += 1s;
    ASSERT_EQ(machine.pacer.stops(machine.now), stop % 256);
    machine.work(1, 1ms);
    ASSERT_EQ(machine.pacer.stops(machine.now), stop % 256);
  }
}

TEST(Pacer, ACrowdIsLetInUntilTheMachineIsFullAndNoTickIsLate) {
  for (const Duration cost_of_room : {10us, 25us, 60us}) {
    Machine machine;
    std::size_t rooms = 0;
    for (int tick = 0; tick < 12 * kTicksPerSecond; ++tick) {
      rooms = std::max(rooms, machine.pacer.headroom(rooms, 1).rooms);
      machine.work(1, cost_of_room * static_cast<int>(rooms));
    }
    EXPECT_NEAR(machine.pacer.times().load, kUsualMostLoad, 0.05) << rooms;
    EXPECT_EQ(machine.pacer.times().late, 0) << rooms;
  }
}

/// A crowd arrives at once. Its rooms take 10 us in their first seconds, and 16 once their fights are on.
Machine after_a_crowd(bool looks_ahead) {
  Machine machine;
  std::size_t rooms = 0;
  for (int tick = 0; tick < 40 * kTicksPerSecond; ++tick) {
    const double grown = std::clamp((tick - 12.0 * kTicksPerSecond) / (10 * kTicksPerSecond), 0.0, 1.0);
    const Duration cost_of_room = 10us + std::chrono::duration_cast<Duration>(grown * 6us);
    const Headroom headroom = machine.pacer.headroom(rooms, looks_ahead ? Seconds(16us) / cost_of_room : 1);
    if (!headroom.overloaded) rooms = std::max(rooms, headroom.rooms);
    machine.work(1, cost_of_room * static_cast<int>(rooms));
  }
  return machine;
}

TEST(Pacer, ACrowdIsLetInByWhatItsRoomsWillCostAndNotByTheirQuietStart) {
  const TickTimes times = after_a_crowd(true).pacer.times();
  EXPECT_NEAR(times.load, kUsualMostLoad, 0.05);
  EXPECT_EQ(times.late, 0);
  EXPECT_GT(after_a_crowd(false).pacer.times().late, 10 * kTicksPerSecond);
}

TEST(Pacer, QuietRoomsThatWillBeTooManyCloseTheDoor) {
  Machine machine;
  Headroom headroom;
  for (int tick = 0; tick < 20 * kTicksPerSecond; ++tick) {
    headroom = machine.pacer.headroom(800, 1.5);
    machine.work(1, 9ms);
  }
  EXPECT_LT(machine.pacer.times().load, kUsualMostLoad);
  EXPECT_TRUE(headroom.overloaded);
}

TEST(Pacer, OverloadIsDeclaredBeforeTicksRunLateAndEndsWellBelowTheLimit) {
  Machine machine;
  machine.work(600, 11ms);
  EXPECT_FALSE(machine.pacer.overloaded());
  machine.work(120, 13ms);
  EXPECT_TRUE(machine.pacer.overloaded());
  EXPECT_EQ(machine.pacer.times().late, 0);
  machine.work(600, 11ms);
  EXPECT_TRUE(machine.pacer.overloaded());
  machine.work(120, 9ms);
  EXPECT_FALSE(machine.pacer.overloaded());
}

TEST(Pacer, LateTicksCloseTheDoorOfABusyMachineButNotOfAnIdleOne) {
  for (const Duration usual : {1ms, 9ms}) {
    Machine machine;
    for (int round = 0; round < 20; ++round) {
      machine.work(1, 20ms);
      machine.work(29, usual);
    }
    EXPECT_LT(machine.pacer.times().load, kUsualMostLoad);
    EXPECT_EQ(machine.pacer.overloaded(), usual == 9ms);
  }
}

TEST(Pacer, OnlyAMachineWithNoTimeLeftIsBehind) {
  Machine machine;
  machine.work(600, 15ms);
  EXPECT_FALSE(machine.pacer.headroom(1, 1).behind);
  machine.work(120, 20ms);
  EXPECT_TRUE(machine.pacer.headroom(1, 1).behind);
}

TEST(Pacer, AMachineStaysCrowdedUntilItHasFarLessToDo) {
  Machine machine;
  for (const auto& [each, crowded] : {std::pair{7ms, false}, {10ms, true}, {7ms, true}, {4ms, false}}) {
    machine.work(600, each);
    EXPECT_EQ(machine.pacer.headroom(1, 1).crowded, crowded) << each.count();
  }
}

}  // namespace
}  // namespace wingmate::server
