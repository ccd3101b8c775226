#include "client/replay/names.hpp"

#include "shared/content/look.hpp"

namespace wingmate::replay {

Choices look_names() {
  static const std::vector<std::string> texts = [] {
    std::vector<std::string> names;
    for (std::size_t id = 0; id < content::kLookCount; ++id) {
      const auto [shape, colour, size] = content::look_of(id);
      names.push_back(fmt::format("{} {} {}", content::kSizeNames[static_cast<std::size_t>(size)],
                                  content::kColourNames[static_cast<std::size_t>(colour)],
                                  content::kShapeNames[static_cast<std::size_t>(shape)]));
    }
    return names;
  }();
  static const std::vector<std::string_view> names(texts.begin(), texts.end());
  return names;
}

}  // namespace wingmate::replay
