#include "shared/system/priority.hpp"

#include <pthread.h>

namespace wingmate {

void use_only_spare_time() {
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
}

}  // namespace wingmate
