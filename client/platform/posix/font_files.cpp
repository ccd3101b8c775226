#include "client/platform/font_files.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

#include "client/platform/owned.hpp"
#include "shared/system/mapped_file.hpp"

namespace wingmate::platform {
namespace {

/// Left to itself, SDL makes a system call for every few bytes of a font.
class MappedFont {
 public:
  MappedFont(const char* path, int index) : path_(path), index_(index) {}

  Owned<TTF_Font, TTF_CloseFont> open() {
    if (!file_.bytes) file_ = map_file(path_);
    SDL_RWops* memory = SDL_RWFromConstMem(file_.bytes.get(), static_cast<int>(file_.size));
    return Owned<TTF_Font, TTF_CloseFont>(memory != nullptr ? TTF_OpenFontIndexRW(memory, 1, 1, index_)
                                                            : nullptr);
  }

 private:
  std::string path_;
  int index_;
  MappedFile file_;
};

/// Every installed font that adds a character, the nearest to `face` first.
std::vector<FontFile> fonts_like(const std::shared_ptr<FcConfig>& config, const char* face) {
  const Owned<FcPattern, FcPatternDestroy> pattern(FcNameParse(reinterpret_cast<const FcChar8*>(face)));
  FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const std::shared_ptr<FcFontSet> set =
      Owned<FcFontSet, FcFontSetDestroy>(FcFontSort(config.get(), pattern.get(), FcTrue, nullptr, &result));
  std::vector<FontFile> files;
  if (!set) return files;
  for (FcPattern* font : std::span(set->fonts, set->nfont)) {
    FcBool outline = FcFalse;
    FcChar8* path = nullptr;
    FcCharSet* known = nullptr;
    int index = 0;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &known);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (outline == FcFalse || path == nullptr || known == nullptr) continue;
    // `known` lies in memory that the other two own.
    const auto has = [config, set, known](char32_t character) {
      return FcCharSetHasChar(known, character) == FcTrue;
    };
    const auto mapped = std::make_shared<MappedFont>(reinterpret_cast<const char*>(path), index);
    files.push_back({std::bind_front(&MappedFont::open, mapped), has});
  }
  return files;
}

}  // namespace

FontFiles find_font_files() {
  const std::shared_ptr<FcConfig> config = Owned<FcConfig, FcConfigDestroy>(FcInitLoadConfigAndFonts());
  return {fonts_like(config, "Play,sans-serif:regular"), fonts_like(config, "Play,sans-serif:bold"),
          "no font is installed; install the fonts-play package"};
}

}  // namespace wingmate::platform
