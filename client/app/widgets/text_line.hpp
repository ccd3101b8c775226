// One line of text being edited. It is always valid UTF-8, and never cut inside a character.
#pragma once

#include <string>
#include <string_view>

namespace wingmate::app {

class TextLine {
 public:
  TextLine(std::string_view text, std::size_t most_characters) : most_characters_(most_characters) {
    insert(text);
  }

  /// At the caret. What cannot be shown, or does not fit, is dropped.
  void insert(std::string_view text);
  /// What an input method is putting together at the caret. It is no part of the text, and `insert` ends it.
  void compose(std::string_view text);
  void replace(std::string_view text) { *this = {text, most_characters_}; }
  /// Each by one letter with its marks, backwards (-1) or forwards (1).
  void erase(int way);
  void move(int way) { caret_ = neighbour(way); }
  void move_to_end(int way) { caret_ = way < 0 ? 0 : text_.size(); }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t most_characters() const { return most_characters_; }
  [[nodiscard]] std::string_view before_caret() const { return {text_.data(), caret_}; }
  [[nodiscard]] std::string_view after_caret() const { return std::string_view(text_).substr(caret_); }
  [[nodiscard]] const std::string& composition() const { return composition_; }

 private:
  [[nodiscard]] std::size_t neighbour(int way) const;

  std::size_t most_characters_;
  std::string text_;
  std::string composition_;
  std::size_t caret_ = 0;
};

[[nodiscard]] std::size_t count_characters(std::string_view utf8);

}  // namespace wingmate::app
