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
  EXPECT_EQ(machine.pacer.times().buckets, (decltype(TickTimes::buckets){0, 59, 0, 0, 0, 0, 0, 0, 1, 0}));
}

TEST(Pacer, ALongStopNeitherFastForwardsTheGameNorClosesTheDoor) {
  Machine machine;
  machine.work(1, 10s);
  EXPECT_EQ(machine.pacer.due(), machine.now);
  EXPECT_FALSE(machine.pacer.overloaded());
}

TEST(Pacer, ACrowdGetsInAtOnceOnlyWhileThereIsPlentyOfTime) {
  const auto rooms_opened_in_two_seconds = [](Duration work) {
    Machine machine;
    std::size_t rooms = 0;
    for (int tick = -600; tick < 2 * kTicksPerSecond; ++tick) {
      machine.work(1, work);
      if (machine.pacer.admits_more_than(rooms) && tick >= 0) rooms += 8;
    }
    return rooms;
  };
  EXPECT_EQ(rooms_opened_in_two_seconds(8ms), 624);
  EXPECT_EQ(rooms_opened_in_two_seconds(12ms), 32);
  EXPECT_EQ(rooms_opened_in_two_seconds(15ms), 0);
}

TEST(Pacer, OverloadIsDeclaredBeforeTicksRunLateAndEndsWellBelowTheLimit) {
  Machine machine;
  machine.work(600, 13500us);
  EXPECT_FALSE(machine.pacer.overloaded());
  machine.work(120, 15ms);
  EXPECT_TRUE(machine.pacer.overloaded());
  EXPECT_EQ(machine.pacer.times().late, 0);
  machine.work(600, 13500us);
  EXPECT_TRUE(machine.pacer.overloaded());
  machine.work(120, 10ms);
  EXPECT_FALSE(machine.pacer.overloaded());
}

}  // namespace
}  // namespace wingmate::server
