// The server's log, on standard error. It has a thread, so that a slow reader costs lines rather than ticks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wingmate::server {

enum class LogFormat : std::uint8_t { Text, Json };
inline constexpr auto kLogFormatNames = std::to_array<std::string_view>({"text", "json"});

/// Makes it spdlog's default logger, in text.
void start_log();
/// Call it before anything is logged.
void set_log_format(LogFormat format);

}  // namespace wingmate::server
