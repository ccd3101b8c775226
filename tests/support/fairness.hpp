// Measures how fair a link is: two wandering players fly an endless game until they have taken enough hits.
#pragma once

#include "tests/support/virtual_network.hpp"

namespace wingmate::support {

inline constexpr LinkModel kHomeLink{.rtt_ms = 200, .jitter_ms = 20, .loss = 0.05};
inline constexpr LinkModel kBurstyLink{.rtt_ms = 200, .jitter_ms = 20, .loss = 0.05, .burst = 4};
inline constexpr LinkModel kFarLink{.rtt_ms = 350, .jitter_ms = 50, .loss = 0.10};
inline constexpr LinkModel kDreadfulLink{.rtt_ms = 1000, .jitter_ms = 50, .loss = 0.25};

struct Fairness {
  client::Report report;
  /// The control: hits that would have been unseen had bullets been drawn as of the last snapshot.
  std::uint64_t unseen_at_snapshot_time = 0;
  double seconds = 0;
  double down_bytes_per_second = 0;  ///< For one client.
  double up_bytes_per_second = 0;
  double mean_input_delay = 0;

  [[nodiscard]] double share_of_hits(std::uint64_t count) const {
    return static_cast<double>(count) / static_cast<double>(report.hits);
  }
  [[nodiscard]] double late_share() const {
    return static_cast<double>(report.late_inputs) / static_cast<double>(report.inputs);
  }
};

[[nodiscard]] Fairness measure_fairness(const content::SharedContent& content, sim::Rules rules,
                                        LinkModel link, std::uint64_t hits, std::uint32_t seed = 1);

}  // namespace wingmate::support
