// What a replay carries for someone who lacks the pack: its art, for any release, and its stages, for the
// same rules.
#pragma once

#include "client/replay/file.hpp"
#include "shared/content/load.hpp"
#include "shared/content/packed_art.hpp"

namespace wingmate::replay {

[[nodiscard]] Bytes enclose_art(const content::Source& source);
/// Without the art's files.
[[nodiscard]] Bytes enclose_stages(const content::Source& source, protocol::Effort effort);

/// Both hold it to the limits of a pack.
[[nodiscard]] Result<std::vector<content::PackedArt>> open_art(ByteView art);
[[nodiscard]] Result<content::SharedContent> open_stages(ByteView stages, ByteView art);

}  // namespace wingmate::replay
