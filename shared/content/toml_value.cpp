#include "shared/content/toml_value.hpp"

#include <algorithm>
#include <set>

#include "shared/content/toml_parser.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {
namespace {

constexpr std::size_t kMostQuoted = 60;
constexpr std::size_t kMostPathBytes = 4096;
constexpr std::string_view kControls = "\b\t\n\f\r";

/// In "garden\fern.xml" TOML reads a form feed, which no message shows. It is legal, and harmless in a title,
/// so it is pointed out only once the text has been refused.
std::string with_escapes_explained(std::string_view cause, std::string_view refused_text) {
  constexpr std::string_view kLetters = "btnfr";
  const std::size_t first = refused_text.find_first_of(kControls);
  if (first == std::string_view::npos) return std::string(cause);
  const auto as_typed = [&](char letter) {
    const std::size_t index = kControls.find(letter);
    return index == std::string_view::npos ? std::string{letter} : std::string{'\\', kLetters[index]};
  };
  std::string explained;
  for (const char letter : cause) explained += as_typed(letter);
  return fmt::format("{}; {} is an escape, so write / in a path", explained, as_typed(refused_text[first]));
}

}  // namespace

TomlValue::TomlValue(const toml::node& top) : node_(&top), nearest_(&top), key_("the file") {}

TomlValue::TomlValue(const toml::node* node, std::string key, const TomlValue& parent)
    : node_(node), nearest_(node != nullptr ? node : parent.nearest_), key_(std::move(key)) {}

void TomlValue::refuse(std::string_view cause) const {
  const std::string explained = with_escapes_explained(cause, nearest_->value_or(std::string_view{}));
  throw TomlMistake{line(), printable(explained, 500), nearest_};
}

void TomlValue::refuse_with(const std::string& located_mistake) { throw TomlMistake{0, located_mistake}; }

void TomlValue::require(bool holds, std::string_view must_be) const {
  if (node_ == nullptr) refuse(fmt::format("\"{}\" is missing; it must be {}", key_, must_be));
  if (!holds) refuse(fmt::format("\"{}\" must be {}", key_, must_be));
}

bool TomlValue::is_flag() const { return *this && node_->is_boolean(); }

bool TomlValue::is_list() const { return *this && node_->is_array(); }

std::uint32_t TomlValue::line() const { return std::max(nearest_->source().begin.line, 1U); }

void TomlValue::expect_keys(std::initializer_list<std::string_view> keys) const {
  require(*this && node_->is_table(), "a table");
  for (const TomlValue& member : members(SIZE_MAX)) {
    if (std::find(keys.begin(), keys.end(), lowercase(member.key_)) != keys.end()) continue;
    member.refuse(fmt::format("unknown key \"{}\"{}", printable(member.key_, kMostQuoted),
                              suggestion(member.key_, {keys.begin(), keys.size()})));
  }
}

TomlValue TomlValue::operator[](std::string_view key) const {
  if (!*this) return {nullptr, std::string(key), *this};
  require(node_->is_table(), "a table");
  return {find_member(*node_->as_table(), key).second, std::string(key), *this};
}

std::vector<TomlValue> TomlValue::members(std::size_t most) const {
  if (!*this) return {};
  require(node_->is_table(), "a table");
  if (node_->as_table()->size() > most) refuse(fmt::format("\"{}\" may hold at most {} entries", key_, most));
  std::vector<TomlValue> found;
  std::set<std::string> seen;
  for (const auto& [name, value] : *node_->as_table()) {
    const TomlValue& member = found.emplace_back(&value, std::string(name.str()), *this);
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
  for (const toml::node& item : *node_->as_array()) found.emplace_back(&item, key_, *this);
  return found;
}

std::string TomlValue::text(std::size_t most_bytes) const {
  require(*this && node_->is_string(), "text in quotes");
  const std::string& value = node_->as_string()->get();
  if (value.size() > most_bytes) refuse(fmt::format("\"{}\" is longer than {} bytes", key_, most_bytes));
  return value;
}

std::filesystem::path TomlValue::path_from(const std::filesystem::path& folder) const {
  const std::string name = text(kMostPathBytes);
  std::error_code unreachable;
  if (name.find_first_of(kControls) != std::string::npos &&
      !std::filesystem::exists(folder / name, unreachable))
    refuse(fmt::format("there is no \"{}\"", name));
  return folder / name;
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
  const tl::expected<toml::table, TomlMistake> top = parse_toml(text);
  if (!top) return tl::unexpected(top.error().in_file(file_name));
  try {
    read(TomlValue(*top));
    return {};
  } catch (const TomlMistake& mistake) {
    return tl::unexpected(mistake.in_file(file_name));
  }
}

}  // namespace wingmate::content
