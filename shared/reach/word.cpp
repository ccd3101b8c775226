#include "shared/reach/word.hpp"

#include <xxhash.h>

#include "shared/core/text.hpp"

namespace wingmate::reach {
namespace {

/// Crockford's: without the letters that are taken for digits.
constexpr std::string_view kSymbols = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int kSymbolBits = 5;
constexpr std::size_t kChecksumSymbols = 6;
constexpr std::size_t kMostSymbols = 200;

std::string letters_and_digits(std::string_view text) {
  std::string kept = lowercase(text);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
}

/// Mends what somebody misread, and stops at what cannot be part of a word.
std::string leading_symbols(std::string_view text) {
  std::string symbols;
  for (const char letter : text.substr(0, kMostSymbols)) {
    const char symbol = letter == 'o' ? '0' : letter == 'i' || letter == 'l' ? '1' : letter;
    if (kSymbols.find(symbol) == std::string_view::npos) break;
    symbols += symbol;
  }
  return symbols;
}

std::string checksum_symbols(std::string_view label, std::string_view symbols) {
  std::uint64_t hash =
      XXH3_64bits_withSeed(symbols.data(), symbols.size(), XXH3_64bits(label.data(), label.size()));
  std::string checksum;
  for (; checksum.size() < kChecksumSymbols; hash >>= kSymbolBits)
    checksum += kSymbols[hash % kSymbols.size()];
  return checksum;
}

std::string to_symbols(ByteView bytes) {
  std::string symbols;
  unsigned held = 0;
  int bits = 0;
  for (const std::uint8_t byte : bytes) {
    held |= unsigned{byte} << bits;
    for (bits += 8; bits >= kSymbolBits; bits -= kSymbolBits, held >>= kSymbolBits)
      symbols += kSymbols[held % kSymbols.size()];
  }
  if (bits > 0) symbols += kSymbols[held];
  return symbols;
}

Bytes from_symbols(std::string_view symbols) {
  Bytes bytes;
  std::size_t held = 0;
  int bits = 0;
  for (const char symbol : symbols) {
    held |= kSymbols.find(symbol) << bits;
    for (bits += kSymbolBits; bits >= 8; bits -= 8, held >>= 8)
      bytes.push_back(static_cast<std::uint8_t>(held));
  }
  return bytes;
}

/// With the spaces gone, only the checksum says where the word ends and the next sentence begins.
std::optional<Bytes> read_word(std::string_view label, std::string_view symbols) {
  for (std::size_t length = 0; length + kChecksumSymbols <= symbols.size(); ++length) {
    const std::string_view body = symbols.substr(0, length);
    if (symbols.substr(length).starts_with(checksum_symbols(label, body))) return from_symbols(body);
  }
  return std::nullopt;
}

}  // namespace

std::string spell_word(std::string_view label, ByteView bytes) {
  const std::string symbols = to_symbols(bytes);
  return std::string(label) + symbols + checksum_symbols(label, symbols);
}

std::vector<Bytes> find_words(std::string_view label, std::string_view text) {
  const std::string letters = letters_and_digits(text);
  std::vector<Bytes> words;
  for (std::size_t at = 0; (at = letters.find(label, at)) != std::string::npos; ++at) {
    const std::string symbols = leading_symbols(std::string_view(letters).substr(at + label.size()));
    if (std::optional<Bytes> bytes = read_word(label, symbols)) words.push_back(std::move(*bytes));
  }
  return words;
}

std::optional<Bytes> find_word(std::string_view label, std::string_view text) {
  const std::vector<Bytes> words = find_words(label, text);
  return words.empty() ? std::nullopt : std::optional(words.back());
}

bool has_label(std::string_view label, std::string_view text) {
  return letters_and_digits(text).find(label) != std::string::npos;
}

}  // namespace wingmate::reach
