// Has the user's ffmpeg make one file from what it is fed.
#pragma once

#include <functional>

#include "shared/system/child.hpp"

namespace wingmate::app {

/// Options are separated by spaces, and so hold no file's name.
struct FfmpegTask {
  std::string input_options;           ///< Of what it is fed.
  std::filesystem::path second_input;  ///< If any.
  std::string output_options;
  std::filesystem::path output;
};

/// `feed` writes to ffmpeg until it is done or a write fails. If it gives an error, ffmpeg is killed. If
/// ffmpeg fails, the error has its own words.
[[nodiscard]] Result<> run_ffmpeg(const FfmpegTask& task, const std::function<Result<>(Child&)>& feed);

}  // namespace wingmate::app
