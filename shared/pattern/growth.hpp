// How the largest columns of a barrage grow.
#pragma once

#include <vector>

namespace wingmate::pattern {

/// To be called before adding `more` items. The first touch of a page costs as much as firing a hundred
/// bullets, and a page that is never touched costs nothing, so a column of middling size grows fourfold.
/// Smaller ones share their pages, and larger ones would reserve too much.
template <class T>
void make_room(std::vector<T>& column, std::size_t more) {
  constexpr std::size_t kLeastBytes = 8 << 10;
  constexpr std::size_t kMostBytes = 1 << 20;
  if (column.size() + more <= column.capacity()) return;
  const std::size_t bytes = column.capacity() * sizeof(T);
  if (bytes >= kLeastBytes && bytes <= kMostBytes) column.reserve(4 * column.capacity());
}

}  // namespace wingmate::pattern
