#include "shared/system/sink_file.hpp"

namespace wingmate {

Result<SinkFile> open_sink_file() { return SinkFile{"NUL"}; }

}  // namespace wingmate
