// Short messages that show over any screen for a few seconds.
#pragma once

#include <deque>
#include <string>

#include "client/view/theme.hpp"

namespace wingmate::app {

class Toasts {
 public:
  /// A longer one stays longer.
  void show(std::string text, Time now, view::Rgba colour = view::theme::kAccent);
  /// Over a game with no room beside its field, they keep away from the foot, where dialogue is.
  void draw(view::Canvas& canvas, Time now, bool over_game);

 private:
  struct Toast {
    std::string text;
    view::Rgba colour;
    Time until;
  };

  std::deque<Toast> toasts_;
};

}  // namespace wingmate::app
