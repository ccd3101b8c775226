#include "client/platform/font_files.hpp"

#include <array>
#include <memory>
#include <optional>

#include "shared/core/files.hpp"
#include "shared/core/result.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::platform {
namespace {

/// These come before the fonts that have one script each.
constexpr std::array kFirstRegular{"Play-Regular.ttf", "NotoSans-Regular.ttf", "wqy-microhei.ttc"};
constexpr std::array kFirstBold{"Play-Bold.ttf", "NotoSans-Bold.ttf"};

/// It is read only when a character is asked for that no better font has. Then it is read whole, since on
/// Windows SDL would make a system call for every few bytes.
class ShippedFont {
 public:
  explicit ShippedFont(std::filesystem::path file) : file_(std::move(file)) {}

  Owned<TTF_Font, TTF_CloseFont> open() {
    constexpr std::size_t kMostFontBytes = 64 << 20;
    if (!bytes_) bytes_ = read_file(file_, kMostFontBytes).value_or("");
    SDL_RWops* memory = SDL_RWFromConstMem(bytes_->data(), static_cast<int>(bytes_->size()));
    return Owned<TTF_Font, TTF_CloseFont>(memory != nullptr ? TTF_OpenFontRW(memory, 1, 1) : nullptr);
  }

  bool has(char32_t character) {
    if (!font_) font_ = open();
    return *font_ && TTF_GlyphIsProvided32(font_->get(), character) != 0;
  }

 private:
  std::filesystem::path file_;
  std::optional<std::string> bytes_;
  std::optional<Owned<TTF_Font, TTF_CloseFont>> font_;
};

FontFile shipped_font(const std::filesystem::path& file) {
  const auto font = std::make_shared<ShippedFont>(file);
  return {std::bind_front(&ShippedFont::open, font), std::bind_front(&ShippedFont::has, font)};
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
