// trig.hpp for vectors, to the same bits. Highway includes this once for each instruction set.
#if defined(WINGMATE_TRIG_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef WINGMATE_TRIG_LANES
#undef WINGMATE_TRIG_LANES
#else
#define WINGMATE_TRIG_LANES
#endif

#include "shared/core/trig.hpp"
#include "shared/pattern/bullet_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wingmate::pattern::HWY_NAMESPACE {

template <class V, std::size_t Terms>
HWY_INLINE V sum_series(const std::array<float, Terms>& series, V x) {
  const hn::DFromV<V> floats;
  V sum = hn::Set(floats, series.back());
  for (std::size_t i = Terms - 1; i-- > 0;) sum = hn::Add(hn::Mul(sum, x), hn::Set(floats, series[i]));
  return sum;
}

/// `heading`, operation for operation.
template <class V>
HWY_INLINE void headings(V degrees, V& x, V& y) {
  const hn::DFromV<V> floats;
  const hn::RebindToSigned<decltype(floats)> integers;
  const auto each = [floats](float value) HWY_ATTR { return hn::Set(floats, value); };
  degrees = hn::Min(each(kLargestDegrees), hn::Max(each(-kLargestDegrees), degrees));
  const V rounded = hn::Add(hn::Mul(degrees, each(1.0F / 90)), each(kRounder));
  const V rest = hn::Sub(degrees, hn::Mul(hn::Sub(rounded, each(kRounder)), each(90)));
  const auto quarters = hn::BitCast(integers, rounded);
  const V sine = hn::Mul(sum_series(kSineSeries, hn::Mul(rest, rest)), rest);
  const V cosine = sum_series(kCosineSeries, hn::Mul(rest, rest));
  const auto quarter_turn = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(integers, 1)));
  const V half_turn = hn::And(hn::BitCast(floats, hn::ShiftLeft<30>(quarters)), hn::SignBit(floats));
  x = hn::Xor(hn::IfThenElse(quarter_turn, cosine, sine), half_turn);
  y = hn::Xor(hn::IfThenElse(quarter_turn, sine, hn::Neg(cosine)), half_turn);
}

/// `bearing`, operation for operation.
HWY_INLINE FloatVector bearings(FloatVector x, FloatVector y) {
  const FloatVector rise = hn::Min(hn::Abs(x), hn::Abs(y));
  const FloatVector longer = hn::Max(hn::Abs(x), hn::Abs(y));
  const FloatVector run = hn::IfThenElse(hn::Eq(longer, all(0)), all(1), longer);
  const auto steep = hn::Gt(rise, hn::Mul(run, all(kTangentOfEighth)));
  const FloatVector tangent = hn::Div(hn::IfThenElse(steep, hn::Sub(rise, run), rise),
                                      hn::IfThenElse(steep, hn::Add(rise, run), run));
  const FloatVector radians = hn::Mul(sum_series(kArctangentSeries, hn::Mul(tangent, tangent)), tangent);
  FloatVector angle = hn::Add(hn::IfThenElseZero(steep, all(45)), hn::Mul(radians, all(kDegreesPerRadian)));
  angle = hn::IfThenElse(hn::Gt(hn::Abs(x), hn::Abs(y)), hn::Sub(all(90), angle), angle);
  angle = hn::IfThenElse(hn::Gt(y, all(0)), hn::Sub(all(180), angle), angle);
  return hn::IfThenElse(hn::Lt(x, all(0)), hn::Neg(angle), angle);
}

}  // namespace wingmate::pattern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
