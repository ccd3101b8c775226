// The main menu.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_title(Context& context);

}  // namespace wingmate::app
