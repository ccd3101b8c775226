// `wingmate preview`: gives the workshop a pilot, sound and a place on the screen stack.
#pragma once

#include "client/app/context.hpp"
#include "client/workshop/workshop.hpp"

namespace wingmate::app {

/// Esc ends the program.
void open_preview(Context& context, const platform::Window& window, workshop::Workshop workshop);

}  // namespace wingmate::app
