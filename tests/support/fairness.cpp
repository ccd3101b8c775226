#include "tests/support/fairness.hpp"

#include "client/session/wanderer.hpp"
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

void watch_for_unseen(Machine& machine, Fairness& fairness, bool counts_events) {
  const auto watcher = std::make_shared<SnapshotTimeWatcher>();
  machine.after_frame = [&, watcher, counts_events] {
    watcher->watch(machine);
    if (!counts_events) return;
    for (const sim::Event& event : machine.picture.events)
      ++fairness.events[static_cast<std::size_t>(event.kind)];
  };
  machine.tamper_down = [&, watcher](protocol::ServerMessage& message) {
    if (const auto* snapshot = std::get_if<protocol::Snapshot>(&message))
      watcher->count_unseen(*snapshot, fairness.unseen_at_snapshot_time);
    return true;
  };
}

}  // namespace

Fairness measure_fairness(const content::SharedContent& content, const sim::Rules& rules,
                          const PerSeat<LinkModel>& links, std::uint64_t hits, std::uint32_t seed,
                          const std::vector<Pairing>& pairings, const server::Headroom& headroom) {
  constexpr double kMostSeconds = 24 * 3600;
  Fairness fairness;
  VirtualNetwork network{content, {.rules = rules}, seed};
  network.server().set_headroom(headroom);
  std::vector<Machine*> machines;
  for (std::size_t room = 0; room < pairings.size(); ++room) {
    for (const Seat i : kSeats) {
      Machine& machine = network.add({.code = fmt::format("ROOM{}", room),
                                      .ship = pairings[room][i],
                                      .contents = {content},
                                      .always_ready = true},
                                     links[i]);
      if (!rules.endless) machine.pilot = client::Daredevil{mix_seed(seed, machines.size())};
      watch_for_unseen(machine, fairness, machines.empty());
      machines.push_back(&machine);
    }
  }
  const auto enough_hits = [&] {
    std::uint64_t taken = 0;
    for (const Machine* machine : machines) taken += machine->session().flight().report().hits;
    return taken >= hits;
  };
  const double seconds = network.run_until(enough_hits, kMostSeconds).value();
  std::vector<client::Report> reports(machines.size());
  std::ranges::transform(machines, reports.begin(), &Machine::report);
  fairness.report = client::combine(reports);
  fairness.seconds = seconds * static_cast<double>(pairings.size());
  fairness.down_bytes_per_second = static_cast<double>(machines[0]->down.bytes) / seconds;
  fairness.up_bytes_per_second = static_cast<double>(machines[0]->up.bytes) / seconds;
  return fairness;
}

}  // namespace wingmate::support
