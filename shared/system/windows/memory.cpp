#include "shared/system/memory.hpp"

namespace wingmate {

// Large pages need a privilege there that programs do not have.
void prefer_huge_pages() {}

}  // namespace wingmate
