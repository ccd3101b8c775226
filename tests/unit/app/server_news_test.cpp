#include "client/app/play/server_news.hpp"

#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"

namespace wingmate::app {
namespace {

TEST(ServerNews, ASilenceIsPointedOutUnlessTheServerSaidThatItWouldRestart) {
  support::Pair pair;
  pair.second.link.out = true;
  pair.network.run(1);
  pair.network.server().drain(pair.network.now() + std::chrono::seconds(5), true);
  pair.network.run(0.5);
  EXPECT_THAT(shutdown_notice(pair.first.session()), testing::StartsWith("The server restarts in 0:05"));
  pair.first.link.out = true;
  pair.network.run(10);
  EXPECT_THAT(shutdown_notice(pair.first.session()), testing::HasSubstr("is saved. Waiting 1:2"));
  EXPECT_FALSE(unexplained_silence(pair.first.session()));
  EXPECT_EQ(shutdown_notice(pair.second.session()), "");
  EXPECT_TRUE(unexplained_silence(pair.second.session()));
}

}  // namespace
}  // namespace wingmate::app
