// The scene that counts, and the clock by which it is settled.
//
// The clock never waits. The scene does: it takes a tick once the inputs for it are in, or once waiting any
// longer would stop the partner's picture, and then it catches up. It does so only on the room's beat,
// when a snapshot is due: nobody would hear of it sooner, and a second step costs far less than the first,
// which fetches the scene from memory.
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
  /// How many ticks have been due. After a beat, the scene is at most `protocol::kMostWaitTicks` behind.
  [[nodiscard]] Tick clock() const { return clock_; }
  [[nodiscard]] const WorkMeter& meter() const { return meter_; }

  /// `turn` rises by one on each tick. Each room's starts elsewhere, so that their beats and checksums are
  /// spread over the ticks. On a server that is `crowded`, the beat slows if the players have the slack.
  void advance_clock(std::uint64_t turn, const Seats& seats, bool crowded);
  [[nodiscard]] bool is_due(Tick every) const { return turn_ % every == 0; }
  [[nodiscard]] bool on_beat() const { return is_due(beat_); }

  // Call these three only on the beat.
  [[nodiscard]] bool can_settle(const Seats& seats) const;
  /// Steps the scene once, and counts for each seat what that did to it.
  void settle(const content::Content& content, const sim::TickInput& input, const Seats& seats, Work budget);
  void send_snapshots(RoomContext& context, std::list<Member>& members, const Seats& seats) const;

 private:
  void fit_to_member(protocol::Snapshot& snapshot, Member& member, const Seats& seats) const;

  Tick clock_ = 0;
  Tick beat_ = protocol::kUsualBeat;
  std::uint64_t turn_ = 0;
  WorkMeter meter_;
  sim::Scene scene_;
  protocol::InputLog log_;
};

}  // namespace wingmate::server
