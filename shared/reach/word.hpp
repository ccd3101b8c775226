// Bytes spelt as one word that survives a chat program: a label, then base 32, then a checksum.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/bytes.hpp"

namespace wingmate::reach {

/// `label` is in lower-case letters. The word has only those and digits.
[[nodiscard]] std::string spell_word(std::string_view label, ByteView bytes);

/// The bytes of the last whole word in `text`, which in a chat is the newest. Letter case, and whatever is
/// not a letter or a digit, make no difference.
[[nodiscard]] std::optional<Bytes> find_word(std::string_view label, std::string_view text);
/// All of them, in order.
[[nodiscard]] std::vector<Bytes> find_words(std::string_view label, std::string_view text);

/// Whether a word begins in `text`, whole or not.
[[nodiscard]] bool has_label(std::string_view label, std::string_view text);

}  // namespace wingmate::reach
