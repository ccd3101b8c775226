#include "shared/system/priority.hpp"

#include <pthread.h>
#include <sys/resource.h>

namespace wingmate {

void use_only_spare_time() {
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
}

void give_way_to_other_threads() {
  // On Linux each thread has a niceness of its own. This one gives it a tenth.
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness);
}

}  // namespace wingmate
