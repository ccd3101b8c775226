#include "client/session/input_stream.hpp"

#include <algorithm>

namespace wingmate::client {

void InputStream::record(Tick tick, sim::SeatInput input, Time now) {
  if (end_ == 0) end_ = sent_until_ = acknowledged_ = tick;
  const sim::SeatInput skipped{
      0, input.presence == sim::Presence::Covered ? input.presence : sim::Presence::Away};
  for (Tick gap = std::max(end_, tick - protocol::kMostSpanTicks); gap < tick; ++gap)
    entries_[gap] = {gap, skipped};
  entries_[tick] = {tick, input, now};
  end_ = tick + 1;
}

void InputStream::cover_from(Tick first) {
  for (Tick tick = std::max(first, end_ - entries_.kSize); tick < end_; ++tick) {
    sim::Presence& presence = entries_[tick].input.presence;
    presence = std::min(presence, sim::Presence::Covered);
  }
}

std::optional<sim::SeatInput> InputStream::at(Tick tick) const {
  return entries_[tick].tick == tick ? std::optional(entries_[tick].input) : std::nullopt;
}

std::optional<Time> InputStream::made_at(Tick tick) const {
  return entries_[tick].tick == tick ? entries_[tick].made : std::nullopt;
}

std::optional<Time> InputStream::sent_at(Tick tick) const {
  return entries_[tick].tick == tick ? entries_[tick].sent : std::nullopt;
}

bool InputStream::is_due(Tick beat, Tick every) const {
  const Tick past_beat = ((end_ - beat) % every + every) % every;
  return sent_until_ < end_ - past_beat;
}

void InputStream::acknowledge(Tick received_until) {
  if (received_until <= end_) acknowledged_ = std::max(acknowledged_, received_until);
}

protocol::Inputs InputStream::send(Tick known_until, Time now) {
  protocol::Inputs inputs{known_until, std::max(acknowledged_, end_ - protocol::kMostSpanTicks)};
  for (Tick tick = inputs.first; tick < end_; ++tick) {
    Entry& entry = entries_[tick];
    inputs.runs.append(entry.input);
    if (entry.made && !entry.sent) entry.sent = now;
  }
  sent_until_ = end_;
  return inputs;
}

}  // namespace wingmate::client
