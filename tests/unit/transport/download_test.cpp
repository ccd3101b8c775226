// Downloads keep a link busy and its queue short. All on a virtual clock.
#include <gtest/gtest.h>

#include "tests/unit/transport/slow_link.hpp"

namespace wingmate::transport {
namespace {

/// Enough to keep the link busy for eight seconds.
std::size_t long_download(double kbit) { return static_cast<std::size_t>(kbit * 1000); }

std::string described(const LinkShape& link) {
  return fmt::format("{} kbit/s, {} s of queue, {} ms, seed {}", link.kbit, link.queue_seconds,
                     link.round_trip_ms, link.seed);
}

std::vector<LinkShape> slow_links() {
  std::vector<LinkShape> links;
  for (const double kbit : {64, 256, 1000}) {
    for (const double queue_seconds : {0.3, 3.0}) {
      for (const double round_trip_ms : {2, 30, 200, 400})
        links.push_back(
            {kbit, queue_seconds, round_trip_ms, 0, 0, 0, static_cast<std::uint32_t>(links.size())});
    }
  }
  return links;
}

TEST(Download, TakesLittleMoreThanTheLinksOwnTimeAndQueuesLittle) {
  for (const LinkShape& link : slow_links()) {
    const Download result = download(link, long_download(link.kbit));
    EXPECT_LT(result.over_links_own_time, 1.3) << described(link);
    // One chunk alone takes 80 ms of the slowest link.
    EXPECT_LT(result.mean_wait_ms, link.kbit < 256 ? 170 : 80) << described(link);
  }
}

TEST(Download, DoesNotTakeRandomLossOrJitterForAFullLink) {
  for (LinkShape link : slow_links()) {
    link.loss = 0.02;
    link.jitter_ms = std::min(link.round_trip_ms / 10, 20.0);
    EXPECT_LT(download(link, long_download(link.kbit)).over_links_own_time, 1.3) << described(link);
  }
}

TEST(Download, ReachesTheSpeedOfAFastLinkWithinFourRoundTrips) {
  EXPECT_LT(download({.round_trip_ms = 200}, 400'000).seconds, 0.9);
}

TEST(Download, KeepsItsPaceWhenOthersLengthenTheRoundTrip) {
  EXPECT_LT(
      download({.kbit = 1000, .queue_seconds = 3, .swing_ms = 370}, long_download(1000)).over_links_own_time,
      1.6);
}

TEST(Download, GoesOnAtItsOldSpeedAfterAnOutage) {
  const LinkShape link{.kbit = 256, .round_trip_ms = 200, .outage_seconds = 2};
  EXPECT_LT(download(link, long_download(link.kbit)).seconds, 2 + 1.3 * 8);
}

TEST(Download, BacksOffFromAQueueTooShortToShowAsDelay) {
  const Download result = download({.kbit = 1000, .queue_seconds = 0.02}, long_download(1000));
  EXPECT_LT(result.over_links_own_time, 1.5);
  EXPECT_LT(result.overflowed, 0.4);
}

TEST(Download, GetsThroughALinkThatLosesAQuarterEachWay) {
  EXPECT_LT(download({.round_trip_ms = 1000, .loss = 0.25}, 50'000).seconds, 30);
}

TEST(Download, TheMeasureShowsAQueueThatOthersFill) {
  Pipe pipe{{.kbit = 256, .queue_seconds = 3}, 1};
  for (int chunk = 0; chunk < 200; ++chunk) pipe.carry(Bytes(1000), 0);
  EXPECT_GT(pipe.carry({}, 0), 2.9);
  EXPECT_GT(pipe.overflowed(), 0.5);
}

}  // namespace
}  // namespace wingmate::transport
