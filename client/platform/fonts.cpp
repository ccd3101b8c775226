#include "client/platform/fonts.hpp"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <utf8proc.h>

#include <array>
#include <map>
#include <unordered_map>

#include "client/platform/owned.hpp"
#include "shared/core/text.hpp"

namespace wingmate::platform {
namespace {

constexpr std::array kFaces{"Play,sans-serif:regular", "Play,sans-serif:bold"};
constexpr std::size_t kMostGlyphs = 4096;

using FontSet = Owned<FcFontSet, FcFontSetDestroy>;

/// Every installed font that adds a character, the nearest to `face` first.
FontSet fonts_like(FcConfig* config, const char* face) {
  const Owned<FcPattern, FcPatternDestroy> pattern(FcNameParse(reinterpret_cast<const FcChar8*>(face)));
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return FontSet(FcFontSort(config, pattern.get(), FcTrue, nullptr, &result));
}

bool can_draw(FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  FcBool outline = FcFalse;
  FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
  return outline == FcTrue && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) == FcTrue;
}

}  // namespace

struct TtfLibrary {
  TtfLibrary() { TTF_Init(); }
  TtfLibrary(const TtfLibrary&) = delete;
  ~TtfLibrary() { TTF_Quit(); }
};

struct Fonts::State {
  TtfLibrary library;
  Owned<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
  std::array<FontSet, 2> choices{fonts_like(config.get(), kFaces[0]), fonts_like(config.get(), kFaces[1])};
  std::map<FcPattern*, Owned<TTF_Font, TTF_CloseFont>> opened;
  std::unordered_map<std::uint64_t, Glyph> glyphs;

  TTF_Font* font_for(char32_t character, bool bold) {
    const FontSet& set = choices[bold ? 1 : 0];
    if (!set) return nullptr;
    for (FcPattern* choice : std::span(set->fonts, set->nfont)) {
      if (!can_draw(choice, character)) continue;
      auto& font = opened[choice];
      FcChar8* file = nullptr;
      int index = 0;
      if (!font && FcPatternGetString(choice, FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetInteger(choice, FC_INDEX, 0, &index);
        font.reset(TTF_OpenFontIndex(reinterpret_cast<const char*>(file), 1, index));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
      }
      if (font) return font.get();
    }
    return nullptr;
  }

  Glyph render(char32_t character, int pixels, bool bold) {
    TTF_Font* font = font_for(character, bold);
    if (font == nullptr) return character == U'?' ? Glyph{} : render(U'?', pixels, bold);
    TTF_SetFontSize(font, pixels);
    Glyph glyph;
    int highest = 0;
    TTF_GlyphMetrics32(font, character, &glyph.left, nullptr, nullptr, &highest, &glyph.advance);
    // SDL's picture starts at the pen and the ascent, unless the glyph reaches beyond them.
    glyph.left = std::min(glyph.left, 0);
    glyph.top = -std::max(highest, TTF_FontAscent(font));
    glyph.image = Image(take_bitmap(TTF_RenderGlyph32_Blended(font, character, {255, 255, 255, 255})));
    return glyph;
  }
};

std::u32string characters_of(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return {text.begin(), text.end()};
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_IGNORE);
  const auto decompose = [&](std::vector<utf8proc_int32_t>& into) {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                              into.data(), std::ssize(into), kOptions);
  };
  std::vector<utf8proc_int32_t> points;
  const utf8proc_ssize_t count = decompose(points);
  if (count == UTF8PROC_ERROR_INVALIDUTF8) return characters_of(printable(text, text.size()));
  points.resize(std::max<utf8proc_ssize_t>(count, 0));
  if (points.empty()) return {};
  points.resize(utf8proc_normalize_utf32(points.data(), decompose(points), kOptions));
  return {points.begin(), points.end()};
}

Result<Fonts> Fonts::open() {
  auto state = std::make_unique<State>();
  if (state->font_for(U'?', false) == nullptr)
    return fail("no font is installed; install the fonts-play package");
  return Fonts(std::move(state));
}

Fonts::Fonts(std::unique_ptr<State> state) : state_(std::move(state)) {}
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

const Glyph& Fonts::glyph(char32_t character, int pixels, bool bold) {
  const std::uint64_t key = std::uint64_t{character} << 32 | pixels << 1 | (bold ? 1 : 0);
  if (const auto found = state_->glyphs.find(key); found != state_->glyphs.end()) return found->second;
  if (state_->glyphs.size() >= kMostGlyphs) state_->glyphs.clear();
  return state_->glyphs[key] = state_->render(character, pixels, bold);
}

}  // namespace wingmate::platform
