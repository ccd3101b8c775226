#include "shared/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

namespace wingmate {
namespace {

constexpr std::size_t kLongestWordCompared = 64;
constexpr std::size_t kMostChoicesListed = 24;

bool is_printable(utf8proc_int32_t character) {
  constexpr utf8proc_int32_t kNonJoiner = 0x200c;  // Persian and emoji are spelt with these two.
  constexpr utf8proc_int32_t kJoiner = 0x200d;
  switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return false;
    case UTF8PROC_CATEGORY_CF:
      return character == kNonJoiner || character == kJoiner;
    default:
      return true;
  }
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

std::string fold_case(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  // A name in an old zip need not be UTF-8.
  return folded ? reinterpret_cast<const char*>(folded.get()) : lowercase(text);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string printable(std::string_view text, std::size_t most_characters) {
  std::string kept;
  for (text = trim(text); !text.empty() && most_characters > 0;) {
    utf8proc_int32_t character = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t size = utf8proc_iterate(bytes, std::ssize(text), &character);
    if (size > 0 && is_printable(character)) {
      kept += text.substr(0, size);
      --most_characters;
    }
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return std::string(trim(kept));
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
  const std::string typed = lowercase(word.substr(0, kLongestWordCompared));
  std::string_view nearest;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  for (const std::string_view choice : choices) {
    const std::size_t distance = edit_distance(typed, lowercase(choice.substr(0, kLongestWordCompared)));
    if (distance < least && distance < typed.size()) {
      least = distance;
      nearest = choice;
    }
  }
  if (!nearest.empty()) return fmt::format("; did you mean \"{}\"?", nearest);
  if (choices.empty() || choices.size() > kMostChoicesListed) return {};
  return fmt::format("; the choices are {}", fmt::join(choices, ", "));
}

}  // namespace wingmate
