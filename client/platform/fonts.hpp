// Glyphs in the game's face, or else in whichever installed font has the character.
#pragma once

#include <memory>
#include <string>

#include "client/platform/image.hpp"
#include "shared/core/result.hpp"

namespace wingmate::platform {

struct Glyph {
  Image image;   ///< White. Empty for a space.
  int left = 0;  ///< From the pen to the image.
  int top = 0;   ///< From the baseline to the image.
  int advance = 0;
};

/// The characters of UTF-8 text, with accents composed. Bytes that are not UTF-8 are left out.
[[nodiscard]] std::u32string characters_of(std::string_view text);

class Fonts {
 public:
  [[nodiscard]] static Result<Fonts> open();

  Fonts(Fonts&&) noexcept;
  ~Fonts();

  /// A character that no font has is drawn as "?". The result lasts until the next call.
  [[nodiscard]] const Glyph& glyph(char32_t character, int pixels, bool bold);

 private:
  struct State;

  explicit Fonts(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace wingmate::platform
