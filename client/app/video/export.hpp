// Makes a video of part of a replay, with no display and no sound device.
#pragma once

#include <functional>

#include "client/app/replays/showing.hpp"
#include "client/view/frame.hpp"

namespace wingmate::app {

struct VideoOptions {
  std::filesystem::path file;
  std::optional<double> seconds;  ///< By default, to the replay's end.
  float scale = 1;
  view::ViewOptions view;
  /// Is told of each frame, with the percentage that is done. False stops the export.
  std::function<bool(int)> goes_on;
};

/// From the frame on show. On any failure the file stays as it was. There may be no Window and no Mixer.
[[nodiscard]] Result<> export_video(Showing& showing, const VideoOptions& options);

}  // namespace wingmate::app
