// Holds the hits that the server counted against the pictures that were drawn.
#pragma once

#include <deque>

#include "client/picture/picture.hpp"
#include "client/session/report.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::client {

class FairnessMeter {
 public:
  void take_picture(const picture::Picture& picture, Seat seat);
  /// The server's counts for all ticks before `tick`. The first are a baseline: the seat may be older than
  /// the program.
  void take_counts(Tick tick, const protocol::SeatCounts& counts, Report& report);
  /// No tick before `tick` will be drawn any more.
  void judge_until(Tick tick, Report& report);

 private:
  struct Count {
    Tick tick = 0;
    std::uint32_t new_hits = 0;
  };

  Tick drawn_until_ = 0;
  std::deque<Tick> shown_hits_;

  std::optional<protocol::SeatCounts> counts_;
  Tick counted_until_ = 0;
  std::deque<Count> unjudged_;
};

/// How many bullets show up in mid-flight when a picture of `after` takes the place of one of `before`.
/// It is exact if the two are of the same moment. Otherwise it takes the old bullets to fly straight.
[[nodiscard]] std::size_t count_sudden_bullets(const sim::Scene& before, const sim::Scene& after);

}  // namespace wingmate::client
