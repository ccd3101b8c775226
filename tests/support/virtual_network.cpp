#include "tests/support/virtual_network.hpp"

#include "client/session/wanderer.hpp"
#include "shared/protocol/codec.hpp"

namespace wingmate::support {
namespace {

using protocol::Channel;
using protocol::Closure;

constexpr std::chrono::seconds kNoAnswerAfter{4};
constexpr std::chrono::seconds kLostAfter{10};

template <class Message>
bool tampered(Bytes& bytes, Result<Message> message, const std::function<bool(Message&)>& tamper) {
  if (!tamper(message.value())) return false;
  protocol::write_message(bytes, *message);
  return true;
}

server::ServerOptions seeded(server::ServerOptions options, Random& random) {
  options.entropy = [&random] { return random.next(); };
  return options;
}

}  // namespace

Machine::Machine(VirtualNetwork& network, client::SessionOptions options, LinkModel model, std::uint32_t seed)
    : link(model),
      address{fmt::format("host-{}", seed)},
      pilot(client::Wanderer{seed}),
      network_(network),
      upward_(link, Lane::Way::Up, seed),
      downward_(link, Lane::Way::Down, ~seed) {
  next_frame_ = network.now() + from_ms(Random{seed}.between(0, 16));
  session_.emplace(*this, std::move(options));
}

void Machine::carry(Lane& lane, Channel channel, std::size_t size, Traffic& traffic,
                    std::function<void()> arrive) {
  if (channel == Channel::Fast) {
    traffic.bytes += size + kPacketOverhead;
    traffic.largest = std::max(traffic.largest, size);
  } else {
    traffic.bulk_bytes += size;
  }
  lane.send(channel, size, network_.now(), std::move(arrive));
}

void Machine::deliver(Lane& lane) const {
  if (!rebound_) lane.deliver(network_.now());
}

void Machine::open() {
  peer_ = 0;
  rebound_ = false;
  upward_.clear();
  downward_.clear();
  dialling_since_ = network_.now();
}

void Machine::send(Channel channel, ByteView message) {
  Bytes bytes(message.begin(), message.end());
  if (tamper_up && !tampered(bytes, protocol::read_client_message(bytes), tamper_up)) return;
  carry(upward_, channel, bytes.size(), up, [&network = network_, peer = peer_, bytes] {
    const auto found = network.peers_.find(peer);
    if (found == network.peers_.end()) return;
    found->second.last_heard = network.now();
    network.server().on_message(peer, bytes);
  });
}

void Machine::close(Closure why) {
  carry(upward_, Channel::Control, 0, up, [&network = network_, peer = std::exchange(peer_, 0), why] {
    if (network.peers_.erase(peer) > 0) network.server().on_close(peer, why);
  });
}

void Machine::run_frame() {
  const Duration frame = from_ms(1000 / frames_per_second);
  next_frame_ += frame;
  local_time_ += std::chrono::duration_cast<Duration>(frame * clock_rate);
  if (frozen) return;
  const Duration dialled_for = network_.now() - dialling_since_.value_or(network_.now());
  if (dialling_since_ && link.out && dialled_for > kNoAnswerAfter) {
    dialling_since_.reset();
    session_->on_close(Closure::NoAnswer);
  } else if (dialling_since_ && !link.out && dialled_for >= from_ms(2 * link.rtt_ms)) {
    dialling_since_.reset();
    peer_ = ++network_.peers_made_;
    network_.peers_[peer_] = {this, network_.now()};
    network_.server().on_open(peer_, address);
    session_->on_open();
  }
  // A real link is kept alive while a client waits to be let in, and has nothing to say.
  if (const auto peer = network_.peers_.find(peer_);
      peer != network_.peers_.end() && !link.out && session_->standing() == client::Standing::Connecting)
    peer->second.last_heard = network_.now();
  deliver(downward_);
  session_->update(local_time_, pilot);
  if (draws) session_->flight().draw_offscreen(picture);
  if (after_frame) after_frame();
}

VirtualNetwork::VirtualNetwork(content::SharedContent content, server::ServerOptions options,
                               std::uint32_t seed)
    : random_(seed) {
  replace_server(std::move(content), std::move(options));
}

void VirtualNetwork::replace_server(content::SharedContent content, server::ServerOptions options) {
  peers_.clear();
  content_ = std::move(content);
  server_ = std::make_unique<server::Server>(*this, content_, seeded(std::move(options), random_));
}

Machine& VirtualNetwork::add(client::SessionOptions options, LinkModel link) {
  return machines_.emplace_back(*this, std::move(options), link, random_.next());
}

Machine& VirtualNetwork::add_player(LinkModel link, std::string code) {
  return add({.code = std::move(code), .contents = {content_}, .always_ready = true}, link);
}

const sim::Scene& VirtualNetwork::scene_of(const Machine& machine) const {
  const server::Room* room = server_->find_room(machine.session().code());
  if (room == nullptr) throw std::logic_error("the machine is in no room");
  return room->scene();
}

void VirtualNetwork::send(protocol::PeerId peer, Channel channel, ByteView message) {
  Machine& machine = *peers_.at(peer).machine;
  Bytes bytes(message.begin(), message.end());
  if (machine.peer_ != peer) return;
  if (machine.tamper_down && !tampered(bytes, protocol::read_server_message(bytes), machine.tamper_down))
    return;
  machine.carry(machine.downward_, channel, bytes.size(), machine.down, [&machine, peer, bytes] {
    if (machine.peer_ == peer) machine.session_->on_message(bytes);
  });
}

void VirtualNetwork::close(protocol::PeerId peer, Closure why) {
  Machine& machine = *peers_.at(peer).machine;
  peers_.erase(peer);
  machine.carry(machine.downward_, Channel::Control, 0, machine.down, [&machine, peer, why] {
    if (machine.peer_ == peer) machine.session_->on_close(why);
  });
}

void VirtualNetwork::run_server_tick() {
  next_tick_ += kTickDuration;
  for (Machine& machine : machines_) machine.deliver(machine.upward_);
  std::erase_if(peers_, [&](const auto& peer) {
    const bool lost = now_ - peer.second.last_heard > kLostAfter;
    if (lost) server().on_close(peer.first, Closure::Lost);
    return lost;
  });
  server().tick(now_);
}

std::optional<double> VirtualNetwork::run_until(const std::function<bool()>& done, double most_seconds) {
  const Time start = now_;
  while (!done()) {
    if (now_ - start >= Seconds(most_seconds)) return std::nullopt;
    now_ = next_tick_;
    for (const Machine& machine : machines_) now_ = std::min(now_, machine.next_frame_);
    if (now_ == next_tick_) run_server_tick();
    for (Machine& machine : machines_) {
      if (now_ == machine.next_frame_) machine.run_frame();
    }
  }
  return Seconds(now_ - start).count();
}

void VirtualNetwork::stop_server_for(double seconds) {
  next_tick_ += std::chrono::duration_cast<Duration>(Seconds(seconds));
  server().set_headroom({.stops = ++stops_});
}

void VirtualNetwork::run(double seconds) {
  run_until([] { return false; }, seconds);
}

}  // namespace wingmate::support
