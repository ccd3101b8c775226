// How the columns of a barrage grow.
#pragma once

#include <algorithm>
#include <vector>

namespace wingmate::pattern {

/// To be called before adding `more` items. The first touch of a page costs as much as firing a hundred
/// bullets, and a page that is never touched costs nothing. So a column starts with a page and grows
/// eightfold, until that would reserve too much.
template <class T>
[[gnu::always_inline]] inline void make_room(std::vector<T>& column, std::size_t more) {
  constexpr std::size_t kLeastItems = (4 << 10) / sizeof(T);
  constexpr std::size_t kMostItems = (128 << 10) / sizeof(T);
  if (column.capacity() - column.size() < more && column.capacity() <= kMostItems) [[unlikely]]
    column.reserve(std::max(kLeastItems, 8 * column.capacity()));
}

}  // namespace wingmate::pattern
