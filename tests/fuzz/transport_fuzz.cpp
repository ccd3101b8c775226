// Fuzzes all that the transport reads before it knows who sent it, and typed addresses.
#include <cstdlib>

#include "shared/transport/address.hpp"
#include "shared/transport/handshake.hpp"
#include "shared/transport/host.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::transport {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_handshake(ByteView input) {
  static const KeyPair client = throwaway_key_pair();
  static const KeyPair server = throwaway_key_pair();
  static const Challenge challenge = answer_hello(client.public_key, server, "password").value();
  require(!answer_hello(input, server, "password") || input.size() == sizeof(Key));
  require(!answer_welcome(input, client, "password"));
  require(!challenge.is_met_by(input));
  for (const protocol::Channel channel : {protocol::Channel::Fast, protocol::Channel::Control}) {
    Bytes packet(input.begin(), input.end());
    require(!Cipher(challenge.cipher).open(channel, packet));
  }
}

void try_datagram(ByteView input) {
  require(!is_fit_for_enet(input) || !read_status_query(input));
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
  wingmate::transport::try_address({data, size});
  return 0;
}
