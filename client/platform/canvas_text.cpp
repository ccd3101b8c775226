// The canvas's text: measuring, fitting, wrapping and drawing it.
#include "client/platform/canvas.hpp"
#include "shared/core/text.hpp"

namespace wingmate::platform {
namespace {

/// The height of a capital letter, as a share of the font's size.
constexpr float kCapitalShare = 0.66F;
constexpr float kLargestFontPixels = 512;

/// A style, in pixels.
struct Type {
  Fonts& fonts;
  int pixels;
  int spacing;
  bool bold;

  Type(Fonts& all, const TextStyle& style, float scale)
      : fonts(all),
        pixels(static_cast<int>(std::lround(std::clamp(style.size * scale, 1.F, kLargestFontPixels)))),
        spacing(static_cast<int>(std::lround(style.spacing * scale))),
        bold(style.bold) {}

  [[nodiscard]] int advance(char32_t character) const {
    return fonts.glyph(character, pixels, bold).advance + spacing;
  }

  [[nodiscard]] int width(std::u32string_view characters) const {
    int sum = 0;
    for (const char32_t character : characters) sum += advance(character);
    return characters.empty() ? 0 : sum - spacing;
  }

  void fit(std::u32string& characters, int most) {
    const int smallest = pixels * 3 / 4;
    while (pixels > smallest + 1 && width(characters) > most) --pixels;
    int excess = width(characters) - most;
    if (excess <= 0) return;
    for (excess += advance(U'…'); excess > 0 && !characters.empty(); characters.pop_back()) {
      excess -= advance(characters.back());
    }
    characters += U'…';
  }
};

}  // namespace

float Canvas::text(std::string_view utf8, Vec2 anchor, const TextStyle& style) {
  Type type(fonts_, style, scale());
  std::u32string characters = characters_of(utf8);
  if (style.most_width > 0) type.fit(characters, static_cast<int>(style.most_width * scale()));
  const int width = type.width(characters);
  const Vec2 start =
      to_whole_pixels(anchor + Vec2{0, static_cast<float>(type.pixels) / scale() * kCapitalShare / 2});
  const auto write = [&](int shift, Rgba colour) {
    int pen = static_cast<int>(start.x) - width * static_cast<int>(style.align) / 2 + shift;
    for (const char32_t character : characters) {
      const Glyph& glyph = fonts_.glyph(character, type.pixels, type.bold);
      if (!glyph.image.empty()) {
        painter_.copy(glyph.image, pen + glyph.left, static_cast<int>(start.y) + glyph.top + shift,
                      colour.packed());
      }
      pen += glyph.advance + type.spacing;
    }
  };
  if (style.shadow) write(std::max(1, type.pixels / 14), rgb(0).faded(style.colour.alpha * 0.85F));
  write(0, style.colour);
  return static_cast<float>(width) / scale();
}

float Canvas::measure(std::string_view utf8, const TextStyle& style) {
  return static_cast<float>(Type(fonts_, style, scale()).width(characters_of(utf8))) / scale();
}

std::vector<std::string> Canvas::wrap(std::string_view utf8, float width, const TextStyle& style) {
  std::vector<std::string> lines;
  while (!utf8.empty()) {
    std::size_t end = 0;
    while (end < utf8.size() && utf8[end] != '\n') {
      std::size_t next = end + 1;
      while (next < utf8.size() && !starts_character(utf8[next])) ++next;
      if (end > 0 && measure(utf8.substr(0, next), style) > width) {
        if (const std::size_t space = utf8.rfind(' ', end); space != std::string_view::npos && space > 0)
          end = space;
        break;
      }
      end = next;
    }
    lines.emplace_back(utf8.substr(0, end));
    utf8.remove_prefix(end);
    if (utf8.starts_with(' ') || utf8.starts_with('\n')) utf8.remove_prefix(1);
  }
  return lines;
}

}  // namespace wingmate::platform
