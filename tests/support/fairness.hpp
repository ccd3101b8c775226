// Measures how fair a link is: pairs of careless players fly until they have taken enough hits.
#pragma once

#include "tests/support/virtual_network.hpp"

namespace wingmate::support {

inline constexpr LinkModel kHomeLink{.rtt_ms = 200, .jitter_ms = 20, .loss = 0.05};
inline constexpr LinkModel kWiFi{.rtt_ms = 30, .stall_every = 2};
inline constexpr LinkModel kFullQueues{.rtt_ms = 30, .swing_ms = {370, 6}};
inline constexpr LinkModel kBehindAnUpload{.rtt_ms = 30, .upload_ms = {370, 4}};
inline constexpr LinkModel kCutDownwards{.rtt_ms = 60, .cut_down_seconds = {0.6, 10}};
inline constexpr LinkModel kCutUpwards{.rtt_ms = 60, .cut_up_seconds = {0.6, 10}};
inline constexpr LinkModel kBurstyLink{.rtt_ms = 200, .jitter_ms = 20, .loss = 0.05, .burst = 4};
inline constexpr LinkModel kFarLink{.rtt_ms = 350, .jitter_ms = 50, .loss = 0.10};
inline constexpr LinkModel kDreadfulLink{.rtt_ms = 1000, .jitter_ms = 50, .loss = 0.25};

/// The same kind of link, whose faults come at other times.
[[nodiscard]] constexpr LinkModel in_another_home(LinkModel link) {
  ++link.home;
  return link;
}

struct Fairness {
  client::Report report;
  /// The control: hits that would have been unseen had bullets been drawn as of the last snapshot.
  std::uint64_t unseen_at_snapshot_time = 0;
  std::array<std::uint64_t, static_cast<std::size_t>(sim::EventKind::Count)>
      events{};                      ///< On the first screen.
  double seconds = 0;                ///< Summed over the rooms.
  double down_bytes_per_second = 0;  ///< For one client.
  double up_bytes_per_second = 0;

  [[nodiscard]] std::uint64_t count(sim::EventKind kind) const {
    return events[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] double share_of_hits(std::uint64_t hits) const {
    return static_cast<double>(hits) / static_cast<double>(report.hits);
  }
  [[nodiscard]] double share_of_ticks(std::uint64_t ticks) const {
    return static_cast<double>(ticks) / (kSeatCount * seconds * kTicksPerSecond);
  }
};

/// The ships of one room.
using Pairing = PerSeat<sim::ShipKind>;

/// In an endless game the pilots wander. In any other they also bomb, die, rescue each other and continue.
/// Each pairing has a room, and they fly at the same time.
[[nodiscard]] Fairness measure_fairness(const content::SharedContent& content, const sim::Rules& rules,
                                        const PerSeat<LinkModel>& links, std::uint64_t hits,
                                        std::uint32_t seed = 1,
                                        const std::vector<Pairing>& pairings = {Pairing{}},
                                        const server::Headroom& headroom = {});

}  // namespace wingmate::support
