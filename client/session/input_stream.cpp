#include "client/session/input_stream.hpp"

#include <algorithm>

namespace wingmate::client {

void InputStream::record(Tick tick, sim::Buttons buttons, bool seen, Time now) {
  entries_[tick] = {tick, buttons, seen, now};
  end_ = tick + 1;
}

std::optional<sim::SeatInput> InputStream::at(Tick tick) const {
  const Entry& entry = entries_[tick];
  if (entry.tick != tick) return std::nullopt;
  return {{entry.buttons, entry.seen ? sim::Presence::Flying : sim::Presence::Away}};
}

std::optional<Time> InputStream::sent_at(Tick tick) const {
  return tick >= 0 && entries_[tick].tick == tick ? std::optional(entries_[tick].sent) : std::nullopt;
}

bool InputStream::acknowledge(Tick received_until) {
  if (received_until <= acknowledged_ || received_until > end_) return false;
  acknowledged_ = received_until;
  return true;
}

protocol::Inputs InputStream::packet(Tick known_until) const {
  protocol::Inputs inputs{known_until, std::max(acknowledged_, end_ - protocol::kMostSpanTicks)};
  for (Tick tick = inputs.first; tick < end_; ++tick) {
    inputs.runs.append(at(tick).value_or(sim::SeatInput{0, sim::Presence::Away}));
  }
  return inputs;
}

}  // namespace wingmate::client
