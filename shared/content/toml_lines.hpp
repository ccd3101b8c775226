// Finding a line of a TOML text, or a place on it, as toml++ counts them: from 1, after any byte order mark.
#pragma once

#include <string_view>
#include <vector>

#include "shared/core/byte_order_mark.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {

class TomlLines {
 public:
  explicit TomlLines(std::string_view text) : text_(text) {
    starts_.push_back(text.size() - without_byte_order_mark(text).size());
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      if (text[at] == '\n') starts_.push_back(at + 1);
    }
  }

  [[nodiscard]] std::size_t count() const { return starts_.size(); }

  /// In bytes. Past the last line it is the end of the text.
  [[nodiscard]] std::size_t start(std::size_t line) const {
    return line <= count() ? starts_[line - 1] : text_.size();
  }

  /// In bytes, though `column` counts characters.
  [[nodiscard]] std::size_t offset(std::size_t line, std::size_t column) const {
    std::size_t at = start(line);
    while (at < text_.size() && (!starts_character(text_[at]) || --column > 0)) ++at;
    return at;
  }

  /// Without the spaces around it.
  [[nodiscard]] std::string_view operator[](std::size_t line) const {
    return trim(text_.substr(start(line), start(line + 1) - start(line)));
  }

  [[nodiscard]] bool is_header(std::size_t line) const { return (*this)[line].starts_with('['); }
  [[nodiscard]] bool says_nothing(std::size_t line) const {
    return (*this)[line].empty() || (*this)[line].starts_with('#');
  }

 private:
  std::string_view text_;
  std::vector<std::size_t> starts_;
};

}  // namespace wingmate::content
