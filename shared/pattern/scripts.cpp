#include "shared/pattern/scripts.hpp"

#include "shared/pattern/flights.hpp"

namespace wingmate::pattern {
namespace {

bool all_storable(const auto& numbers) {
  return std::all_of(numbers.begin(), numbers.end(), [](double number) { return is_storable(number); });
}

/// Any instruction is a safe place to resume: registers are fixed, and every routine closes with End.
bool can_run(const Script& script, Library library) {
  return script.pattern < library.size() && script.next < library[script.pattern].program->code.size() &&
         std::abs(script.handedness) == 1 && is_storable(script.direction) && is_storable(script.speed) &&
         all_storable(script.ramps.goal) && all_storable(script.ramps.slope);
}

}  // namespace

void Scripts::widen(std::size_t stride) {
  slots_.resize(size() * stride);
  for (std::size_t i = size(); i-- > 0;) {
    for (std::size_t slot = stride; slot-- > 0;) {
      slots_[i * stride + slot] = slot < stride_ ? slots_[i * stride_ + slot] : 0;
    }
  }
  stride_ = stride;
}

bool Scripts::is_valid(Library library) const {
  return stride_ <= kMostSlots && slots_.size() == size() * stride_ && all_storable(slots_) &&
         std::all_of(scripts_.begin(), scripts_.end(),
                     [&](const Script& script) { return can_run(script, library); });
}

}  // namespace wingmate::pattern
