// The scene that counts, and the clock by which it is settled.
//
// The clock never waits. The scene does: it takes a tick once the inputs for it are in, or once waiting any
// longer would stop the partner's picture, and then it catches up.
#pragma once

#include <list>

#include "server/session/member.hpp"

namespace wingmate::server {

using Seats = PerSeat<Member*>;

class TrueScene {
 public:
  TrueScene() = default;
  /// Goes on from a saved scene.
  explicit TrueScene(sim::Scene scene);

  [[nodiscard]] const sim::Scene& scene() const { return scene_; }
  /// How many ticks have been due. The scene is at most `protocol::kMostWaitTicks` behind.
  [[nodiscard]] Tick clock() const { return clock_; }
  [[nodiscard]] const WorkMeter& meter() const { return meter_; }

  void advance_clock() { ++clock_; }
  [[nodiscard]] bool can_settle(const Seats& seats) const;
  /// Steps the scene once, and counts for each seat what that did to it.
  void settle(const content::Content& content, const sim::TickInput& input, const Seats& seats, Work budget);
  /// Sends the snapshots that are due on this tick of the clock.
  void send_snapshots(RoomContext& context, std::list<Member>& members, const Seats& seats) const;

 private:
  void address(protocol::Snapshot& snapshot, Member& member, const Seats& seats) const;

  sim::Scene scene_;
  protocol::InputLog log_;
  Tick clock_ = 0;
  WorkMeter meter_;
};

}  // namespace wingmate::server
