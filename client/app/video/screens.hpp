// Choosing part of a replay for a video, and waiting for that to be made.
#pragma once

#include "client/app/context.hpp"
#include "client/app/replays/selection.hpp"
#include "client/app/replays/showing.hpp"

namespace wingmate::app {

/// Over the viewer, which owns the projector and the selection.
void open_video_export(Context& context, const std::filesystem::path& replay,
                       const replay::Projector& projector, Selection& selection, Aids aids);

}  // namespace wingmate::app
