#include "shared/system/priority.hpp"

#include "shared/system/windows/win32.hpp"

namespace wingmate {

void use_only_spare_time() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_IDLE); }

void give_way_to_other_threads() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

}  // namespace wingmate
