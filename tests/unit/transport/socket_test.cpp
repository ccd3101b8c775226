// Addresses of both families, and the socket under the transport.
#include <gmock/gmock.h>

#include "shared/system/udp_socket.hpp"

namespace wingmate {
namespace {

std::vector<Datagram> receive_from(const UdpSocket& socket, std::size_t most = 4) {
  std::vector<Datagram> batch(most);
  socket.wait(std::chrono::seconds(5));
  batch.resize(socket.receive(batch));
  return batch;
}

TEST(Ip, TextOfEitherFamilyReadsBackAndANameIsNoAddress) {
  for (const char* text : {"192.0.2.1", "0.0.0.0", "2001:db8::1", "::", "fe80::1%1"})
    EXPECT_EQ(ip_text(parse_ip(text).value()), text);
  EXPECT_EQ(parse_ip("::ffff:192.0.2.1"), Ip::from_v4({192, 0, 2, 1}));
  EXPECT_FALSE(parse_ip("localhost"));
  EXPECT_TRUE(parse_ip("::1")->is_loopback());
  EXPECT_TRUE(parse_ip("127.0.1.1")->is_loopback());
  EXPECT_FALSE(parse_ip("::7f00:1")->is_loopback());
}

TEST(UdpSocket, AnAnswerLeavesFromTheAddressThatWasAsked) {
  for (const char* bind : {"::", "0.0.0.0"}) {
    const UdpSocket server = UdpSocket::open({*parse_ip(bind)}).value();
    const UdpSocket client = UdpSocket::open().value();
    const SocketAddress asked{*parse_ip("127.0.1.1"), server.address().port};
    client.send({{asked}, Bytes{1}});
    server.send({receive_from(server).at(0).route, Bytes{2}});
    const Datagram answer = receive_from(client).at(0);
    EXPECT_EQ(answer.route.remote, asked);
    EXPECT_THAT(answer.bytes(), ::testing::ElementsAre(2));
  }
}

TEST(UdpSocket, ADatagramThatCannotGoDoesNotHoldUpItsBatch) {
  const UdpSocket socket = UdpSocket::open({*parse_ip("127.0.0.1")}).value();
  std::vector<Datagram> batch(100, {{socket.address()}, Bytes{1}});
  batch[0].route.remote.port = 0;
  batch[5].route.remote.port = 0;
  batch[70].route.remote.ip = *parse_ip("::1");
  socket.send(batch);
  EXPECT_EQ(receive_from(socket, 200).size(), 97);
}

}  // namespace
}  // namespace wingmate
