#include "server/web/relay.hpp"

#include <boost/asio/ip/udp.hpp>

#include <map>
#include <thread>

#include "server/web/datagram_stream.hpp"

namespace wingmate::web {
namespace {

using asio::ip::udp;

class ThreadedRelay final : public Relay {
 public:
  ThreadedRelay(const transport::Address& server, const Ip& ip)
      : server_(to_asio(ip), server.port),
        host_(transport::to_string(transport::Address{server.host, server.port})),
        address_{"127.0.0.1", socket_.local_endpoint().port(), server.code} {
    receive();
    thread_ = std::thread([this] { run_until_stopped(io_); });
  }

  ~ThreadedRelay() override {
    io_.stop();
    thread_.join();
  }

  [[nodiscard]] transport::Address address() const override { return address_; }

 private:
  void receive() {
    socket_.async_receive_from(asio::buffer(buffer_), sender_, [this](Error error, std::size_t size) {
      if (!error) stream_of(sender_)->send({buffer_.data(), size});
      receive();
    });
  }

  std::shared_ptr<DatagramStream> stream_of(const udp::endpoint& client) {
    if (auto open = streams_[client].lock()) return open;
    auto stream = std::make_shared<DatagramStream>(Socket(io_), Limits{}, [this, client](ByteView bytes) {
      Error lost;
      socket_.send_to(asio::buffer(bytes.data(), bytes.size()), client, 0, lost);
    });
    stream->connect(server_, host_);
    streams_[client] = stream;
    return stream;
  }

  asio::io_context io_{1};
  udp::socket socket_{io_, {asio::ip::address_v4::loopback(), 0}};
  asio::ip::tcp::endpoint server_;
  std::string host_;
  transport::Address address_;
  std::map<udp::endpoint, std::weak_ptr<DatagramStream>> streams_;
  udp::endpoint sender_;
  std::array<std::uint8_t, Datagram::kCapacity> buffer_{};
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<Relay>> Relay::start(const transport::Address& server) {
  const std::vector<Ip> ips = resolve_host(server.host);
  if (ips.empty()) return fail("{} is not an IP address or a known name", server.host);
  return std::make_unique<ThreadedRelay>(server, ips.front());
}

}  // namespace wingmate::web
