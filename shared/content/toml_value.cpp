#include "shared/content/toml_value.hpp"

// toml++ recurses once for each level, and counts only brackets against this limit; see check_dots.
#define TOML_MAX_NESTED_VALUES 16
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostDotsOnALine = 500;
constexpr std::size_t kMostQuoted = 60;

struct Mistake {
  std::uint32_t line;  ///< 0 if `cause` names its own place.
  std::string cause;
};

/// A key of very many dotted parts would overflow toml++'s stack.
void check_dots(std::string_view text) {
  std::uint32_t line = 1;
  std::size_t dots = 0;
  for (const char letter : text) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > kMostDotsOnALine) {
      throw Mistake{line, fmt::format("more than {} dots on one line; split it", kMostDotsOnALine)};
    }
  }
}

}  // namespace

TomlValue::TomlValue(const toml::node* node, std::string key, std::uint32_t line)
    : node_(node),
      key_(std::move(key)),
      line_(std::max(node != nullptr ? node->source().begin.line : line, 1U)) {}

void TomlValue::refuse(std::string_view cause) const { throw Mistake{line_, printable(cause, 500)}; }
void TomlValue::refuse_with(const std::string& located_mistake) { throw Mistake{0, located_mistake}; }

void TomlValue::require(bool holds, std::string_view must_be) const {
  if (node_ == nullptr) refuse(fmt::format("\"{}\" is missing; it must be {}", key_, must_be));
  if (!holds) refuse(fmt::format("\"{}\" must be {}", key_, must_be));
}

bool TomlValue::is_flag() const { return *this && node_->is_boolean(); }

void TomlValue::expect_keys(std::initializer_list<std::string_view> keys) const {
  require(*this && node_->is_table(), "a table");
  for (const TomlValue& member : members(SIZE_MAX)) {
    if (std::find(keys.begin(), keys.end(), lowercase(member.key_)) != keys.end()) continue;
    member.refuse(fmt::format("unknown key \"{}\"{}", printable(member.key_, kMostQuoted),
                              suggestion(member.key_, {keys.begin(), keys.size()})));
  }
}

TomlValue TomlValue::operator[](std::string_view key) const {
  if (*this) {
    require(node_->is_table(), "a table");
    for (const auto& [name, value] : *node_->as_table()) {
      if (name.length() == key.size() && lowercase(name) == key) return {&value, std::string(key), line_};
    }
  }
  return {nullptr, std::string(key), line_};
}

std::vector<TomlValue> TomlValue::members(std::size_t most) const {
  if (!*this) return {};
  require(node_->is_table(), "a table");
  if (node_->as_table()->size() > most) refuse(fmt::format("\"{}\" may hold at most {} entries", key_, most));
  std::vector<TomlValue> found;
  std::set<std::string> seen;
  for (const auto& [name, value] : *node_->as_table()) {
    const TomlValue& member = found.emplace_back(&value, std::string(name.str()), line_);
    if (!seen.insert(lowercase(name)).second) {
      member.refuse(fmt::format("\"{}\" is given twice, in different letter case", member.key_));
    }
  }
  return found;
}

std::vector<TomlValue> TomlValue::items(std::size_t most) const {
  if (!*this) return {};
  require(node_->is_array(), "a list");
  if (node_->as_array()->size() > most) refuse(fmt::format("\"{}\" may hold at most {} entries", key_, most));
  std::vector<TomlValue> found;
  for (const toml::node& item : *node_->as_array()) found.emplace_back(&item, key_, line_);
  return found;
}

std::string TomlValue::text(std::size_t most_bytes) const {
  require(*this && node_->is_string(), "text in quotes");
  const std::string& value = node_->as_string()->get();
  if (value.size() > most_bytes) refuse(fmt::format("\"{}\" is longer than {} bytes", key_, most_bytes));
  return value;
}

double TomlValue::number(double least, double most) const {
  const auto value = *this && node_->is_number() ? node_->value<double>() : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  require(false, fmt::format("a number from {} to {}", least, most));
  return least;
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
  const auto value = *this && node_->is_number() ? node_->value<std::int64_t>() : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  require(false, fmt::format("a whole number from {} to {}", least, most));
  return least;
}

bool TomlValue::flag() const {
  require(is_flag(), "true or false");
  return node_->as_boolean()->get();
}

std::size_t TomlValue::choice(std::span<const std::string_view> choices) const {
  const std::string word = lowercase(trim(text()));
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i].size() == word.size() && lowercase(choices[i]) == word) return i;
  }
  refuse(fmt::format("unknown {} \"{}\"{}", key_, printable(text(), kMostQuoted), suggestion(word, choices)));
}

std::string TomlValue::text_or(std::string_view usual) const { return *this ? text() : std::string(usual); }

double TomlValue::number_or(double usual, double least, double most) const {
  return *this ? number(least, most) : usual;
}

std::int64_t TomlValue::integer_or(std::int64_t usual, std::int64_t least, std::int64_t most) const {
  return *this ? integer(least, most) : usual;
}

bool TomlValue::flag_or(bool usual) const { return *this ? flag() : usual; }

Result<> read_toml(std::string_view text, std::string_view file_name,
                   const std::function<void(const TomlValue&)>& read) {
  try {
    check_dots(text);
    const toml::table top = toml::parse(text);
    read(TomlValue{&top, "the file", 1});
    return {};
  } catch (const toml::parse_error& error) {
    return fail("{}:{}: {}", file_name, std::max(error.source().begin.line, 1U),
                printable(error.description(), 300));
  } catch (const Mistake& mistake) {
    if (mistake.line == 0) return tl::unexpected(mistake.cause);
    return fail("{}:{}: {}", file_name, mistake.line, mistake.cause);
  }
}

}  // namespace wingmate::content
