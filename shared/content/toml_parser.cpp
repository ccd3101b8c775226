#include "shared/content/toml_parser.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <optional>

#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostDotsOnALine = 500;

/// toml++ decodes ahead of where it reads, so it would blame the wrong line.
std::optional<TomlMistake> check_encoding(std::string_view text) {
  if (is_utf16(text)) return TomlMistake{1, "the file is UTF-16; save it as UTF-8"};
  for (std::uint32_t line = 1; !text.empty();) {
    utf8proc_int32_t character = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t size = utf8proc_iterate(bytes, std::ssize(text), &character);
    if (size <= 0)
      return TomlMistake{line,
                         "a letter is in another encoding, such as Windows-1252; save the file as UTF-8"};
    if (character == '\n') ++line;
    text.remove_prefix(size);
  }
  return std::nullopt;
}

/// A key of very many dotted parts would overflow toml++'s stack.
std::optional<TomlMistake> check_dots(std::string_view text) {
  std::uint32_t line = 1;
  std::size_t dots = 0;
  for (const char letter : text) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > kMostDotsOnALine) {
      return TomlMistake{line, fmt::format("more than {} dots on one line; split it", kMostDotsOnALine)};
    }
  }
  return std::nullopt;
}

/// toml++ guesses a value's type from its first letter, so of `flash = no` it says that it expected "nan".
std::string in_plain_words(std::string cause) {
  const auto says = [&](std::string_view words) { return cause.find(words) != std::string::npos; };
  if (says("determine value type") || says("parsing boolean") || says("expected 'nan'") ||
      says("expected 'inf'"))
    return R"(the value cannot be read; write text in "straight quotes", a plain number, true or false)";
  if (says("parsing string: unescaped control")) return cause + "; is the closing quote missing?";
  // A Windows path, such as "belt\dart.xml" or "belt\up.xml".
  if (says("escape sequence") || says("unicode scalar"))
    return cause + R"(; a \ starts an escape, so write / in a path)";
  return cause;
}

}  // namespace

std::string TomlMistake::in_file(std::string_view file_name) const {
  return line == 0 ? cause : fmt::format("{}:{}: {}", file_name, line, cause);
}

bool is_utf16(std::string_view text) {
  const bool has_mark = text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
  return has_mark || (text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0'));
}

tl::expected<toml::table, TomlMistake> parse_toml(std::string_view text) {
  for (const auto check : {check_encoding, check_dots}) {
    if (const std::optional<TomlMistake> mistake = check(text)) return tl::unexpected(*mistake);
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    return tl::unexpected(TomlMistake{std::max(error.source().begin.line, 1U),
                                      in_plain_words(printable(error.description(), 300))});
  }
}

std::pair<std::string_view, const toml::node*> find_member(const toml::table& table, std::string_view key) {
  for (const auto& [name, value] : table) {
    if (name.length() == key.size() && lowercase(name) == key) return {name.str(), &value};
  }
  return {};
}

}  // namespace wingmate::content
