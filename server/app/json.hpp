// JSON as the server writes it.
#pragma once

#include <nlohmann/json.hpp>

namespace wingmate::server {

using Json = nlohmann::ordered_json;

/// On one line. A file's name need not be UTF-8, so bytes that are not are replaced.
[[nodiscard]] inline std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wingmate::server
