#include "tests/support/fairness.hpp"

#include <array>

#include "shared/sim/lives.hpp"

namespace wingmate::support {
namespace {

/// Watches one machine as the usual netcode would draw it: the predicted ship among confirmed bullets.
class SnapshotTimeWatcher {
 public:
  void watch(Machine& machine) {
    const std::optional<client::ShownScene> shown = machine.session().flight().shown_scene();
    if (!shown) return;
    const Seat seat = machine.seat();
    const bool touched = sim::contact_at(shown->confirmed, shown->content,
                                         shown->scene.ships[seat].position) == sim::Contact::Touching;
    for (; watched_until_ < shown->scene.tick; ++watched_until_) touched_[watched_until_] = touched;
  }

  [[nodiscard]] bool saw_hit_on(Tick tick) const { return touched_[tick]; }

 private:
  protocol::TickRing<bool, 256> touched_;
  Tick watched_until_ = 0;
};

}  // namespace

Fairness measure_fairness(const content::SharedContent& content, sim::Rules rules, LinkModel link,
                          std::uint64_t hits, std::uint32_t seed) {
  constexpr double kMostSeconds = 24 * 3600;
  rules.endless = true;
  VirtualNetwork network{content, {.rules = rules}, seed};
  const std::array<Machine*, 2> machines{&network.add_player(link), &network.add_player(link)};
  std::array<SnapshotTimeWatcher, 2> watchers;
  Fairness fairness;
  double frames = 0;
  for (std::size_t i = 0; i < machines.size(); ++i) {
    machines[i]->after_frame = [&, &machine = *machines[i], &watcher = watchers[i]] {
      watcher.watch(machine);
      for (const sim::Event& event : machine.session().flight().take_cues()) {
        const bool own_hit = event.kind == sim::EventKind::ShipHit && event.source == machine.seat();
        if (own_hit && !watcher.saw_hit_on(event.tick)) ++fairness.unseen_at_snapshot_time;
      }
      fairness.mean_input_delay += machine.session().flight().health().input_delay;
      ++frames;
    };
  }
  const auto enough = [&] { return machines[0]->report().hits + machines[1]->report().hits >= hits; };
  fairness.seconds = network.run_until(enough, kMostSeconds).value();
  fairness.report = client::combine(std::array{machines[0]->report(), machines[1]->report()});
  fairness.down_bytes_per_second = static_cast<double>(machines[0]->down.bytes) / fairness.seconds;
  fairness.up_bytes_per_second = static_cast<double>(machines[0]->up.bytes) / fairness.seconds;
  fairness.mean_input_delay /= frames;
  return fairness;
}

}  // namespace wingmate::support
