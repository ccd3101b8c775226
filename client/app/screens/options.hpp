// The settings screen, and the screens that rebind the controls.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_options(Context& context);

}  // namespace wingmate::app
