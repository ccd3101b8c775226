// Asks for a value's memory before it is read. A server with many rooms finds each one cold, and would
// otherwise wait for one cache line after another.
#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <vector>

namespace wingmate {
namespace detail {

inline void prefetch_bytes(const void* first, std::size_t size) {
  constexpr std::size_t kLineBytes = 64;
  for (std::size_t offset = 0; offset < size; offset += kLineBytes)
    __builtin_prefetch(static_cast<const char*>(first) + offset);
  // Or else gcc finds that the function does nothing, and drops the calls to it.
  asm volatile("");
}

/// An archive that fetches the start of each list, and does nothing else.
class ListPrefetcher {
 public:
  using is_loading = std::false_type;  // NOLINT(readability-identifier-naming): cereal's name

  void operator()(auto&&... parts) { (visit(parts), ...); }

 private:
  /// By then the processor has noticed, and fetches the rest by itself.
  static constexpr std::size_t kMostBytes = 4096;

  template <class T>
  void visit(std::vector<T>& list) {
    prefetch_bytes(list.data(), std::min(list.size() * sizeof(T), kMostBytes));
  }

  void visit(auto& part) {
    if constexpr (requires { part.serialize(*this); }) part.serialize(*this);
  }
};

}  // namespace detail

/// Fetches `value`, and the lists that its `serialize` names. It changes nothing.
void prefetch(auto& value) {
  detail::prefetch_bytes(&value, sizeof value);
  detail::ListPrefetcher{}(value);
}

}  // namespace wingmate
