// The mark that some editors put at the start of a UTF-8 file.
#pragma once

#include <string_view>

namespace wingmate {

[[nodiscard]] constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\ufeff";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

}  // namespace wingmate
