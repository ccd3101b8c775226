// A server and its clients on a simulated network with a virtual clock. An hour of play takes seconds,
// and repeats exactly.
#pragma once

#include <functional>
#include <list>
#include <map>

#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "server/session/server.hpp"
#include "tests/support/link_model.hpp"

namespace wingmate::support {

/// Routine packets in one direction, as large as they are on the wire.
struct Traffic {
  std::size_t bytes = 0;
  std::size_t largest = 0;
  std::size_t bulk_bytes = 0;
};

class VirtualNetwork;

/// One player's computer, and its line to the server.
class Machine final : public protocol::ClientLink {
 public:
  Machine(VirtualNetwork& network, client::SessionOptions options, LinkModel model, std::uint32_t seed);

  void open() override;
  void send(protocol::Channel channel, ByteView message) override;
  void close(protocol::Closure why) override;

  /// Its router gives it another port: the old connection silently carries nothing more.
  void rebind() { rebound_ = true; }
  [[nodiscard]] const client::Session& session() const { return *session_; }
  [[nodiscard]] client::Session& session() { return *session_; }
  [[nodiscard]] client::ShownScene shown_scene() const { return session_->flight().shown_scene().value(); }
  [[nodiscard]] client::Report report() const { return session_->report(); }
  [[nodiscard]] Seat seat() const { return session_->seat().value(); }

  LinkModel link;
  protocol::PeerAddress address;
  client::Pilot pilot;
  double frames_per_second = 60;
  double clock_rate = 1;
  bool frozen = false;  ///< It runs no frames.
  bool draws = true;
  picture::Picture picture;  ///< The last that it drew.
  std::function<void()> after_frame;
  /// May change a message on its way up or down, or drop it by returning false.
  std::function<bool(protocol::ClientMessage&)> tamper_up;
  std::function<bool(protocol::ServerMessage&)> tamper_down;
  Traffic up;
  Traffic down;

 private:
  friend class VirtualNetwork;

  void carry(Lane& lane, protocol::Channel channel, std::size_t size, Traffic& traffic,
             std::function<void()> arrive);
  void deliver(Lane& lane) const;
  void run_frame();

  VirtualNetwork& network_;
  Lane upward_;
  Lane downward_;
  protocol::PeerId peer_ = 0;
  std::optional<Time> dialling_since_;
  bool rebound_ = false;
  Time next_frame_;
  Time local_time_;
  std::optional<client::Session> session_;
};

class VirtualNetwork final : public protocol::ServerLink {
 public:
  explicit VirtualNetwork(content::SharedContent content, server::ServerOptions options = {},
                          std::uint32_t seed = 1);

  /// A machine whose player has the server's content, readies up, and wanders.
  Machine& add_player(LinkModel link = {}, std::string code = "");
  Machine& add(client::SessionOptions options, LinkModel link = {});

  void run(double seconds);
  /// The seconds that it took for `done` to hold, or nothing if it did not within `most_seconds`.
  std::optional<double> run_until(const std::function<bool()>& done, double most_seconds);

  /// The server's machine stands still for so long, and gives that time up.
  void stop_server_for(double seconds);

  [[nodiscard]] server::Server& server() { return *server_; }
  /// Puts a new server in the old one's place, whose connections end without a word.
  void replace_server(content::SharedContent content, server::ServerOptions options = {});
  /// The true scene of the room that `machine` is in.
  [[nodiscard]] const sim::Scene& scene_of(const Machine& machine) const;
  [[nodiscard]] Time now() const { return now_; }

  void send(protocol::PeerId peer, protocol::Channel channel, ByteView message) override;
  void close(protocol::PeerId peer, protocol::Closure why) override;

 private:
  friend class Machine;

  struct Peer {
    Machine* machine;
    Time last_heard;
  };

  void run_server_tick();

  content::SharedContent content_;
  Random random_;
  std::unique_ptr<server::Server> server_;
  std::list<Machine> machines_;
  std::map<protocol::PeerId, Peer> peers_;
  protocol::PeerId peers_made_ = 0;
  Time now_;
  Time next_tick_;
  std::uint8_t stops_ = 0;
};

}  // namespace wingmate::support
