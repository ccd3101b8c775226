#include "shared/reach/port_mapper.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "tests/support/eventually.hpp"
#include "tests/unit/reach/examples.hpp"

namespace wingmate::reach {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// What a pretended router will say, and what it has been asked.
struct RouterState {
  Ip outside = at("203.0.113.7").ip;
  Result<Lease> grant = Lease{30000, 20min};
  std::shared_future<void> unmapping_hangs_until;
  std::atomic<int> requests = 0;
  std::atomic<int> open_port = 0;
  std::atomic<int> wanted_port = 0;
  std::atomic<std::chrono::seconds> wanted_length;
};

class PretendedRouter final : public Router {
 public:
  explicit PretendedRouter(std::shared_ptr<RouterState> state) : state_(std::move(state)) {}

  Result<Ip> outside_ip() override { return state_->outside; }
  Result<Lease> map(std::uint16_t /*port*/, const Lease& wanted) override {
    state_->wanted_port = wanted.outside_port;
    state_->wanted_length = wanted.length;
    if (state_->grant) state_->open_port = state_->grant->outside_port;
    ++state_->requests;
    return state_->grant;
  }
  void unmap(std::uint16_t /*port*/, std::uint16_t outside_port) override {
    if (state_->unmapping_hangs_until.valid()) state_->unmapping_hangs_until.wait();
    if (outside_port == state_->open_port) state_->open_port = 0;
  }

 private:
  std::shared_ptr<RouterState> state_;
};

RouterFinder finder_of(const std::shared_ptr<RouterState>& state) {
  return [state] { return std::make_unique<PretendedRouter>(state); };
}

struct Mapper : testing::Test {
  std::shared_ptr<RouterState> router = std::make_shared<RouterState>();
  std::vector<RouterFinder> finders{finder_of(router)};
  SocketAddress listening = at("::");
  std::optional<PortMapper> mapper;

  Mapping start() {
    mapper.emplace(listening, finders);
    eventually([&] { return mapper->mapping().has_value(); });
    return mapper->mapping().value();
  }
  std::string failure() {
    const Mapping mapping = start();
    return mapping ? "no failure" : mapping.error();
  }
};

TEST_F(Mapper, AMappingIsLeasedForAtMostAnHourAndRemovedAtTheEnd) {
  EXPECT_EQ(start(), at("203.0.113.7", 30000));
  EXPECT_LE(router->wanted_length.load(), 1h);
  EXPECT_GT(router->wanted_length.load(), 0s);
  mapper.reset();
  await_unmapping(30s);
  EXPECT_EQ(router->open_port, 0);
}

TEST_F(Mapper, ARenewalAsksForThePortThatWasGranted) {
  router->grant = Lease{30000, 2s};
  ASSERT_TRUE(start());
  ASSERT_TRUE(eventually([&] { return router->requests >= 2; }));
  EXPECT_EQ(router->wanted_port, 30000);
}

TEST_F(Mapper, ARouterBehindAnotherIsAskedForNoPort) {
  for (const char* outside :
       {"192.168.0.2", "10.1.2.3", "172.31.0.1", "100.64.1.2", "0.0.0.0", "127.0.0.1", "2001:db8::1"}) {
    router->outside = at(outside).ip;
    EXPECT_THAT(failure(), HasSubstr("behind another")) << outside;
  }
  EXPECT_EQ(router->requests, 0);
}

TEST_F(Mapper, AServerOnLoopbackOpensNothing) {
  listening = at("127.0.0.1");
  EXPECT_THAT(failure(), HasSubstr("does not listen"));
  EXPECT_EQ(router->requests, 0);
}

TEST_F(Mapper, APortThatWouldStayOpenTooLongIsGivenBack) {
  router->grant = Lease{30000, std::chrono::seconds::max()};
  EXPECT_THAT(failure(), HasSubstr("too long"));
  EXPECT_EQ(router->open_port, 0);
}

TEST_F(Mapper, ARefusalIsReportedUnlessTheNextProtocolSucceeds) {
  router->grant = fail("the router refused");
  finders.emplace_back([] { return nullptr; });
  EXPECT_THAT(failure(), HasSubstr("refused"));
  finders.push_back(finder_of(std::make_shared<RouterState>()));
  EXPECT_TRUE(start());
}

TEST_F(Mapper, QuittingDoesNotHangOnADeadRouter) {
  std::promise<void> revived;
  router->unmapping_hangs_until = revived.get_future();
  ASSERT_TRUE(start());
  mapper.reset();
  await_unmapping(10ms);
  EXPECT_EQ(router->open_port, 30000);
  revived.set_value();
  await_unmapping(30s);
}

}  // namespace
}  // namespace wingmate::reach
