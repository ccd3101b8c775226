// The server that runs inside the game's own frame.
#include "server/runtime/local_server.hpp"

#include <gtest/gtest.h>

#include "client/session/session.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::server {
namespace {

TEST(LocalServer, LongFramesAreNotTakenForASlowLink) {
  const content::SharedContent content = support::proving_ground();
  LocalServer server{{content, {.rules = {.fixed_rank = 0, .endless = true}}}};
  const std::unique_ptr<protocol::PolledLink> link = server.make_link();
  client::Session session{*link, {.contents = {content}, .always_ready = true}};
  Time now;
  const auto run_frames = [&](int frames) {
    for (; frames > 0; --frames) {
      now += kTickDuration;
      server.update(now);
      link->poll(now, session);
      session.update(now, [](const client::ShownScene*, Seat) { return sim::Buttons{}; });
    }
  };
  run_frames(120);
  for (int hitch = 0; hitch < 8; ++hitch) {
    now += std::chrono::milliseconds(600);
    run_frames(15);
  }
  run_frames(60);
  EXPECT_EQ(session.flight().state(), client::Flight::State::Flying);
  EXPECT_EQ(session.flight().health().input_delay, 0);
  EXPECT_LT(session.flight().health().ping_ms, 20);
}

}  // namespace
}  // namespace wingmate::server
