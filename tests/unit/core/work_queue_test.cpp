#include "shared/core/work_queue.hpp"

#include <gmock/gmock.h>

namespace wingmate {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(WorkQueue, GivesItsItemsInOrderAndRefusesThoseBeyondItsCapacity) {
  WorkQueue<int> queue(2);
  EXPECT_TRUE(queue.put(1));
  EXPECT_TRUE(queue.put(2));
  EXPECT_FALSE(queue.put(3));
  EXPECT_THAT(queue.take(), ElementsAre(1, 2));
  EXPECT_THAT(queue.take(kTickDuration), IsEmpty());
}

TEST(WorkQueue, OnceWaitingHasEndedItStillGivesWhatIsLeft) {
  WorkQueue<int> queue;
  ASSERT_TRUE(queue.put(1));
  queue.end_waiting();
  EXPECT_THAT(queue.take(), ElementsAre(1));
  EXPECT_THAT(queue.take(), IsEmpty());
}

TEST(QueueThread, EndsWhetherItIsAsleepOrAboutToBe) {
  for (int round = 0; round < 2000; ++round) {
    WorkQueue<int> started;
    WorkQueue<int> idle;
    const QueueThread thread(idle, [&](const std::stop_token& stop) {
      EXPECT_TRUE(started.put(1));
      while (!stop.stop_requested()) EXPECT_THAT(idle.take(), IsEmpty());
    });
    EXPECT_THAT(started.take(), ElementsAre(1));
  }
}

}  // namespace
}  // namespace wingmate
