// The music that goes with a picture.
#pragma once

#include <string_view>

namespace wingmate::picture {

struct Tune {
  std::string_view name;  ///< Empty while a warning or a fanfare should be heard alone.
  bool resumes = false;   ///< If another tune broke in on it, it goes on from where it was.

  bool operator==(const Tune&) const = default;
};

inline constexpr Tune kMenuTune{"menu"};

}  // namespace wingmate::picture
