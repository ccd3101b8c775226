// The guest's side of a game over the internet: calls the invite's addresses, and replies if none answers.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "shared/reach/survey.hpp"
#include "shared/transport/client_endpoint.hpp"

namespace wingmate::reach {

/// It keeps one socket, and so one way through the routers, for any number of connections.
class Invitee {
 public:
  /// A guest who gets in sooner than this tells no router or STUN server anything.
  static constexpr Duration kAloneFor = std::chrono::milliseconds(750);
  static constexpr Duration kReplyAfter = std::chrono::milliseconds(2500);
  static constexpr Duration kPatience = std::chrono::minutes(30);

  /// The same `player` with the same invite gets the same port, and so after a crash the hole that the host
  /// has kept open.
  [[nodiscard]] static Result<std::shared_ptr<Invitee>> accept(Invite invite, std::string_view player,
                                                               Helpers helpers);

  [[nodiscard]] const Invite& invite() const { return invite_; }
  /// For an endpoint that this object outlives.
  [[nodiscard]] transport::ClientOptions client_options(std::string password);
  /// Call it after each poll of that endpoint.
  void update(Time now, transport::ClientEndpoint& endpoint);

  /// Only once it is needed. It changes if our addresses do.
  [[nodiscard]] std::optional<Reply> reply() const;
  [[nodiscard]] std::string findings() const { return survey_ ? survey_->findings() : ""; }
  /// Why the host is not likely to be reached, as soon as there is reason to say. Empty until then.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  Invitee(Invite invite, transport::SharedSocket socket, Helpers helpers);

  void hear(const Datagram& datagram);
  [[nodiscard]] std::string find_trouble(const transport::ClientEndpoint& endpoint) const;

  Invite invite_;
  transport::SharedSocket socket_;
  Helpers helpers_;
  std::vector<SocketAddress> candidates_;
  std::optional<Time> began_;
  Duration waited_{};  ///< For the first connection.
  bool knocked_ = false;
  std::optional<Survey> survey_;
  std::string trouble_;
};

}  // namespace wingmate::reach
