// One direction of a simulated link, with the faults that tests/bench/tools/bad_link.py has.
#pragma once

#include <array>
#include <functional>
#include <list>
#include <map>

#include "shared/core/random.hpp"
#include "shared/protocol/link.hpp"

namespace wingmate::support {

/// Something of this size, which comes round every so many seconds.
struct Periodic {
  double size = 0;
  double every = 1;
};

struct LinkModel {
  double rtt_ms = 0;
  double jitter_ms = 0;  ///< The round trip varies by this much either way.
  double loss = 0;       ///< In each direction.
  double burst = 1;      ///< The mean length of a run of losses.
  double duplicate = 0;
  double stall_every = 0;  ///< Seconds. As on Wi-Fi, both directions are held for 100 to 300 ms.
  Periodic swing_ms;       ///< The round trip swells and ebbs.
  Periodic upload_ms;      ///< The uplink's queue fills and empties.
  Periodic cut_down_seconds;
  Periodic cut_up_seconds;
  double kbit_per_second = 0;  ///< 0 for no limit.
  /// Links with the same number have their stalls, swings and cuts together, as in one home.
  std::uint32_t home = 0;
  bool out = false;
};

/// IP and UDP, ENet, and encryption.
inline constexpr std::size_t kPacketOverhead = 28 + 10 + 21;

[[nodiscard]] Duration from_ms(double ms);

class Lane {
 public:
  enum class Way : std::uint8_t { Up, Down };

  Lane(const LinkModel& model, Way way, std::uint32_t seed);

  void send(protocol::Channel channel, std::size_t size, Time now, std::function<void()> arrive);
  void deliver(Time now);
  /// Drops all that is on its way.
  void clear();

 private:
  struct Reliable {
    std::size_t unsent = 0;
    Time due;
    std::function<void()> arrive;
  };

  [[nodiscard]] double seconds(Time now) const;
  [[nodiscard]] bool is_cut(Time now) const;
  [[nodiscard]] bool loses();
  [[nodiscard]] double held_ms(Time now);
  /// When a packet that sets out now has passed every queue. Queues keep the order; only jitter changes it.
  [[nodiscard]] Time queue(std::size_t size, Time now);
  [[nodiscard]] Duration one_way();
  void pace_reliable(Time now);

  const LinkModel& model_;
  Way way_;
  Random random_;
  bool losing_ = false;
  Random stalls_;
  double stall_begins_ = 0;
  double stall_ends_ = 0;
  Time busy_until_;
  Time last_passed_;
  std::multimap<Time, std::function<void()>> unreliable_;
  std::array<std::list<Reliable>, 2> reliable_;
};

}  // namespace wingmate::support
