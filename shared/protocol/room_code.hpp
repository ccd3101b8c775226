// The codes that name rooms.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wingmate::protocol {

inline constexpr std::size_t kMostCodeCharacters = 32;

/// Six characters that are hard to mishear or misread, and spell no word: one of 17^6, about 24 million.
[[nodiscard]] std::string make_room_code(std::uint32_t entropy);

/// The form in which codes are compared: capitals, without spaces or hyphens.
[[nodiscard]] std::string canonical_code(std::string_view typed);

}  // namespace wingmate::protocol
