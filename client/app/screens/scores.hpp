// The best runs, for each difficulty and team size.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_scores(Context& context);

}  // namespace wingmate::app
