// One side of a conversation as a fuzzer's input: each message follows its size, in two bytes.
#pragma once

#include <algorithm>

#include "shared/core/bytes.hpp"

namespace wingmate::support {

inline void append_message(Bytes& conversation, ByteView message) {
  conversation.push_back(message.size() % 256);
  conversation.push_back(message.size() / 256);
  conversation.insert(conversation.end(), message.begin(), message.end());
}

void for_each_message(ByteView conversation, const auto& hear) {
  while (conversation.size() >= 2) {
    const std::size_t size =
        std::min<std::size_t>(conversation[0] + conversation[1] * 256, conversation.size() - 2);
    hear(conversation.subspan(2, size));
    conversation = conversation.subspan(2 + size);
  }
}

}  // namespace wingmate::support
