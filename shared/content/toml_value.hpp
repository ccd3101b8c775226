// Strict reading of TOML files: every key, type and range is checked, and a mistake names its line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace toml {
inline namespace v3 {
class node;
}
}  // namespace toml

namespace wingmate::content {

/// One value in a file, or the absence of one. Asking for what it is not ends `read_toml` with a
/// mistake, so a loader reads straight through. Keys and choices match in any letter case.
class TomlValue {
 public:
  explicit TomlValue(const toml::node& top);
  TomlValue(const toml::node* node, std::string key, const TomlValue& parent);

  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool is_flag() const;
  [[nodiscard]] bool is_list() const;
  /// Its line in the file, or that of the table that lacks it.
  [[nodiscard]] std::uint32_t line() const;

  /// Requires a table with no keys but these.
  void expect_keys(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] TomlValue operator[](std::string_view key) const;

  /// The members of a table, sorted by key, or of an array. An absent one is empty.
  [[nodiscard]] std::vector<TomlValue> members(std::size_t most) const;
  [[nodiscard]] std::vector<TomlValue> items(std::size_t most) const;

  [[nodiscard]] std::string text(std::size_t most_bytes = 200) const;
  /// A file's name, counted from `folder`. One with an escape such as `\f` in it is refused unless it exists.
  [[nodiscard]] std::filesystem::path path_from(const std::filesystem::path& folder) const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] bool flag() const;
  /// The index of this text among `choices`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> choices) const;

  [[nodiscard]] std::string text_or(std::string_view usual) const;
  [[nodiscard]] double number_or(double usual, double least, double most) const;
  [[nodiscard]] std::int64_t integer_or(std::int64_t usual, std::int64_t least, std::int64_t most) const;
  [[nodiscard]] bool flag_or(bool usual) const;

  template <class Enum>
  [[nodiscard]] Enum choice_or(Enum usual, std::span<const std::string_view> choices) const {
    return *this ? static_cast<Enum>(choice(choices)) : usual;
  }

  /// Ends the reading with a mistake on this value's line.
  [[noreturn]] void refuse(std::string_view cause) const;
  /// Ends the reading with a mistake that already names its own file and line.
  [[noreturn]] static void refuse_with(const std::string& located_mistake);

 private:
  void require(bool holds, std::string_view must_be) const;

  const toml::node* node_;
  const toml::node* nearest_;  ///< What a mistake is blamed on: `node_`, or else the table that lacks it.
  std::string key_;
};

/// Parses `text` and hands its top table to `read`. The error is "FILE:LINE: cause".
[[nodiscard]] Result<> read_toml(std::string_view text, std::string_view file_name,
                                 const std::function<void(const TomlValue&)>& read);

}  // namespace wingmate::content
