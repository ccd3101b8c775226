// Sets the words of a line side by side, in whole pixels.
#pragma once

#include <tuple>

#include "client/platform/fonts.hpp"
#include "client/platform/recent.hpp"

namespace wingmate::platform {

/// A text style, in pixels.
struct Type {
  int pixels = 0;
  int spacing = 0;
  bool bold = false;

  auto operator<=>(const Type&) const = default;  // NOLINT(modernize-use-nullptr): misread by clang-tidy 14
};

struct SetWord : WordAt {
  int left = 0;
  int width = 0;
};

struct SetLine {
  std::vector<SetWord> words;
  int width = 0;
};

class Typesetter {
 public:
  explicit Typesetter(Fonts& fonts);

  /// A character that no font has is set as "?". The result lasts until the next call.
  [[nodiscard]] const SetLine& set(std::string_view text, Type type);
  /// From the line's left end to a caret that follows `before`.
  [[nodiscard]] int caret(std::string_view text, std::string_view before, Type type);

 private:
  [[nodiscard]] std::vector<WordAt> drawable_words(std::string_view text, Type type);
  [[nodiscard]] float width(const Word& word, Type type);
  [[nodiscard]] float gap(const Word& left, const Word& right, Type type);

  Fonts& fonts_;
  Recent<std::tuple<Type, std::string>, SetLine> lines_;
};

}  // namespace wingmate::platform
