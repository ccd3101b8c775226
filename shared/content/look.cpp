#include "shared/content/look.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include "shared/core/text.hpp"

namespace wingmate::content {

Result<Look> parse_look(std::string_view words, Look usual) {
  Look look = usual;
  std::array<int, 3> given{};
  std::istringstream stream{lowercase(words)};
  for (std::string word; stream >> word;) {
    std::vector<std::string_view> known;
    const auto take = [&]<class Enum>(Enum& part, const auto& names, int& count) {
      known.insert(known.end(), names.begin(), names.end());
      const auto found = std::find(names.begin(), names.end(), word);
      if (found == names.end()) return false;
      part = static_cast<Enum>(found - names.begin());
      ++count;
      return true;
    };
    if (!take(look.size, kSizeNames, given[0]) && !take(look.colour, kColourNames, given[1]) &&
        !take(look.shape, kShapeNames, given[2])) {
      return fail("\"{}\" is not a size, colour or shape{}", word, suggestion(word, known));
    }
  }
  if (*std::max_element(given.begin(), given.end()) > 1) {
    return fail("a look takes one size, one colour and one shape, not \"{}\"", words);
  }
  return look;
}

}  // namespace wingmate::content
