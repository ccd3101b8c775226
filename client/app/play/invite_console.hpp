// Invites for people at a terminal: the words go to the log, and replies come from standard input.
#pragma once

#include <string>

#include "client/app/context.hpp"
#include "client/app/play/match.hpp"

namespace wingmate::app {

class InviteConsole {
 public:
  /// Logs each word and each piece of news once.
  void update(Context& context, Match& match);

 private:
  void read_replies(Context& context, reach::Inviter& inviter);

  std::string word_;
  std::string findings_;
  std::string news_;
  std::string unread_;
};

}  // namespace wingmate::app
