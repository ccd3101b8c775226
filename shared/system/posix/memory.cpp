#include "shared/system/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>

namespace wingmate {

void prefer_huge_pages() {
  constexpr int kHugePageBytes = 2 << 20;
  constexpr int kHeapBytes = 256 << 20;
  constexpr int kUsualMostMappings = 65536;
  // The block must come from the heap, and stay there once it is free, for later ones to be cut from it.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
  if (void* block = std::aligned_alloc(kHugePageBytes, kHeapBytes)) {
    madvise(block, kHeapBytes, MADV_HUGEPAGE);
    std::free(block);
  }
  mallopt(M_MMAP_MAX, kUsualMostMappings);
}

}  // namespace wingmate
