// The canvas's text: measuring, fitting, wrapping and drawing it.
#include <algorithm>

#include "client/platform/canvas.hpp"

namespace wingmate::platform {
namespace {

/// The height of a capital letter, as a share of the font's size.
constexpr float kCapitalShare = 0.66F;
constexpr float kLargestFontPixels = 512;

Type type_of(const TextStyle& style, float scale) {
  return {static_cast<int>(std::lround(std::clamp(style.size * scale, 1.F, kLargestFontPixels))),
          static_cast<int>(std::lround(style.spacing * scale)), style.bold};
}

/// The longest start of `text` that `fits`, in whole clusters. The search looks no further than twice that.
std::string_view longest_start(std::string_view text, const auto& fits) {
  std::size_t reach = 64;
  while (reach < text.size() && fits(text.substr(0, reach))) reach *= 2;
  std::vector<Cluster> clusters = clusters_of(text.substr(0, reach));
  const auto through = [&](const Cluster& last) {
    return text.substr(0, last.text.data() - text.data() + last.text.size());
  };
  const auto end =
      std::ranges::partition_point(clusters, [&](const Cluster& last) { return fits(through(last)); });
  return end == clusters.begin() ? text.substr(0, 0) : through(end[-1]);
}

/// Shrinks `type` a little, and then cuts the text short.
const SetLine& set_within(Typesetter& typesetter, std::string_view text, Type& type, int most) {
  const auto fits = [&](std::string_view part) { return typesetter.set(part, type).width <= most; };
  const int smallest = type.pixels * 3 / 4;
  while (type.pixels > smallest + 1 && !fits(text)) --type.pixels;
  if (fits(text)) return typesetter.set(text, type);
  const auto cut = [](std::string_view part) { return std::string(part) + "…"; };
  return typesetter.set(cut(longest_start(text, [&](std::string_view part) { return fits(cut(part)); })),
                        type);
}

}  // namespace

float Canvas::text(std::string_view utf8, Vec2 anchor, const TextStyle& style) {
  Type type = type_of(style, scale());
  const SetLine& line =
      style.most_width > 0 ? set_within(typesetter_, utf8, type, static_cast<int>(style.most_width * scale()))
                           : typesetter_.set(utf8, type);
  const Vec2 start =
      to_whole_pixels(anchor + Vec2{0, static_cast<float>(type.pixels) / scale() * kCapitalShare / 2});
  const int left = static_cast<int>(start.x) - line.width * static_cast<int>(style.align) / 2;
  const auto write = [&](int shift, Rgba colour) {
    for (const SetWord& placed : line.words) {
      const Ink& ink = fonts_.ink(placed.word, type.pixels, type.bold);
      if (ink.image.empty()) continue;
      painter_.copy(ink.image, left + placed.left + ink.left + shift,
                    static_cast<int>(start.y) + ink.top + shift, colour.packed());
    }
  };
  if (style.shadow) write(std::max(1, type.pixels / 14), rgb(0).faded(style.colour.alpha * 0.85F));
  write(0, style.colour);
  return static_cast<float>(line.width) / scale();
}

float Canvas::measure(std::string_view utf8, const TextStyle& style) {
  return static_cast<float>(typesetter_.set(utf8, type_of(style, scale())).width) / scale();
}

float Canvas::caret(std::string_view utf8, std::string_view before, const TextStyle& style) {
  return static_cast<float>(typesetter_.caret(utf8, before, type_of(style, scale()))) / scale();
}

std::vector<std::string> Canvas::wrap(std::string_view utf8, float width, const TextStyle& style) {
  const auto fits = [&](std::string_view part) { return measure(part, style) <= width; };
  std::vector<std::string> lines;
  while (!utf8.empty()) {
    const std::string_view paragraph = utf8.substr(0, utf8.find('\n'));
    std::size_t end = longest_start(paragraph, fits).size();
    if (end < paragraph.size()) {
      const std::size_t space = paragraph.rfind(' ', end);
      if (space != std::string_view::npos && space > 0) end = space;
      if (end == 0) end = clusters_of(paragraph).front().text.size();
    }
    lines.emplace_back(utf8.substr(0, end));
    utf8.remove_prefix(end);
    if (utf8.starts_with(' ') || utf8.starts_with('\n')) utf8.remove_prefix(1);
  }
  return lines;
}

}  // namespace wingmate::platform
