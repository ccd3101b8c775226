// What the game asks of a screen, and the stack on which screens lie.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/app/widgets/gestures.hpp"
#include "client/app/widgets/text_line.hpp"
#include "client/picture/tune.hpp"

namespace wingmate::app {

/// A web page lays a box of its own over this, for the system's keyboard, input methods and clipboard.
struct TextBox {
  TextLine* line;
  platform::Rect place;  ///< As last drawn.
  bool secret;
};

class Screen {
 public:
  virtual ~Screen() = default;

  // Only the top screen gets these.
  /// For the window's title.
  [[nodiscard]] virtual std::string name() = 0;
  virtual void handle(const Gesture& gesture) = 0;
  virtual void draw(platform::Canvas& canvas) = 0;
  [[nodiscard]] virtual bool takes_text() const { return false; }
  [[nodiscard]] virtual std::optional<TextBox> text_box() { return std::nullopt; }

  // Every screen gets these.
  virtual void observe(const SDL_Event& /*event*/) {}
  virtual void update() {}
  /// Stands in for `update`, on another thread, while the frame loop is stuck.
  virtual void coast(Time /*now*/) {}

  /// While a screen has a game under way, that game lies behind all screens in place of the demo.
  [[nodiscard]] virtual bool has_game() const { return false; }
  /// Whether a late frame could cost a life just now.
  [[nodiscard]] virtual bool is_hectic() const { return false; }
  virtual void draw_game(platform::Canvas& /*canvas*/) {}
  [[nodiscard]] virtual picture::Tune game_music() const { return {}; }

  // A web page asks these of a room.
  /// The code by which a link leads back to this seat. Empty for none.
  [[nodiscard]] virtual std::string link_code() const { return {}; }
  /// Whether there is nobody to signal to.
  [[nodiscard]] virtual bool is_solo() const { return false; }
  /// The keys of the person who flies by touch.
  [[nodiscard]] virtual Layout touch_layout() const { return Layout::Keyboard; }
  /// Enters the run so far in the scores.
  virtual void enter_score() {}
};

/// A screen may close itself: it lives on until the next `sweep`.
class ScreenStack {
 public:
  void open(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
  void close_top() {
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
  }
  void close_above(const Screen& screen) {
    while (&top() != &screen) close_top();
  }
  void close(const Screen& screen) {
    close_above(screen);
    close_top();
  }
  void sweep() { closed_.clear(); }

  [[nodiscard]] Screen& top() const { return *open_.back(); }
  [[nodiscard]] Screen* with_game() const {
    const auto found = std::ranges::find_if(open_, &Screen::has_game);
    return found == open_.end() ? nullptr : found->get();
  }

  /// From the bottom up. `visit` may open and close screens.
  void for_each(const auto& visit) {
    for (std::size_t level = 0; level < open_.size(); ++level) visit(*open_[level]);
  }

 private:
  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace wingmate::app
