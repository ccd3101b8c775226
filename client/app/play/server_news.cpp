#include "client/app/play/server_news.hpp"

#include "shared/core/clock_text.hpp"

namespace wingmate::app {

std::string shutdown_notice(const client::Session& session) {
  if (session.awaits_restart())
    return "The server is restarting. Your game is saved. Waiting " +
           clock_text(session.reconnecting_for().value_or(0));
  const std::optional<protocol::RoomView>& room = session.room();
  if (!room) return {};
  const std::optional<Tick> left = session.time_left(room->closing_in_seconds);
  if (!left) return {};
  return room->resumes ? "The server restarts in " + clock_text(*left) + ". An update may end the game."
                       : "The server shuts down in " + clock_text(*left);
}

std::optional<Tick> unexplained_silence(const client::Session& session) {
  return session.awaits_restart() ? std::nullopt : session.reconnecting_for();
}

}  // namespace wingmate::app
