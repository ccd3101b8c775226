// MinGW's runtime needs help with this: see shared/system/windows/thread_locals.cpp.
#include <gtest/gtest.h>

#include <thread>

namespace wingmate {
namespace {

thread_local int thread_mark = 0;

struct Witness {
  int& mark_at_the_end;

  ~Witness() { mark_at_the_end = thread_mark; }
};

TEST(ThreadLocal, AThreadsMemoryOutlastsItsDestructors) {
  int mark_at_the_end = 0;
  std::thread([&] {
    thread_mark = 7;
    thread_local const Witness witness{mark_at_the_end};
  }).join();
  EXPECT_EQ(mark_at_the_end, 7);
}

}  // namespace
}  // namespace wingmate
