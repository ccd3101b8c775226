#include "shared/pattern/line_index.hpp"

#include <algorithm>
#include <cstdint>

namespace wingmate::pattern {
namespace {

std::size_t unit_size(pugi::xml_encoding encoding) {
  if (encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be) return 2;
  return encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be ? 4 : 1;
}

std::ptrdiff_t size_in_utf8(std::uint32_t unit) {
  const bool half_of_pair = unit >= 0xd800 && unit < 0xe000;
  if (unit < 0x80) return 1;
  if (unit < 0x800 || half_of_pair) return 2;
  return unit < 0x10000 ? 3 : 4;
}

}  // namespace

LineIndex::LineIndex(std::string_view file, pugi::xml_encoding encoding) {
  const std::size_t size = unit_size(encoding);
  const bool big_endian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
  std::ptrdiff_t offset = 0;
  std::uint32_t previous = 0;
  for (; file.size() >= size; file.remove_prefix(size)) {
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i) {
      unit = unit << 8 | static_cast<std::uint8_t>(file[big_endian ? i : size - 1 - i]);
    }
    offset += encoding == pugi::encoding_utf8 ? 1 : size_in_utf8(unit);
    if (unit == '\n' && previous == '\r') starts_.pop_back();
    if (unit == '\n' || unit == '\r') starts_.push_back(offset);
    previous = unit;
  }
}

std::size_t LineIndex::line_at(std::ptrdiff_t offset) const {
  return std::upper_bound(starts_.begin() + 1, starts_.end(), offset) - starts_.begin();
}

}  // namespace wingmate::pattern
