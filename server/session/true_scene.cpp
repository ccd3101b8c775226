#include "server/session/true_scene.hpp"

#include <algorithm>

#include "shared/core/prefetch.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::server {
namespace {

/// Routine snapshots would take a third of a slow link, so they thin out once a download has lasted this
/// long.
constexpr Tick kQuickDownloadTicks = 30;
constexpr Tick kSnapshotEveryInDownload = 12;
/// A longer wait than one lost packet causes. A link that does so may soon need every tick of the patience.
constexpr Tick kLongWaitTicks = 2 * protocol::kSlowBeat;
constexpr Tick kUnsteadyTicks = 30 * kTicksPerSecond;
// A room does its periodic work only on its beat, so each period must be a multiple of both beats.
static_assert(protocol::kSlowBeat % protocol::kUsualBeat == 0 && kTicksPerSecond % protocol::kSlowBeat == 0 &&
              protocol::kChecksumEvery % protocol::kSlowBeat == 0 &&
              kSnapshotEveryInDownload % protocol::kSlowBeat == 0);

/// Whether each player could bear a lost packet, or a longer wait between snapshots, without a stall.
bool all_have_slack(const Seats& seats) {
  constexpr Tick kAmpleSlack = 16;
  return std::ranges::all_of(seats, [](const Member* member) {
    return member == nullptr || !member->peer || member->slack.value_or(0) >= kAmpleSlack;
  });
}

/// How long the room can wait for `seat` at no cost to its partner.
Tick patience_for(Seat seat, const Seats& seats) {
  const Member* partner = seats[partner_of(seat)];
  if (partner == nullptr || !partner->inputs.awaited()) return protocol::kMostWaitTicks;
  return std::min<Tick>(partner->slack.value_or(UINT8_MAX), protocol::kMostWaitTicks);
}

void count_tick(Member& member, const sim::Scene& scene, Seat seat, const sim::Events& events) {
  member.counts.hits += std::ranges::count_if(events, [&](const sim::Event& event) {
    return event.kind == sim::EventKind::ShipHit && event.source == seat;
  });
  if (scene.run.phase != sim::Phase::Playing || scene.run.paused()) return;
  const sim::Ship& ship = scene.ships[seat];
  const bool covered = !ship.present() || (ship.ghostly() && !ship.down());
  member.has_arrived = member.has_arrived || !covered;
  if (covered && member.has_arrived) ++member.counts.covered_ticks;
}

/// A checksum reads the whole scene, so a very large one gets fewer.
Tick checksum_interval(const sim::Scene& scene) {
  return protocol::kChecksumEvery * static_cast<Tick>(1 + scene.barrage.bytes() / kMostSharedSceneBytes);
}

}  // namespace

TrueScene::TrueScene(sim::Scene scene) : clock_(scene.tick), scene_(std::move(scene)) {
  log_.merge({.first = clock_});
}

void TrueScene::advance_clock(std::uint64_t turn, const Seats& seats, bool crowded) {
  ++clock_;
  turn_ = turn;
  if (is_due(protocol::kSlowBeat))
    beat_ = crowded && all_have_slack(seats) ? protocol::kSlowBeat : protocol::kUsualBeat;
  if (on_beat()) prefetch(scene_);
}

bool TrueScene::can_settle(const Seats& seats) const {
  const Tick overdue = clock_ - scene_.tick;
  const auto is_missing = [&](Seat seat) {
    return seats[seat] != nullptr && seats[seat]->inputs.lacks(scene_.tick);
  };
  if (is_missing(0) && is_missing(1))
    return overdue > protocol::kMostWaitTicks;  // Neither keeps the other waiting.
  for (const Seat seat : kSeats) {
    if (!is_missing(seat)) continue;
    // Once the wait has failed, the partner is not kept at the very edge of their prediction.
    constexpr Tick kSpareTicks = 6;
    return overdue >
           std::max(patience_for(seat, seats) - (seats[seat]->inputs.being_guessed() ? kSpareTicks : 0), 0);
  }
  return overdue > 0;
}

void TrueScene::settle(const content::Content& content, const sim::TickInput& input, const Seats& seats,
                       Work budget) {
  thread_local sim::Events events;
  events.clear();
  sim::step(scene_, content, input, events);
  log_.append(input);
  meter_.count(scene_, budget);
  for (const Seat seat : kSeats) {
    if (seats[seat] != nullptr) count_tick(*seats[seat], scene_, seat, events);
  }
}

void TrueScene::fit_to_member(protocol::Snapshot& snapshot, Member& member, const Seats& seats) const {
  snapshot.number = member.snapshots_sent++;
  // A client that is too far behind skips ahead, sees the gap, and asks for the whole scene.
  if (member.known_until < log_.first()) member.known_until = log_.end();
  log_.copy_since(member.known_until, snapshot.inputs);
  snapshot.age_of_first = log_.end() - member.known_until;
  snapshot.glimpse.reset();
  if (member.lacks_scene()) snapshot.glimpse = protocol::glimpse_of(scene_);
  snapshot.receipt = member.inputs.take_receipt(log_.end());
  if (!snapshot.receipt || !member.seat) return;
  snapshot.receipt->patience = patience_for(*member.seat, seats);
  if (member.inputs.lacks(clock_ - kLongWaitTicks)) member.unsteady_until = clock_ + kUnsteadyTicks;
  snapshot.receipt->send_every = all_have_slack(seats) && clock_ >= member.unsteady_until ? beat_ : 1;
  snapshot.receipt->counts = member.counts;
}

void TrueScene::send_snapshots(RoomContext& context, std::list<Member>& members, const Seats& seats) const {
  // One message serves every room, so that its lists keep their memory.
  thread_local protocol::ServerMessage message = protocol::Snapshot{};
  auto& snapshot = std::get<protocol::Snapshot>(message);
  snapshot.unsettled = clock_ - scene_.tick;
  snapshot.stops = context.headroom.stops;
  snapshot.checksum.reset();
  if (is_due(checksum_interval(scene_))) snapshot.checksum = protocol::short_checksum(scene_);
  for (Member& member : members) {
    const bool downloads = member.lacks_scene() && scene_.tick - member.welcomed_at > kQuickDownloadTicks;
    if (!member.peer || (downloads && !is_due(kSnapshotEveryInDownload))) continue;
    fit_to_member(snapshot, member, seats);
    context.send(*member.peer, message);
  }
}

}  // namespace wingmate::server
