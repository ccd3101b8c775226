#include "shared/system/environment.hpp"

#include <cstdlib>

namespace wingmate {

const char* const* environment() { return _environ; }

}  // namespace wingmate
