// What connections share to save time: an ENet host for `Fast` packets, and for bots a socket.
#include <gmock/gmock.h>

#include "shared/transport/enet_peer.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::transport {
namespace {

Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

TEST(FastChannel, EachConnectionNumbersItsOwnPacketsAndDropsItsOwnRepeats) {
  FastChannel busy_sender;
  FastChannel busy_receiver;
  FastChannel quiet_sender;
  FastChannel quiet_receiver;
  const Bytes packet = bytes_of("fire");
  const Bytes first = copy_of(quiet_sender.wrap(packet));
  // Enough for the 16-bit numbers to start again.
  for (int count = 0; count < 66'000; ++count)
    ASSERT_TRUE(busy_receiver.unwrap(busy_sender.wrap(packet))) << count;
  const Bytes second = copy_of(quiet_sender.wrap(packet));

  EXPECT_EQ(copy_of(quiet_receiver.unwrap(second).value()), packet);
  EXPECT_EQ(copy_of(quiet_receiver.unwrap(first).value()), packet);
  EXPECT_TRUE(busy_receiver.unwrap(busy_sender.wrap(packet)));
  EXPECT_FALSE(quiet_receiver.unwrap(first));
}

TEST(FastChannel, NoDamagedPacketOfOneConnectionAffectsAnother) {
  FastChannel sender;
  FastChannel receiver;
  const Bytes good = copy_of(FastChannel().wrap(bytes_of("x")));
  for (std::size_t at = 0; at < good.size(); ++at) {
    for (int value = 0; value <= UINT8_MAX; ++value) {
      Bytes damaged = good;
      damaged[at] = value;
      std::ignore = FastChannel().unwrap(damaged);
      ASSERT_EQ(copy_of(receiver.unwrap(sender.wrap(bytes_of("mine"))).value()), bytes_of("mine"));
    }
  }
}

TEST(FastChannel, AHandlerMayAnswerBeforeItHasReadThePacket) {
  FastChannel channel;
  const ByteView packet = channel.unwrap(FastChannel().wrap(bytes_of("question"))).value();
  std::ignore = channel.wrap(bytes_of("an answer"));
  EXPECT_EQ(copy_of(packet), bytes_of("question"));
}

TEST(SharedPort, DatagramsOfOneSizeArriveApartAndInOrder) {
  const UdpSocket receiver = UdpSocket::open({kLoopback}).value();
  std::vector<Datagram> sent;
  for (std::uint8_t number = 0; number < 100; ++number)
    sent.emplace_back(Route{receiver.address()}, Bytes(number < 70 ? 40 : number / 4 % 3, number));
  open_socket().value()->send(sent);
  for (const Datagram& expected : sent) {
    Datagram arrived;
    receiver.wait(std::chrono::seconds(5));
    ASSERT_EQ(receiver.receive({&arrived, 1}), 1);
    EXPECT_EQ(copy_of(arrived.bytes()), copy_of(expected.bytes()));
  }
}

TEST(SharedPort, EachClientHearsOnlyItsOwnAndOutlivesItsNeighbours) {
  Rig rig;
  const auto port = std::make_shared<SharedPort>(open_socket("127.0.0.1").value());
  const auto until = [&](const std::function<bool()>& done) {
    return rig.until([&] {
      port->flush();
      port->receive();
      return done();
    });
  };
  // One at a time, so that the server lists them in this order.
  for (std::size_t count = 1; count <= 3; ++count) {
    rig.dial({.port = port});
    ASSERT_TRUE(until([&] { return rig.opened.size() == count; }));
  }
  rig.clients.pop_front();
  ASSERT_TRUE(until([&] { return rig.closures.contains(rig.opened[0]); }));

  rig.server->send(rig.opened[1], Channel::Fast, bytes_of("second"));
  rig.server->send(rig.opened[2], Channel::Fast, bytes_of("third"));
  rig.server->send(rig.opened[2], Channel::Control, bytes_of("third"));
  ASSERT_TRUE(until([&] { return rig.clients.back().messages.size() == 2; }));
  EXPECT_THAT(rig.clients.front().messages, ::testing::ElementsAre(bytes_of("second")));
  EXPECT_THAT(rig.clients.back().messages, ::testing::Each(bytes_of("third")));
}

}  // namespace
}  // namespace wingmate::transport
