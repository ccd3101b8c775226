#include "client/session/input_stream.hpp"

#include <algorithm>

namespace wingmate::client {

void InputStream::record(Tick tick, sim::Buttons buttons, bool seen, Time now) {
  entries_[tick] = {tick, buttons, seen, now};
  end_ = tick + 1;
}

std::optional<sim::Buttons> InputStream::seen_buttons(Tick tick) const {
  const Entry& entry = entries_[tick];
  return entry.tick == tick && entry.seen ? std::optional(entry.buttons) : std::nullopt;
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
    const Entry entry = entries_[tick].tick == tick ? entries_[tick] : Entry{};
    inputs.runs.append({entry.buttons, entry.seen ? sim::Presence::Flying : sim::Presence::Away});
  }
  return inputs;
}

}  // namespace wingmate::client
