// What a client counts while it plays.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wingmate::client {

struct Report {
  std::uint64_t joined = 0;
  std::uint64_t connected = 0;
  std::uint64_t ticks = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t full_snapshots = 0;
  std::uint64_t desyncs = 0;
  std::uint64_t inputs = 0;
  std::uint64_t late_inputs = 0;
  std::uint64_t hits = 0;
  /// Hits on a tick that was never shown, or in whose first picture nothing harmful touched the ship.
  std::uint64_t unseen_hits = 0;
  std::uint64_t stalls = 0;
  std::uint64_t reconnects = 0;
  std::uint64_t peak_bullets = 0;
  double round_trip_ms_sum = 0;
  std::uint64_t round_trips = 0;
};

/// The sum, except that `ticks` is the fewest of those who joined and `peak_bullets` the most.
[[nodiscard]] Report combine(std::span<const Report> reports);

/// One line of JSON, with `extras` after the report's own keys.
[[nodiscard]] std::string to_json(const Report& report,
                                  const std::vector<std::pair<std::string, double>>& extras = {});

}  // namespace wingmate::client
