// Decides how fast a download may go: at the link's own speed, with next to nothing queued on the way.
//
// It is steered by delay, which rises before a queue overflows, and which is what play suffers from. First it
// probes: it sends in trains, and reads the link's speed from how far apart their acknowledgements come.
// Once a queue shows, it keeps in flight what the link delivers in its shortest round trip and a little more.
#pragma once

#include <cstddef>
#include <optional>

#include "shared/core/time.hpp"

namespace wingmate::transport {

/// All bytes here are as on the wire, headers included.
class DownloadPacer {
 public:
  /// One sending of a chunk.
  struct Departure {
    Time at;
    std::size_t bytes = 0;
    std::size_t delivered_before = 0;
    bool alone = false;  ///< Nothing else was in flight.
  };

  /// Forgets the link's speed, which after a pause may be another.
  void restart() { *this = {}; }

  [[nodiscard]] bool may_send(Time now) const;
  /// Chunks are small on a slow link, where whatever follows one must wait for it.
  [[nodiscard]] std::size_t chunk_bytes() const;

  /// Each departure ends in one of the two calls below.
  [[nodiscard]] Departure note_sent(std::size_t bytes, Time now);
  /// `timed` says that the acknowledgement cannot be of an earlier sending.
  void note_acknowledged(const Departure& departure, bool timed, Time now);
  /// `overtaken` says that a later chunk got through.
  void note_lost(const Departure& departure, bool overtaken);

 private:
  /// From one acknowledgement to the first for a chunk that was sent after it.
  struct Round {
    Time began;
    bool is_probe = false;
    std::optional<Time> train_began;
    std::size_t train_bytes = 0;  ///< Acknowledged since then.
    Seconds least_round_trip = Seconds::max();
    Seconds longest_round_trip{};
    double best_speed = 0;
  };

  [[nodiscard]] double window() const;
  void time_train(std::size_t bytes, Time now);
  void end_round();

  bool probing_ = true;
  bool draining_ = false;  ///< Waiting for all that is in flight to arrive.
  int silences_ = 0;       ///< How often in a row all of it was lost.
  bool delay_was_long_ = false;
  double speed_ = 0;  ///< In bytes a second; 0 until it has been measured.
  double loss_ = 0;   ///< The share of recent chunks.
  std::size_t in_flight_ = 0;
  std::size_t delivered_ = 0;
  Seconds empty_round_trip_{};  ///< With nothing of ours queued.
  std::optional<Round> round_;
  Time next_at_;
};

}  // namespace wingmate::transport
