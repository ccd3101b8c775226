// Whatever clients send, the server keeps ticking and answers only with messages that a client accepts.
#include <cstdlib>

#include "server/session/server.hpp"
#include "shared/protocol/codec.hpp"
#include "tests/fuzz/conversation.hpp"
#include "tests/fuzz/sample_boards.hpp"
#include "tests/support/sortie.hpp"

namespace {

using namespace wingmate;

struct CheckingLink final : protocol::ServerLink {
  void send(protocol::PeerId /*peer*/, protocol::Channel channel, ByteView message) override {
    const bool too_large = channel == protocol::Channel::Fast && message.size() > protocol::kMostPacketBytes;
    if (too_large || !protocol::read_server_message(message)) std::abort();
  }
  void close(protocol::PeerId /*peer*/, protocol::Closure /*why*/) override {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const content::SharedContent content = support::proving_ground();
  constexpr protocol::PeerId kPeers = 3;
  CheckingLink link;
  server::Server server{link,
                        content,
                        {.keep_run = [](const server::JudgedRun& /*run*/) {},
                         .campaign = content,
                         .read_boards = support::sample_board_answer,
                         .entropy = [random = Random{}]() mutable { return random.next(); }}};
  Time now;
  protocol::PeerId speaker = 0;
  server.on_open(speaker, {});
  // An empty message passes the word to the next peer, and a single high byte breaks its connection.
  support::for_each_message({data, size}, [&](ByteView message) {
    if (message.empty()) {
      server.on_open(++speaker %= kPeers, {});
    } else if (message.size() == 1 && message[0] > 0x7f) {
      server.on_close(speaker, protocol::Closure::Lost);
    } else {
      server.on_message(speaker, message);
    }
    server.tick(now += kTickDuration);
  });
  server.close_all();
  return 0;
}
