// A browser tells a page none of the machine's addresses.
#include "shared/system/network.hpp"

namespace wingmate {

std::vector<NetworkInterface> network_interfaces() { return {}; }

}  // namespace wingmate
