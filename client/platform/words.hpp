// Cuts a line of text into words, each of one script and one direction, in the order that they are seen.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wingmate::platform {

/// What a reader takes for one character: a letter with its marks, say. It views the text that it is from.
struct Cluster {
  std::string_view text;
  char32_t base = 0;
};

/// A byte that is not UTF-8 is a cluster by itself.
[[nodiscard]] std::vector<Cluster> clusters_of(std::string_view text);

/// Bytes that are not UTF-8 are left out.
[[nodiscard]] std::u32string characters_of(std::string_view text);

/// The two invisible characters that say whether the letters on either side join.
constexpr bool is_joiner(char32_t character) { return character == 0x200c || character == 0x200d; }

/// Valid UTF-8 with its accents composed, and nothing invisible but joiners.
[[nodiscard]] std::string normalised(std::string_view text);

/// Text that is shaped in one piece. A space is a word. So is each digit, which lets a score that changes
/// on every frame be drawn from the same ten pictures.
struct Word {
  std::string text;
  std::uint32_t script = 0;  ///< An ISO 15924 tag, such as "Arab", first letter highest.
  bool right_to_left = false;

  auto operator<=>(const Word&) const = default;  // NOLINT(modernize-use-nullptr): misread by clang-tidy 14

  [[nodiscard]] bool is_digit() const { return text.size() == 1 && text[0] >= '0' && text[0] <= '9'; }
  /// Whether its script has letters that stand apart, and so may be spaced out.
  [[nodiscard]] bool takes_spacing() const;
};

struct WordAt {
  Word word;
  std::size_t offset = 0;  ///< Of its first byte in the line.
};

/// The words of a normalised line, from left to right. A line runs right to left if its first and last
/// letters do. With `spaced`, each letter that takes spacing is a word.
[[nodiscard]] std::vector<WordAt> words_of(std::string_view line, bool spaced);

}  // namespace wingmate::platform
