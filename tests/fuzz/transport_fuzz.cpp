// Fuzzes what the transport reads from strangers, what ENet reads from a client that is in, and typed
// addresses.
#include <cstdlib>

#include "shared/transport/address.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/reliable_channels.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::transport {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_handshake(ByteView input) {
  static const KeyPair client = throwaway_key_pair();
  static const KeyPair server = throwaway_key_pair();
  static const Challenge challenge =
      answer_hello(client.public_key, 0, throwaway_key_pair(), server, "password").value();
  static const CookieMaker cookies;
  if (const auto hello = from_wire<Hello>(input)) {
    require(!cookies.accepts(*hello, {}, Time{}));
    std::ignore = answer_hello(hello->client_key, 0, server, server, "password");
  }
  if (const auto welcome = from_wire<Welcome>(input)) require(!answer_welcome(*welcome, client, "password"));
  require(!challenge.answer_proof(input));
  require(slot_of(input).value_or(0) < kSlots);
  Bytes datagram(input.begin(), input.end());
  require(!Cipher(challenge.cipher).open(datagram));
}

/// The input is datagrams, each after a byte with its size. They meet a server in the middle of a download.
void try_enet(ByteView input) {
  ReliableChannels server{
      [](ByteView datagram) { require(datagram.size() <= kMostPayloadBytes); }, kToClient, kToServer, {}};
  FastChannel fast;
  server.send(protocol::Channel::Bulk, Bytes(20'000));
  server.send(protocol::Channel::Control, Bytes(10));
  for (Time now; !input.empty(); now += 4 * kTickDuration) {
    server.flush(now);
    const ByteView datagram = input.subspan(1, std::min<std::size_t>(input[0], input.size() - 1));
    input = input.subspan(1 + datagram.size());
    require(fast.unwrap(datagram).value_or(ByteView{}).size() <= datagram.size());
    server.take_datagram(datagram);
    for (const Bytes& message : server.receive(now).messages)
      require(message.size() <= protocol::kMostPacketBytes);
  }
  // Connections share an ENet host, in which nothing of this one's may be left.
  const Bytes packet{1, 2, 3};
  require(std::ranges::equal(FastChannel().unwrap(FastChannel().wrap(packet)).value(), packet));
}

void try_datagram(ByteView input) {
  require(!read_status_query(input) || mark_of(input) == Mark::Status);
  if (const auto token = read_status_query(input)) require(status_reply({*token}).size() <= input.size());
  if (const auto reply = read_status_reply(input))
    require(status_reply(*reply).size() <= status_query(0).size());
}

void try_address(ByteView input) {
  const auto address = parse_address(std::string(input.begin(), input.end()));
  if (address) require(parse_address(to_string(*address)) == address);
}

}  // namespace
}  // namespace wingmate::transport

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  wingmate::transport::try_handshake({data, size});
  wingmate::transport::try_datagram({data, size});
  wingmate::transport::try_enet({data, size});
  wingmate::transport::try_address({data, size});
  return 0;
}
