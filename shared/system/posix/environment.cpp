#include "shared/system/environment.hpp"

#include <unistd.h>

namespace wingmate {

const char* const* environment() { return environ; }

}  // namespace wingmate
