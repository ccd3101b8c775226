#include "shared/content/toml_salvage.hpp"

#include <algorithm>

#include "shared/content/toml_lines.hpp"
#include "shared/content/toml_parser.hpp"

namespace wingmate::content {
namespace {

// Each mistake, and each line of a value that is left open, costs a reading of the file.
constexpr std::size_t kMostMistakes = 100;
constexpr std::size_t kMostLinesOfAValue = 1000;

struct LineRange {
  std::size_t first;
  std::size_t end;
};

/// The line on which the key that `line` belongs to stands: the last before which the text is whole.
std::size_t opening_line(std::string_view text, const TomlLines& lines, std::size_t line) {
  for (std::size_t first = line; first > 0 && line - first < kMostLinesOfAValue; --first) {
    if (parse_toml(text.substr(0, lines.start(first)))) return first;
  }
  return line;
}

/// The lines to leave out, given the one at which the parser gave up.
LineRange lines_to_blame(std::string_view text, const TomlLines& lines, std::size_t line) {
  const auto up_to = [&](std::size_t first, const auto& stops_at) {
    std::size_t end = first + 1;
    while (end <= lines.count() && !stops_at(end)) ++end;
    return LineRange{first, end};
  };
  const auto is_sound = [&](std::size_t any) { return parse_toml(lines[any]).has_value(); };
  // A list or a string that is never closed is noticed only on a later line, which is not at fault.
  if (const std::size_t first = is_sound(line) ? opening_line(text, lines, line) : line; first < line)
    return up_to(first, [&](std::size_t next) { return !lines.says_nothing(next) && is_sound(next); });
  // Without their header, its keys would fall into the table above.
  if (lines.is_header(line)) return up_to(line, [&](std::size_t next) { return lines.is_header(next); });
  return {line, line + 1};
}

/// Blanks lines of `text` until it parses, and notes why.
tl::expected<toml::table, TomlMistake> parse_good_lines(std::string& text,
                                                        std::vector<TomlMistake>& mistakes) {
  if (is_utf16(text)) return parse_toml(text);
  const TomlLines lines(text);
  while (true) {
    tl::expected<toml::table, TomlMistake> top = parse_toml(text);
    if (top) return top;
    if (mistakes.size() == kMostMistakes) return tl::unexpected(mistakes.front());
    const std::size_t line = std::min<std::size_t>(top.error().line, lines.count());
    const LineRange bad = lines_to_blame(text, lines, line);
    mistakes.push_back(
        {static_cast<std::uint32_t>(bad.first),
         bad.first == line ? top.error().cause : "the list or text that opens here is never closed"});
    for (std::size_t at = lines.start(bad.first); at < lines.start(bad.end); ++at) {
      if (text[at] != '\n') text[at] = ' ';
    }
  }
}

/// Removes `culprit` from under `parent`, with the whole of any list item that it is part of.
bool remove_culprit(toml::node& parent, const toml::node* culprit) {
  if (toml::array* list = parent.as_array()) {
    for (auto item = list->begin(); item != list->end(); ++item) {
      if (&*item != culprit && !remove_culprit(*item, culprit)) continue;
      list->erase(item);
      return true;
    }
  } else if (toml::table* table = parent.as_table()) {
    for (auto member = table->begin(); member != table->end(); ++member) {
      if (remove_culprit(member->second, culprit)) return true;
      if (&member->second != culprit) continue;
      table->erase(member);
      return true;
    }
  }
  return false;
}

}  // namespace

Result<std::vector<std::string>> salvage_toml(std::string_view text, std::string_view file_name,
                                              const std::function<void(const TomlValue&)>& read) {
  std::string good_lines(text);
  std::vector<TomlMistake> mistakes;
  tl::expected<toml::table, TomlMistake> top = parse_good_lines(good_lines, mistakes);
  if (!top) return tl::unexpected(top.error().in_file(file_name));
  while (true) {
    try {
      read(TomlValue(*top));
      break;
    } catch (const TomlMistake& mistake) {
      if (mistakes.size() == kMostMistakes || !remove_culprit(*top, mistake.culprit))
        return tl::unexpected(mistake.in_file(file_name));
      mistakes.push_back({mistake.line, mistake.cause});
    }
  }
  std::ranges::stable_sort(mistakes, {}, &TomlMistake::line);
  std::vector<std::string> located;
  located.reserve(mistakes.size());
  for (const TomlMistake& mistake : mistakes) located.push_back(mistake.in_file(file_name));
  return located;
}

std::string without_bad_lines(std::string_view text) {
  std::string good_lines(text);
  std::vector<TomlMistake> mistakes;
  parse_good_lines(good_lines, mistakes);
  return good_lines;
}

}  // namespace wingmate::content
