#include "client/app/widgets/text_line.hpp"

#include <algorithm>

#include "client/platform/words.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {

std::size_t count_characters(std::string_view utf8) { return std::ranges::count_if(utf8, starts_character); }

void TextLine::insert(std::string_view text) {
  const std::size_t room = most_characters_ - count_characters(text_);
  const std::string fitting = text == " " && room > 0 ? " " : printable(text, room);
  text_.insert(caret_, fitting);
  caret_ += fitting.size();
  composition_.clear();
}

void TextLine::compose(std::string_view text) {
  // A reading is often longer than the word that it becomes, so the line's own limit would be too short.
  constexpr std::size_t kMostComposed = 200;
  composition_ = printable(text, kMostComposed);
}

std::size_t TextLine::neighbour(int way) const {
  std::size_t start = 0;
  for (const platform::Cluster& cluster : platform::clusters_of(text_)) {
    const std::size_t end = start + cluster.text.size();
    if (way < 0 && end >= caret_) return start;
    if (way > 0 && end > caret_) return end;
    start = end;
  }
  return start;
}

void TextLine::erase(int way) {
  const std::size_t other = neighbour(way);
  const std::size_t first = std::min(caret_, other);
  text_.erase(first, std::max(caret_, other) - first);
  caret_ = first;
}

}  // namespace wingmate::app
