// A server whose machine cannot keep up gives time up. That is no fault of any link.
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

struct Trouble {
  int stops;
  double stop_seconds;
  double seconds_between;
};

TEST(SlowServer, IsNotTakenForASlowLinkAndPlayGoesOnOnceItIsWell) {
  for (const Trouble trouble :
       {Trouble{20, 0.45, 0.05}, {10, 0.45, 0.5}, {60, 0.3, 0.2}, {6, 1.5, 0.1}, {900, 0.01, 0.025}}) {
    SCOPED_TRACE(testing::Message() << trouble.stops << " stops of " << trouble.stop_seconds << " s");
    Pair pair({.rtt_ms = 30}, endless(0));
    const auto delay = [&] { return pair.first.session().flight().health().input_delay; };
    Tick most_delay = 0;
    for (int stop = 0; stop < trouble.stops; ++stop) {
      pair.network.stop_server_for(trouble.stop_seconds);
      pair.network.run(trouble.stop_seconds + trouble.seconds_between);
      most_delay = std::max(most_delay, delay());
    }
    EXPECT_LE(most_delay, 12);

    pair.network.run(3);
    EXPECT_LE(delay(), 1);
    const client::Report before = pair.first.report();
    pair.network.run(2);
    const client::Report after = pair.first.report();
    EXPECT_TRUE(is_flying(pair.network, pair.first));
    EXPECT_EQ(after.stalls, before.stalls);
    EXPECT_EQ(after.covered_ticks, before.covered_ticks);
    EXPECT_EQ(after.unseen_hits + after.desyncs, 0);
  }
}

}  // namespace
}  // namespace wingmate::support
