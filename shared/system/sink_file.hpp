// A file that takes whatever is written to it, and keeps nothing.
#pragma once

#include <memory>
#include <string>

#include "shared/core/result.hpp"

namespace wingmate {

/// Whatever has opened it must close it before this goes.
struct SinkFile {
  std::string path;
  std::shared_ptr<void> keeper;
};

[[nodiscard]] Result<SinkFile> open_sink_file();

}  // namespace wingmate
