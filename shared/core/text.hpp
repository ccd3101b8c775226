// Text that people typed: tidying it, making it safe to show, and guessing what a misspelling meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wingmate {

/// These change ASCII letters only.
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

/// A form for comparing names, in which neither letter case, in any script, nor the way that an accent is
/// encoded makes a difference.
[[nodiscard]] std::string fold_case(const std::string& text);

[[nodiscard]] std::string_view trim(std::string_view text);

/// Whether this byte of UTF-8 is the first of its character.
constexpr bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

/// Valid UTF-8 on one line, trimmed, of at most `most_characters`. Control characters and direction
/// overrides are dropped, so the result is safe in a log, a terminal and on screen.
[[nodiscard]] std::string printable(std::string_view text, std::size_t most_characters);

/// The end of a message about an unknown word: `; did you mean "speed"?`, or else a list of the choices.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace wingmate
