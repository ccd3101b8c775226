#include "shared/protocol/boards.hpp"

#include <fmt/format.h>

namespace wingmate::protocol {

std::string edition_text(const Edition& edition) {
  return fmt::format("Rules {}, {}", edition.rules, edition.stages);
}

std::string crew_text(const Feat& feat) {
  std::string text;
  for (const Flier& flier : feat.crew) text += (text.empty() ? "" : " & ") + flier.name;
  return text;
}

}  // namespace wingmate::protocol
