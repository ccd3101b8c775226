// Whatever a server sends, a client keeps running or ends with a reason.
#include <cstdlib>

#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "client/session/wanderer.hpp"
#include "tests/fuzz/conversation.hpp"
#include "tests/fuzz/sample_boards.hpp"
#include "tests/support/sortie.hpp"

namespace {

using namespace wingmate;

struct DeafLink final : protocol::ClientLink {
  void open() override {}
  void send(protocol::Channel /*channel*/, ByteView message) override {
    if (message.size() > protocol::kMostPacketBytes) std::abort();
  }
  void close(protocol::Closure /*why*/) override {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const content::SharedContent content = support::proving_ground();
  DeafLink link;
  client::Session session{link, {.contents = {content}, .always_ready = true}};
  const client::Pilot pilot = client::Wanderer{1};
  const auto reader = session.read_boards();
  reader->show({});
  reader->fetch(support::sample_board_row());
  Time now;
  session.on_open();
  support::for_each_message({data, size}, [&](ByteView message) {
    session.on_message(message);
    session.update(now += 2 * kTickDuration, pilot);
    if (session.flight().health().depth > sim::kGuessHorizon) std::abort();
  });
  if (session.closure() && session.problem().empty()) std::abort();
  return 0;
}
