// Expected failures as values that carry their cause.
#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace wingmate {

/// A value, or a message for the user that says why there is none.
template <class T = void>
using Result = tl::expected<T, std::string>;

template <class... Args>
[[nodiscard]] tl::unexpected<std::string> fail(fmt::format_string<Args...> format, Args&&... args) {
  return tl::unexpected(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace wingmate
