#include "shared/pattern/plain_bullets.hpp"

#include <cstring>

#include "shared/pattern/kernels.hpp"

namespace wingmate::pattern {
namespace {

/// Short enough for an age to fit a byte, and for a line's far end to lose little precision.
constexpr int kEpochTicks = 128;
/// An expiry is found by division, so a bullet's last position may round to just outside the margin.
constexpr float kRoundingPixels = 1;

}  // namespace

void PlainBullets::move() {
  const std::size_t plotted = expiries_.size();
  expiries_.resize(size());
  plot_flights(flights_.axes(), expiries_, plotted, -age_, age_);
  ++age_;

  for (std::size_t i = 0; i < size();) {
    const void* gone = std::memchr(&expiries_[i], age_, size() - i);
    if (gone == nullptr) break;
    i = static_cast<const std::uint8_t*>(gone) - expiries_.data();
    while (i < size() && expiries_[i] == age_) remove(i);
  }

  if (age_ < kEpochTicks) return;
  age_ = 0;
  plot_flights(flights_.axes(), expiries_, 0, kEpochTicks, 0);
}

void PlainBullets::remove(std::size_t i) {
  flights_.remove(i);
  expiries_[i] = expiries_.back();
  expiries_.pop_back();
}

void PlainBullets::clear() {
  flights_.clear();
  expiries_.clear();
}

bool PlainBullets::is_valid(std::size_t look_count) const {
  if (age_ >= kEpochTicks || expiries_.size() != size() || !flights_.is_valid(look_count)) return false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (expiries_[i] <= age_) return false;
    for (const int age : {int{age_}, expiries_[i] - 1}) {
      if (!on_field(flights_.position_after(i, age), kFieldMargin + kRoundingPixels)) return false;
    }
  }
  return true;
}

}  // namespace wingmate::pattern
