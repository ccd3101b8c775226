// Ownership of a C library's handle.
#pragma once

#include <memory>

namespace wingmate::platform {

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};

template <class Handle, auto Release>
using Owned = std::unique_ptr<Handle, Releaser<Release>>;

}  // namespace wingmate::platform
