#include <gtest/gtest.h>

#include <cstdlib>

#include "tests/support/crowd.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace wingmate::sim {
namespace {

TEST(Allocation, NoneInASteadyTickOrInCopyingAndCheckingAScene) {
  support::Sortie sortie = support::crowd(5000);
  Scene copy;
  const auto allocations_in = [&](Tick ticks) {
    const std::size_t before = allocations;
    for (; ticks > 0; --ticks) {
      sortie.events.clear();
      sortie.run(1);
      copy = sortie.scene;
      static_cast<void>(checksum(copy));
    }
    return allocations - before;
  };
  EXPECT_GT(allocations_in(600), 0);
  EXPECT_EQ(allocations_in(300), 0);
}

}  // namespace
}  // namespace wingmate::sim
