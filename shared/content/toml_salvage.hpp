// Reading a TOML file in spite of its mistakes: each is reported, and costs only its own part of the file.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/toml_value.hpp"

namespace wingmate::content {

/// Like `read_toml`, but whatever is wrong is left out and `read` is called afresh, until it succeeds. That
/// is a line, or one value, or the whole of a list's item, or all that stands under a bad `[header]`.
/// Gives the mistakes by line, each as "FILE:LINE: cause". Fails on UTF-16, and on over 100 mistakes.
[[nodiscard]] Result<std::vector<std::string>> salvage_toml(
    std::string_view text, std::string_view file_name, const std::function<void(const TomlValue&)>& read);

/// `text` with spaces in place of the lines that are not TOML, so that all else stays where it was.
[[nodiscard]] std::string without_bad_lines(std::string_view text);

}  // namespace wingmate::content
