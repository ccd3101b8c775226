// Fuzzes what friends paste, and what STUN servers and strangers send to the game's socket.
#include <cstdlib>

#include "shared/reach/invite.hpp"
#include "shared/reach/knock.hpp"
#include "shared/reach/stun.hpp"
#include "shared/reach/word.hpp"

namespace wingmate::reach {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_text(const std::string& text) {
  if (const auto invite = read_invite(text))
    require(looks_like_word(text) && read_invite(to_word(*invite)) == invite);
  if (const auto reply = read_reply(text)) require(read_reply(to_word(*reply)) == reply);
}

/// A fuzzer would never guess a checksum or a cookie, so the input is also tried behind good ones.
void try_input(ByteView input) {
  try_text(std::string(input.begin(), input.end()));
  try_text(spell_word("wminvite", input));
  try_text(spell_word("wmreply", input));

  Bytes answer = stun_request({});
  answer[0] = 1;
  answer[2] = static_cast<std::uint8_t>(input.size() >> 8);
  answer[3] = static_cast<std::uint8_t>(input.size());
  answer.insert(answer.end(), input.begin(), input.end());
  for (const ByteView datagram : {input, ByteView(answer)}) {
    if (const auto seen = read_stun_answer(datagram, {})) require(seen->ip.is_v4());
  }
  if (const auto echo = answer_knock(input, {}))
    require(echo->size() <= input.size() && !answer_knock(*echo, {}));
}

}  // namespace
}  // namespace wingmate::reach

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  wingmate::reach::try_input({data, size});
  return 0;
}
