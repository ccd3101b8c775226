// How much of the machine a thread is given.
#pragma once

namespace wingmate {

/// From now on the calling thread runs only when a core has nothing else to do, if the system allows that.
void use_only_spare_time();

/// From now on the calling thread gets a small share of a core that another wants, but never starves.
void give_way_to_other_threads();

}  // namespace wingmate
