#include "shared/core/rate_limit.hpp"

#include <gtest/gtest.h>

namespace wingmate {
namespace {

TEST(RateLimit, AllowsABurstAndThenOneAnInterval) {
  RateLimit limit{2, std::chrono::seconds(1)};
  const Time start;
  EXPECT_TRUE(limit.take(start));
  EXPECT_TRUE(limit.take(start));
  EXPECT_FALSE(limit.take(start));
  EXPECT_TRUE(limit.take(start + std::chrono::seconds(1)));
  EXPECT_FALSE(limit.take(start + std::chrono::seconds(1)));
}

}  // namespace
}  // namespace wingmate
