// A session and its connection, worked once a tick with no screen.
#pragma once

#include "client/session/session.hpp"
#include "shared/transport/client_endpoint.hpp"

namespace wingmate::tool {

class Bot {
 public:
  /// A spectator needs no `pilot`.
  Bot(const transport::ClientOptions& link, client::SessionOptions session, client::Pilot pilot = {})
      : endpoint_(link), session_(endpoint_, std::move(session)), pilot_(std::move(pilot)) {}

  void play(Time now) {
    endpoint_.poll(now, session_);
    session_.update(now, pilot_);
    endpoint_.flush();
    session_.flight().draw_offscreen(picture_);
  }

  [[nodiscard]] const client::Session& session() const { return session_; }

 private:
  transport::ClientEndpoint endpoint_;
  client::Session session_;
  client::Pilot pilot_;
  picture::Picture picture_;
};

}  // namespace wingmate::tool
