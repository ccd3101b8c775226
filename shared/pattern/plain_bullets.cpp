#include "shared/pattern/plain_bullets.hpp"

#include <limits>

#include "shared/pattern/kernels.hpp"

namespace wingmate::pattern {
namespace {

/// Short enough for an age to fit a byte, and for a line's far end to lose little precision.
constexpr int kEpochTicks = 128;
/// An expiry is found by division, so a bullet's last position may round to just outside the margin.
constexpr float kRoundingPixels = 1;

/// Floors are found anew this often.
constexpr int kSurveyTicks = 16;
static_assert(kEpochTicks % kSurveyTicks == 0);
constexpr float kNoFloor = std::numeric_limits<float>::max();

int last_age_of_survey(int age) { return age - age % kSurveyTicks + kSurveyTicks - 1; }

std::size_t padded(std::size_t count) { return (count + kExpiryRun - 1) / kExpiryRun * kExpiryRun; }

}  // namespace

void PlainBullets::move() {
  expiries_.resize(padded(size()));
  if (added_ > 0) {
    kernels.plot_flights(axes(), expiries_.data(), size() - added_, size(), -age_, age_);
    forget_floors();
    added_ = 0;
  }
  ++age_;

  PickBuffer buffer;
  for_each_batch(size(), [&](Batch batch) {
    remove_picked(*this, kernels.pick_expired(expiries_.data(), batch, age_, buffer));
  });

  if (age_ == kEpochTicks) {
    age_ = 0;
    kernels.plot_flights(axes(), expiries_.data(), 0, size(), kEpochTicks, 0);
  }
  if (age_ % kSurveyTicks == 0) survey();
}

void PlainBullets::survey() {
  const std::size_t groups = size() / kGroupSize;
  floors_.assign(blocks_for(groups) * kBlockSize, kNoFloor);
  kernels.find_floors(axes().y, age_, last_age_of_survey(age_), {floors_.data(), groups});
}

void PlainBullets::forget_floors() {
  const std::size_t end = std::min(floors_.size(), (size() - 1) / kGroupSize + 1);
  for (std::size_t group = (size() - added_) / kGroupSize; group < end; ++group) floors_[group] = kNoFloor;
}

void PlainBullets::remove(std::size_t i) {
  const std::size_t last = size() - 1;
  if (const std::size_t group = i / kGroupSize; group < floors_.size()) {
    floors_[group] = std::max({floors_[group], flights_.position_after(last, age_).y,
                               flights_.position_after(last, last_age_of_survey(age_)).y});
  }
  flights_.remove(i);
  std::uint8_t* const expiries = expiries_.data();
  expiries[i] = expiries[last];
  expiries[last] = 0;
}

void PlainBullets::clear() {
  flights_.clear();
  expiries_.clear();
}

bool PlainBullets::is_valid(std::size_t look_count) const {
  if (age_ >= kEpochTicks || expiries_.size() < padded(size()) || !flights_.is_valid(look_count))
    return false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (expiries_[i] <= age_) return false;
    for (const int age : {int{age_}, expiries_[i] - 1}) {
      if (!on_field(flights_.position_after(i, age), kFieldMargin + kRoundingPixels)) return false;
    }
  }
  return std::all_of(expiries_.begin() + size(), expiries_.end(),
                     [](std::uint8_t spare) { return spare == 0; });
}

}  // namespace wingmate::pattern
