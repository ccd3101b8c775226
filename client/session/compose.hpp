// Turns a scene into the picture of it. Whatever a view needs to know of the rules is worked out here.
#pragma once

#include <span>

#include "client/picture/picture.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

/// Replaces all of `picture` and reuses its memory. It borrows from `shown`'s content and predicted scene.
void compose(const ShownScene& shown, std::span<const sim::Event> events, picture::Picture& picture);

}  // namespace wingmate::client
