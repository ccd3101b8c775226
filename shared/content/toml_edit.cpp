#include "shared/content/toml_edit.hpp"

#include <algorithm>
#include <utility>

#include "shared/content/toml_lines.hpp"
#include "shared/content/toml_parser.hpp"
#include "shared/content/toml_salvage.hpp"

namespace wingmate::content {
namespace {

/// One change to a text, at the places that parsing it gave.
class TomlEditor {
 public:
  explicit TomlEditor(std::string_view text)
      : text_(text), lines_(text), newline_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {}

  [[nodiscard]] std::string with(const toml::table& top, const TomlEntry& entry) const {
    const std::string pair = fmt::format("{} = {}", entry.key, entry.value);
    if (entry.table.empty()) {
      const toml::node* old = find_member(top, entry.key).second;
      return old != nullptr ? replaced(*old, entry.value) : with_line(end_of_top(top), pair);
    }
    const auto [name, node] = find_member(top, entry.table);
    if (node == nullptr)
      return with_line(lines_.count(), fmt::format("{0}[{1}]{0}{2}", newline_, entry.table, pair));
    const toml::table* table = node->as_table();
    if (table == nullptr || (table->is_inline() && table->empty()))
      return replaced(*node, "{ " + pair + " }");
    if (const toml::node* old = find_member(*table, entry.key).second) return replaced(*old, entry.value);
    if (table->is_inline()) return std::string(text_).insert(offset(end_of_values(*table)), ", " + pair);
    const std::size_t last_line = std::max(end_of_values(*table).line, table->source().begin.line);
    return with_line(last_line, has_header(*table) ? pair : fmt::format("{}.{}", name, pair));
  }

 private:
  [[nodiscard]] std::size_t offset(toml::source_position place) const {
    return lines_.offset(place.line, place.column);
  }

  [[nodiscard]] bool has_header(const toml::node& node) const {
    return lines_.is_header(node.source().begin.line);
  }

  /// Whether it stands after an `=`, rather than being made by headers or dotted keys.
  [[nodiscard]] bool is_value(const toml::node& node) const {
    return node.is_table() ? node.as_table()->is_inline() : !has_header(node);
  }

  /// Where the last value that is written in the table's own part of the file ends; line 0 if it has none.
  [[nodiscard]] toml::source_position end_of_values(const toml::table& table) const {
    toml::source_position end{};
    for (const auto& [name, member] : table) {
      if (has_header(member)) continue;
      end = std::max(end, is_value(member) ? member.source().end : end_of_values(*member.as_table()));
    }
    return end;
  }

  /// The line after which a key belongs to no table.
  [[nodiscard]] std::size_t end_of_top(const toml::table& top) const {
    std::size_t line = end_of_values(top).line;
    if (line > 0) return line;
    while (line < lines_.count() && lines_.says_nothing(line + 1)) ++line;
    return line;
  }

  [[nodiscard]] std::string replaced(const toml::node& old, std::string_view value) const {
    if (!is_value(old)) return std::string(text_);
    const std::size_t begin = offset(old.source().begin);
    return std::string(text_).replace(begin, offset(old.source().end) - begin, value);
  }

  [[nodiscard]] std::string with_line(std::size_t after, std::string_view line) const {
    const std::size_t at = lines_.start(after + 1);
    const bool mid_line = at > lines_.start(1) && text_[at - 1] != '\n';
    return std::string(text_).insert(at, fmt::format("{}{}{}", mid_line ? newline_ : "", line, newline_));
  }

  std::string_view text_;
  TomlLines lines_;
  std::string_view newline_;
};

}  // namespace

std::string with_entry(std::string_view text, const TomlEntry& entry) {
  const tl::expected<toml::table, TomlMistake> top = parse_toml(without_bad_lines(text));
  return top ? TomlEditor(text).with(*top, entry) : std::string(text);
}

}  // namespace wingmate::content
