#include "client/platform/fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "client/platform/browser_text.hpp"
#include "client/platform/font_files.hpp"
#include "client/platform/owned.hpp"
#include "client/platform/recent.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::platform {
namespace {

constexpr std::size_t kWidthsKept = 4096;
constexpr std::size_t kInkBytesKept = 8 << 20;
/// Widths are taken at this size, where SDL's whole pixels are fine enough, and scaled.
constexpr int kMeasuringPixels = 1024;
/// SDL tells only the box round a word's ink, not where the pen began or ended. With an em space on each
/// side for the ink to reach into, the box is the pen's.
constexpr std::string_view kEmSpace = "\u2003";

/// Sets the font up for this word, and gives the text to pass to SDL.
std::string prepare(TTF_Font* font, const Word& word, int pixels) {
  const auto letter = [&](int shift) { return static_cast<char>(word.script >> shift); };
  TTF_SetFontScriptName(font, std::array{letter(24), letter(16), letter(8), letter(0), '\0'}.data());
  TTF_SetFontDirection(font, word.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontSize(font, pixels);
  return fmt::format("{0}{1}{0}", kEmSpace, word.text);
}

float padded_ems(TTF_Font* font, const Word& word) {
  int width = 0;
  TTF_SizeUTF8(font, prepare(font, word, kMeasuringPixels).c_str(), &width, nullptr);
  return static_cast<float>(width) / kMeasuringPixels;
}

PixelBox inked_box(const Bitmap& bitmap) {
  PixelBox box{bitmap.width, bitmap.height, 0, 0};
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      if (bitmap.at(x, y) != 0)
        box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
    }
  }
  return box;
}

/// SDL's picture is one line of the font high, but grows to hold accents that reach beyond it, and does not
/// say which way. Ink at its top means that it grew upwards, by whatever the letters' tails do not explain.
int baseline_row(TTF_Font* font, const Word& word, int rows, int first_inked_row) {
  const int ascent = TTF_FontAscent(font);
  if (first_inked_row > 1) return ascent;
  int lowest = ascent - TTF_FontHeight(font);
  for (const char32_t character : characters_of(word.text)) {
    int bottom = 0;
    TTF_GlyphMetrics32(font, character, nullptr, nullptr, &bottom, nullptr, nullptr);
    lowest = std::min(lowest, bottom);
  }
  return std::max(ascent, rows + lowest);
}

/// `baseline` is given the first row that has ink.
Ink ink_of(const Bitmap& bitmap, int pen, const auto& baseline) {
  const PixelBox box = inked_box(bitmap);
  if (box.empty()) return {};
  return {Image(cropped(bitmap, box)), box.left - pen, box.top - baseline(box.top)};
}

std::size_t bytes_of(const Ink& ink) {
  return sizeof(Ink) + ink.image.bitmap().pixels.size() * sizeof(Pixel);
}

}  // namespace

struct TtfLibrary {
  TtfLibrary() { TTF_Init(); }
  TtfLibrary(const TtfLibrary&) = delete;
  ~TtfLibrary() { TTF_Quit(); }
};

struct Fonts::State {
  struct Face {
    Owned<TTF_Font, TTF_CloseFont> font;
    float space_ems = 0;  ///< Its em space, which is not always one em.
  };

  TtfLibrary library;
  FontFiles files = find_font_files();
  std::map<const FontFile*, Face> opened;
  Recent<std::tuple<bool, Word>, std::optional<float>> widths{
      kWidthsKept, [](const std::optional<float>&) -> std::size_t { return 1; }};
  Recent<std::tuple<int, bool, Word>, Ink> inks{kInkBytesKept, bytes_of};

  static Face open(const FontFile& file) {
    Face face{file.open()};
    if (!face.font) return face;
    // Kerning moves letters by parts of a pixel.
    TTF_SetFontHinting(face.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    face.space_ems = padded_ems(face.font.get(), {}) / 2;
    return face;
  }

  /// The best font that has all of `text`, if any does.
  const Face* face_for(std::string_view text, bool bold) {
    std::u32string characters = characters_of(text);
    std::erase_if(characters, is_joiner);
    for (const FontFile& file : bold ? files.bold : files.regular) {
      if (!std::ranges::all_of(characters, std::ref(file.has))) continue;
      Face& face = opened[&file];
      if (!face.font) face = open(file);
      if (face.font) return &face;
    }
    return nullptr;
  }
};

Result<Fonts> Fonts::open() {
  auto state = std::make_unique<State>();
  if (state->face_for("?", false) == nullptr) return fail("{}", state->files.advice);
  return Fonts(std::move(state));
}

Fonts::Fonts(std::unique_ptr<State> state) : state_(std::move(state)) {}
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

std::optional<float> Fonts::ems(const Word& word, bool bold) {
  return state_->widths.get({bold, word}, [&]() -> std::optional<float> {
    const State::Face* face = state_->face_for(word.text, bold);
    if constexpr (kInBrowser) {
      if (face == nullptr) return ems_in_browser(word, bold);
    }
    if (face == nullptr) return std::nullopt;
    return padded_ems(face->font.get(), word) - 2 * face->space_ems;
  });
}

const Ink& Fonts::ink(const Word& word, int pixels, bool bold) {
  return state_->inks.get({pixels, bold, word}, [&]() -> Ink {
    const State::Face* face = state_->face_for(word.text, bold);
    if constexpr (kInBrowser) {
      if (face == nullptr)
        return ink_of(written_by_browser(word, pixels, bold), pixels, [&](int) { return 2 * pixels; });
    }
    if (face == nullptr) return {};
    TTF_Font* font = face->font.get();
    const Bitmap bitmap =
        take_bitmap(TTF_RenderUTF8_Blended(font, prepare(font, word, pixels).c_str(), {255, 255, 255, 255}));
    const auto pen = static_cast<int>(std::lround(face->space_ems * static_cast<float>(pixels)));
    return ink_of(bitmap, pen, [&](int top) { return baseline_row(font, word, bitmap.height, top); });
  });
}

}  // namespace wingmate::platform
