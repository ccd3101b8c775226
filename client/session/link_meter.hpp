// Measures ping and loss from the snapshots that arrive.
#pragma once

#include <bitset>
#include <optional>

#include "shared/protocol/messages.hpp"

namespace wingmate::client {

class LinkMeter {
 public:
  void observe_round_trip(double ms) {
    ping_ms_ = ping_ms_ ? *ping_ms_ + (ms - *ping_ms_) * kWeightOfNew : ms;
  }

  void observe_snapshot(std::uint8_t number) {
    constexpr int kHalf = 128;
    const int ahead = static_cast<std::uint8_t>(number - newest_.value_or(number) + kHalf) - kHalf;
    if (ahead >= 0) {
      came_ <<= ahead;
      newest_ = number;
    }
    if (const std::size_t age = std::max(-ahead, 0); age < came_.size()) came_.set(age);
  }

  [[nodiscard]] float ping_ms() const { return static_cast<float>(ping_ms_.value_or(0)); }
  [[nodiscard]] float loss() const {
    return 1 - static_cast<float>(came_.count()) / static_cast<float>(came_.size());
  }

 private:
  static constexpr double kWeightOfNew = 0.1;

  std::optional<double> ping_ms_;
  std::optional<std::uint8_t> newest_;
  std::bitset<128> came_ = ~std::bitset<128>{};  ///< The newest snapshot is bit 0.
};

}  // namespace wingmate::client
