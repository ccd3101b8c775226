#include "server/web/datagram_stream.hpp"

namespace wingmate::web {

DatagramStream::DatagramStream(Socket socket, const Limits& limits, Receiver receiver)
    : stream_(std::move(socket)),
      limits_(limits),
      receiver_(std::move(receiver)),
      timer_(stream_.get_executor()) {
  stream_.binary(true);
  stream_.auto_fragment(false);
  stream_.read_message_max(Datagram::kCapacity);
  stream_.control_callback([this](auto /*kind*/, auto /*payload*/) {
    if (!limits_.messages.take(Clock::now())) close();
  });
}

void DatagramStream::accept(const Request& upgrade) {
  watch();
  stream_.async_accept(upgrade, [self = shared_from_this()](Error error) { self->begin(error); });
}

void DatagramStream::connect(const asio::ip::tcp::endpoint& server, const std::string& host) {
  watch();
  stream_.next_layer().async_connect(server, [this, self = shared_from_this(), host](Error unreached) {
    if (unreached) return close();
    tune(stream_.next_layer());
    stream_.async_handshake(host, kWebSocketPath, [self](Error error) { self->begin(error); });
  });
}

void DatagramStream::send(ByteView datagram) {
  if (queue_.size() >= limits_.most_queued) return;
  queue_.emplace_back(datagram.begin(), datagram.end());
  if (is_open_ && queue_.size() == 1) write();
}

void DatagramStream::begin(Error error) {
  if (error) return close();
  is_open_ = true;
  read();
  if (!queue_.empty()) write();
}

void DatagramStream::read() {
  stream_.async_read(message_, Transferred([this, self = shared_from_this()](Error error, std::size_t size) {
                       heard_at_ = Clock::now();
                       if (error || !stream_.got_binary() || !limits_.messages.take(heard_at_))
                         return close();
                       receiver_({static_cast<const std::uint8_t*>(message_.data().data()), size});
                       message_.clear();
                       read();
                     }));
}

void DatagramStream::write() {
  const Transferred written = [this, self = shared_from_this()](Error error, std::size_t /*size*/) {
    if (error) return close();
    wrote_at_ = Clock::now();
    queue_.pop_front();
    if (!queue_.empty()) write();
  };
  stream_.async_write(asio::buffer(queue_.front()), written);
}

/// A game speaks both ways several times a second. So this one rule ends a peer that is silent, one that does
/// not read, and one to which the game has nothing to say.
void DatagramStream::watch() {
  const Time deadline = std::min(heard_at_, wrote_at_) + limits_.patience;
  if (Clock::now() >= deadline) return close();
  timer_.expires_at(deadline);
  timer_.async_wait([weak = weak_from_this()](Error cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->watch();
  });
}

void DatagramStream::close() { cut_off(stream_.next_layer()); }

}  // namespace wingmate::web
