// What a client counts while it plays.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wingmate::client {

/// How often each distance came up, to the pixel.
class DistanceHistogram {
 public:
  void add(float pixels);
  void add(const DistanceHistogram& other);
  /// 0 if it is empty.
  [[nodiscard]] std::size_t percentile(double share) const;

 private:
  std::array<std::uint32_t, 512> counts_{};
};

/// docs/netcode.md says what each counter means.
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
  std::uint64_t unseen_hits = 0;
  std::uint64_t false_hits = 0;
  std::uint64_t returned_bullets = 0;
  std::uint64_t covered_ticks = 0;
  std::uint64_t stalls = 0;
  std::uint64_t reconnects = 0;
  std::uint64_t peak_bullets = 0;
  double round_trip_ms_sum = 0;
  std::uint64_t round_trips = 0;
  double input_delay_sum = 0;
  DistanceHistogram partner_jumps;

  [[nodiscard]] double input_delay() const {
    return inputs > 0 ? input_delay_sum / static_cast<double>(inputs) : 0;
  }
  [[nodiscard]] std::size_t partner_jump_px() const { return partner_jumps.percentile(0.99); }
};

/// The sum, except that `ticks` is the fewest of those who joined and `peak_bullets` the most.
[[nodiscard]] Report combine(std::span<const Report> reports);

/// One line of JSON, with `extras` after the report's own keys.
[[nodiscard]] std::string to_json(const Report& report,
                                  const std::vector<std::pair<std::string, double>>& extras = {});

}  // namespace wingmate::client
