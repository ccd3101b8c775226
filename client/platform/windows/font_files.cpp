#include "client/platform/font_files.hpp"

#include <SDL_ttf.h>

#include <array>
#include <memory>
#include <optional>

#include "client/platform/owned.hpp"
#include "shared/core/files.hpp"
#include "shared/core/result.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::platform {
namespace {

/// These come before the fonts that have one script each.
constexpr std::array kFirstRegular{"Play-Regular.ttf", "NotoSans-Regular.ttf", "wqy-microhei.ttc"};
constexpr std::array kFirstBold{"Play-Bold.ttf", "NotoSans-Bold.ttf"};

/// It is opened only when a character is asked for that no better font has.
FontFile shipped_font(const std::filesystem::path& file) {
  const auto font = std::make_shared<std::optional<Owned<TTF_Font, TTF_CloseFont>>>();
  const auto has = [font, path = file.string()](char32_t character) {
    if (!*font) font->emplace(TTF_OpenFont(path.c_str(), 1));
    return **font && TTF_GlyphIsProvided32((*font)->get(), character) != 0;
  };
  return {file.string(), 0, has};
}

}  // namespace

FontFiles find_font_files() {
  const std::filesystem::path folder = assets_folder() / "fonts";
  FontFiles files{.advice = fmt::format("the fonts are missing from {}", folder.string())};
  for (const char* name : kFirstRegular) files.regular.push_back(shipped_font(folder / name));
  for (const std::filesystem::path& file : list_files(folder / "scripts", ".ttf"))
    files.regular.push_back(shipped_font(file));
  for (const char* name : kFirstBold) files.bold.push_back(shipped_font(folder / name));
  files.bold.insert(files.bold.end(), files.regular.begin(), files.regular.end());
  return files;
}

}  // namespace wingmate::platform
