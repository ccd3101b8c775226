#include "client/app/widgets/text_line.hpp"

#include <algorithm>

#include "shared/core/text.hpp"

namespace wingmate::app {

std::size_t count_characters(std::string_view utf8) { return std::ranges::count_if(utf8, starts_character); }

void TextLine::insert(std::string_view text) {
  const std::size_t room = most_characters_ - count_characters(text_);
  const std::string fitting = text == " " && room > 0 ? " " : printable(text, room);
  text_.insert(caret_, fitting);
  caret_ += fitting.size();
}

std::size_t TextLine::neighbour(int way) const {
  const std::size_t end = way < 0 ? 0 : text_.size();
  std::size_t place = caret_;
  while (place != end) {
    place += way;
    if (starts_character(text_[place])) break;
  }
  return place;
}

void TextLine::erase(int way) {
  const std::size_t other = neighbour(way);
  const std::size_t first = std::min(caret_, other);
  text_.erase(first, std::max(caret_, other) - first);
  caret_ = first;
}

}  // namespace wingmate::app
