#include "shared/protocol/room_code.hpp"

#include "shared/core/text.hpp"

namespace wingmate::protocol {

std::string make_room_code(std::uint32_t entropy) {
  constexpr std::string_view kAlphabet = "FHJKLMQRTWXY34679";
  constexpr std::size_t kLength = 6;
  std::string code;
  for (; code.size() < kLength; entropy /= kAlphabet.size()) code += kAlphabet[entropy % kAlphabet.size()];
  return code;
}

std::string canonical_code(std::string_view typed) {
  std::string code;
  for (const char letter : printable(typed, kMostCodeCharacters)) {
    if (letter != ' ' && letter != '-')
      code += static_cast<char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
  }
  return code;
}

}  // namespace wingmate::protocol
