#include "tests/support/fairness.hpp"

#include "shared/sim/lives.hpp"

namespace wingmate::support {
namespace {

/// Watches one machine as the usual netcode would draw it: the predicted ship among confirmed bullets.
class SnapshotTimeWatcher {
 public:
  void watch(const Machine& machine) {
    const std::optional<client::ShownScene> shown = machine.session().flight().shown_scene();
    if (!shown) return;
    const Vec2 ship = shown->scene.ships[machine.seat()].position;
    const bool touched =
        sim::contact_at(shown->confirmed, shown->content, machine.seat(), ship) == sim::Contact::Touching;
    for (; watched_until_ < shown->scene.tick; ++watched_until_) touched_[watched_until_] = touched;
  }

  /// Takes the server's word for which ticks had a hit, as the report does.
  void count_unseen(const protocol::Snapshot& snapshot, std::uint64_t& unseen) {
    if (!snapshot.receipt || snapshot.tick() <= counted_until_) return;
    bool seen = false;
    for (; counted_until_ < snapshot.tick(); ++counted_until_) seen = seen || touched_[counted_until_];
    const std::uint32_t hits = snapshot.receipt->counts.hits;
    if (!seen) unseen += hits - hits_;
    hits_ = hits;
  }

 private:
  protocol::TickRing<bool, 256> touched_;
  Tick watched_until_ = 0;
  Tick counted_until_ = 0;
  std::uint32_t hits_ = 0;
};

}  // namespace

Fairness measure_fairness(const content::SharedContent& content, const sim::Rules& rules,
                          const PerSeat<LinkModel>& links, std::uint64_t hits, std::uint32_t seed) {
  constexpr double kMostSeconds = 24 * 3600;
  VirtualNetwork network{content, {.rules = rules}, seed};
  const PerSeat<Machine*> machines{&network.add_player(links[0]), &network.add_player(links[1])};
  PerSeat<SnapshotTimeWatcher> watchers;
  Fairness fairness;
  for (const Seat i : kSeats) {
    if (!rules.endless) machines[i]->pilot = client::Daredevil{mix_seed(seed, i)};
    machines[i]->after_frame = [&, i] {
      watchers[i].watch(*machines[i]);
      if (i > 0) return;
      for (const sim::Event& event : machines[i]->picture.events)
        ++fairness.events[static_cast<std::size_t>(event.kind)];
    };
    machines[i]->tamper_down = [&, i](protocol::ServerMessage& message) {
      if (const auto* snapshot = std::get_if<protocol::Snapshot>(&message))
        watchers[i].count_unseen(*snapshot, fairness.unseen_at_snapshot_time);
      return true;
    };
  }
  const auto hits_of = [&](Seat i) { return machines[i]->session().flight().report().hits; };
  fairness.seconds = network.run_until([&] { return hits_of(0) + hits_of(1) >= hits; }, kMostSeconds).value();
  fairness.report = client::combine(std::array{machines[0]->report(), machines[1]->report()});
  fairness.down_bytes_per_second = static_cast<double>(machines[0]->down.bytes) / fairness.seconds;
  fairness.up_bytes_per_second = static_cast<double>(machines[0]->up.bytes) / fairness.seconds;
  return fairness;
}

}  // namespace wingmate::support
