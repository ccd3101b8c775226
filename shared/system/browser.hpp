// Whether this is the build that runs in a web page.
#pragma once

namespace wingmate {

/// There the program has one thread, which must never wait, and the page calls it for each frame.
#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

}  // namespace wingmate
