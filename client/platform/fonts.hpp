// Words shaped in the game's face, or else in whichever other font has their characters.
#pragma once

#include <memory>
#include <optional>

#include "client/platform/image.hpp"
#include "client/platform/words.hpp"
#include "shared/core/result.hpp"

namespace wingmate::platform {

/// The picture of a word.
struct Ink {
  Image image;   ///< White. Empty for a space.
  int left = 0;  ///< From the pen to the image.
  int top = 0;   ///< From the baseline to the image.
};

class Fonts {
 public:
  [[nodiscard]] static Result<Fonts> open();

  Fonts(Fonts&&) noexcept;
  ~Fonts();

  /// How far the word moves the pen, as a share of the font's size. None if no one font has all of it.
  [[nodiscard]] std::optional<float> ems(const Word& word, bool bold);
  /// The result lasts until the next call.
  [[nodiscard]] const Ink& ink(const Word& word, int pixels, bool bold);

 private:
  struct State;

  explicit Fonts(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace wingmate::platform
