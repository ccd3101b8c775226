// Vectors of bullets, and how some are picked out. Highway includes this once for each instruction set.
#if defined(WINGMATE_BULLET_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef WINGMATE_BULLET_LANES
#undef WINGMATE_BULLET_LANES
#else
#define WINGMATE_BULLET_LANES
#endif

#include <hwy/highway.h>

#include <bit>

#include "shared/pattern/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace wingmate::pattern::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kBlockSize>;
using Integers = hn::RebindToSigned<Floats>;
using Naturals = hn::RebindToUnsigned<Floats>;
using FloatVector = hn::Vec<Floats>;

HWY_INLINE FloatVector all(float value) { return hn::Set(Floats(), value); }

/// Of the lanes that hold bullet `i` and those after it, the ones from `first` up to `end`.
HWY_INLINE hn::Mask<Floats> lanes_between(std::size_t i, std::size_t first, std::size_t end) {
  return hn::AndNot(hn::FirstN(Floats(), first > i ? first - i : 0),
                    hn::FirstN(Floats(), std::min(end - i, hn::Lanes(Floats()))));
}

HWY_INLINE void store_where(hn::Mask<Floats> wanted, FloatVector values, float* to) {
  hn::Store(hn::IfThenElse(wanted, values, hn::Load(Floats(), to)), Floats(), to);
}

/// Makes a test of whole blocks, with a bit for each bullet, from one of a vector's lanes.
HWY_INLINE auto by_block(auto test) {
  return [test](std::size_t block) HWY_ATTR {
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(Floats())) {
      std::array<std::uint8_t, 8> bytes;
      hn::StoreMaskBits(Floats(), test(block, lane), bytes.data());
      bits |= bytes[0] << lane;
    }
    return bits;
  };
}

/// Visits `first` plus the place of each bit that is set.
HWY_INLINE void for_each_bit(std::size_t first, std::uint64_t bits, auto visit) {
  for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

/// Visits each number from `first` up to `end` that passes `test`. Which will cannot be predicted, so they
/// are noted in a register, 64 at a time, without a branch or a store.
HWY_INLINE void for_each_where(std::size_t first, std::size_t end, auto test, auto visit) {
  for (; first < end; first += 64) {
    std::uint64_t passed = 0;
    for (std::size_t i = std::min(first + 64, end); i > first; --i)
      passed = passed + passed + (test(i - 1) != 0 ? 1 : 0);
    for_each_bit(first, passed, visit);
  }
}

/// A sieve for `pick` that asks `test` about every group before it visits any.
HWY_INLINE auto where(auto test) {
  return [test](std::size_t first, std::size_t end, auto visit)
             HWY_ATTR { for_each_where(first, end, test, visit); };
}

/// Picks the bullets that `test` gives a bit for. It is asked about a run of `Run` bullets at a time, and not
/// about any whole group of `Group` runs that `sieve` does not visit.
template <std::size_t Run, std::size_t Group = 1>
HWY_INLINE Picks pick(Batch batch, PickBuffer& buffer, auto sieve, auto test) {
  std::size_t count = 0;
  const auto pick_from = [&](std::size_t first, std::size_t runs) HWY_ATTR {
    // Runs share a word, since each word's loop is a branch that cannot be predicted.
    constexpr std::size_t kRunsInWord = 64 / Run;
    for (std::size_t done = 0; done < runs; done += kRunsInWord) {
      std::uint64_t bits = 0;
      for (std::size_t i = 0; i < std::min(runs - done, kRunsInWord); ++i)
        bits |= std::uint64_t{test(first + done + i)} << (i * Run);
      for_each_bit((first + done) * Run, bits, [&](std::size_t i) { buffer[count++] = i; });
    }
  };
  const std::size_t runs = (batch.end + Run - 1) / Run;
  sieve(batch.first / Run / Group, runs / Group,
        [&](std::size_t group) HWY_ATTR { pick_from(group * Group, Group); });
  pick_from(runs - runs % Group, runs % Group);
  while (count > 0 && buffer[count - 1] >= batch.end) --count;
  return {buffer.data(), count};
}

}  // namespace wingmate::pattern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
