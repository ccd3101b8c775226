#include "shared/protocol/input_log.hpp"

#include <algorithm>

namespace wingmate::protocol {

sim::TickInput InputLog::at(Tick tick) const {
  sim::TickInput input{seats_[tick]};
  for (const RunStart& start : starts_) {
    if (start.tick == tick) input.start = start.rules;
  }
  return input;
}

void InputLog::extend_to(Tick end) {
  end_ = end;
  first_ = std::max(first_, end_ - seats_.kSize);
  std::erase_if(starts_, [&](const RunStart& start) { return start.tick < first_; });
}

void InputLog::append(const sim::TickInput& input) {
  seats_[end_] = input.seats;
  if (input.start) starts_.push_back({end_, *input.start});
  extend_to(end_ + 1);
}

void InputLog::copy_since(Tick from, InputSpan& span) const {
  span.first = from;
  const Tick end = std::min(end_, from + kMostSpanTicks);
  for (const Seat seat : kSeats) {
    span.seats[seat].runs.clear();
    for (Tick tick = from; tick < end; ++tick) span.seats[seat].append(seats_[tick][seat]);
  }
  span.starts.clear();
  std::copy_if(starts_.begin(), starts_.end(), std::back_inserter(span.starts),
               [&](const RunStart& start) { return start.tick >= from && start.tick < end; });
}

void InputLog::merge(const InputSpan& span) {
  if (span.first > end_) first_ = end_ = span.first;
  const Tick end = span.first + span.seats[0].ticks();
  if (end <= end_) return;
  for (const Seat seat : kSeats) {
    span.seats[seat].for_each(span.first, [&](Tick tick, sim::SeatInput input) {
      if (tick >= end_) seats_[tick][seat] = input;
    });
  }
  std::copy_if(span.starts.begin(), span.starts.end(), std::back_inserter(starts_),
               [&](const RunStart& start) { return start.tick >= end_ && start.tick < end; });
  extend_to(end);
}

}  // namespace wingmate::protocol
