// Asks for a line of text: typed, pasted, or picked from keys on the screen with a gamepad or the mouse.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

struct Question {
  std::string title;
  std::string text;
  std::string answer;  ///< To begin with.
  std::size_t most_characters = 0;
  /// Called once the prompt has closed.
  std::function<void(const std::string&)> done;
  /// If it fails, the prompt shows why and stays open.
  std::function<Result<>(const std::string&)> check;
  bool secret = false;
};

void open_prompt(Context& context, Question question);

/// The same as one line at the foot of the present screen, which stays in view. Only a gamepad gets keys.
void open_line(Context& context, Question question);

}  // namespace wingmate::app
