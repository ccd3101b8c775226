// Pictures, tunes, zips and packs for tests.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "shared/content/load.hpp"

namespace wingmate::support {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// A file in tests/data.
[[nodiscard]] std::string test_file(const std::string& name);

[[nodiscard]] std::string plain_png(int width, int height, std::uint32_t argb = 0xffff00ff);
/// Half a second of 440 Hz.
[[nodiscard]] inline std::string sample_tune() { return test_file("pack/tune.ogg"); }
/// Uncompressed, as if made on Unix, with each name exactly as given.
[[nodiscard]] std::string zip_of(const NamedFiles& files);

/// Its one enemy has that sprite, which is named on line 2.
[[nodiscard]] std::string stage_with_sprite(std::string_view sprite, std::string_view name = "Stage");
/// tests/data/pack.
[[nodiscard]] content::SharedContent sample_pack();

}  // namespace wingmate::support
